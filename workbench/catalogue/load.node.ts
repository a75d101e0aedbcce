import type { Collection } from '../core/collection.ts';
import { listed, type OneOrMore } from '../core/options/option.ts';
import { type CatalogueOptions, parseCatalogue } from './read.ts';
import { loadWith } from './text-file.node.ts';

export function loadCatalogue(path: string, options?: CatalogueOptions): Collection {
  return loadWith(path, (text) => parseCatalogue(text, options));
}

export async function openCatalogue(paths: OneOrMore<string>, options?: CatalogueOptions): Promise<Collection> {
  return loadCatalogue(listed(paths)[0], options);
}
