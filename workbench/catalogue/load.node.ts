import type { Collection } from './collection.ts';
import { type CatalogueOptions, parseCatalogue } from './read.ts';
import { loadWith } from './text-file.node.ts';

export function loadCatalogue(path: string, options?: CatalogueOptions): Collection {
  return loadWith(path, (text) => parseCatalogue(text, options));
}
