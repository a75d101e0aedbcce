import { openCatalogue } from '../catalogue/open.node.ts';
import { CATALOGUE_OPTIONS, READING_OPTIONS, type ReadingOptions } from '../catalogue/options.ts';
import type { Collection } from '../core/collection.ts';
import { pick } from '../core/options/check.ts';
import type { OneOrMore } from '../core/options/option.ts';

/** The group of options for every command that reads a catalogue. */
export const READING = { 'Reading the catalogue': CATALOGUE_OPTIONS };

export const givenCatalogue = (paths: OneOrMore<string>, given: ReadingOptions): Promise<Collection> =>
  openCatalogue(paths, pick(READING_OPTIONS, given));
