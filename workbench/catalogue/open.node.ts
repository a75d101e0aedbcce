import type { Collection } from '../core/collection.ts';
import { listed, type OneOrMore } from '../core/options/option.ts';
import { readBytes } from '../files/read.node.ts';
import { sourceOf } from './formats/source.ts';
import { openSources } from './open.ts';
import type { ReadingOptions } from './options.ts';

export function openCatalogue(paths: OneOrMore<string>, options?: ReadingOptions): Promise<Collection> {
  return openSources(listed(paths), (path) => readBytes(path, sourceOf), options);
}
