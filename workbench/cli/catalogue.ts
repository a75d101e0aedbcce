import { openCatalogue } from '../catalogue/load.node.ts';
import { CATALOGUE_OPTIONS, type CatalogueOptions } from '../catalogue/options.ts';
import type { Collection } from '../core/collection.ts';
import { pick } from '../core/options/check.ts';
import type { OneOrMore } from '../core/options/option.ts';

/** The group of options for every command that reads a catalogue. */
export const READING = { 'Reading the catalogue': CATALOGUE_OPTIONS };

export const givenCatalogue = (paths: OneOrMore<string>, given: CatalogueOptions): Promise<Collection> =>
  openCatalogue(paths, pick(CATALOGUE_OPTIONS, given));
