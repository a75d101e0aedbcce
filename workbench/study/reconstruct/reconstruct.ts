import { InputError } from '../../core/errors.ts';
import type { Progress } from '../../core/progress.ts';
import { asterDeckOf, collectionOf, manifestOf, searchDeckOf } from './decks.ts';
import type { Reconstruction } from './manifest.ts';
import { RECONSTRUCTION_DEFAULTS, RECONSTRUCTION_RANGES, type ReconstructionOptions } from './options.ts';
import { search } from './search.ts';
import { targetsOf } from './targets.ts';
import { type CollectionName, collectionNames } from './thesis.ts';

function checked(option: keyof ReconstructionOptions, options: ReconstructionOptions): number {
  const value = options[option] ?? RECONSTRUCTION_DEFAULTS[option];
  const { min, max, whole } = RECONSTRUCTION_RANGES[option];
  if (value >= min && value <= max && (!whole || Number.isInteger(value))) return value;
  throw new InputError(
    `The ${option} is ${value}, and must be a ${whole ? 'whole ' : ''}number from ${min} to ${max}.`,
  );
}

/** Searches for a collection that agrees with the thesis's tables. The same seed and effort give the same cards. */
export function reconstructCollection(
  name: CollectionName,
  options: ReconstructionOptions & { readonly onProgress?: Progress } = {},
): Reconstruction {
  if (!collectionNames.includes(name))
    throw new InputError(`The thesis has collections I, II and III, and no "${name}".`);
  const seed = checked('seed', options);
  const effort = checked('effort', options);
  const { bearers, documents, ...found } = search(targetsOf(name), seed, Math.round(effort * 1e6), options.onProgress);
  // Unused keywords come last, where the listing's uncleared work area does no harm.
  const used = [...new Set([...bearers, ...documents.flat()])];
  const fit = {
    ...found,
    name,
    seed,
    effort,
    documents: documents.map((held) => held.map((keyword) => used.indexOf(keyword))),
  };
  const collection = collectionOf(fit);
  return {
    asterDeck: asterDeckOf(name, collection),
    searchDeck: searchDeckOf(name, collection),
    manifest: manifestOf(fit),
  };
}
