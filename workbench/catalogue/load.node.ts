import type { Collection } from '../core/collection.ts';
import { readBytes } from '../files/read.node.ts';
import type { ReadingOptions } from './options.ts';
import { readCatalogue } from './read.ts';

export function loadCatalogue(path: string, options?: ReadingOptions): Collection {
  return readBytes(path, (bytes) => readCatalogue(bytes, options));
}
