import type { Collection } from '../../core/collection.ts';

/** The file that a collection, or the one that it is an update of, was loaded from, and the state of that file then. */
export const origins = new WeakMap<Collection, { readonly path: string; version: string }>();
