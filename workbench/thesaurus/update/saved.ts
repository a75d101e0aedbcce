/** A thesaurus with its collection, as one JSON file that `essaim update` takes up again. */
import type { Collection } from '../../core/collection.ts';
import { InputError } from '../../core/errors.ts';
import { namesOf } from '../graph/objects.ts';
import type { Dendrogram } from '../methods/tree.ts';
import { settingsOf } from '../settings.ts';
import type { Thesaurus } from '../thesaurus.ts';

const FORMAT = 'essaim thesaurus';
const VERSION = 1;

export interface SavedThesaurus {
  readonly collection: Collection;
  readonly thesaurus: Thesaurus;
}

export function serialiseThesaurus(collection: Collection, { settings, classes, tree }: Thesaurus): string {
  const { titles, ids, texts, keywords, starts, postings } = collection;
  return `${JSON.stringify({
    format: FORMAT,
    version: VERSION,
    settings,
    collection: { titles, ids, texts, keywords, starts: Array.from(starts), postings: Array.from(postings) },
    classes,
    tree: tree && { parents: Array.from(tree.parents), similarities: Array.from(tree.similarities) },
  })}\n`;
}

/** Whether a text bears the mark of a saved thesaurus. */
export function isSavedThesaurus(text: string): boolean {
  return new RegExp(`"format"\\s*:\\s*"${FORMAT}"`).test(text);
}

function check(holds: unknown, part: string): asserts holds {
  if (!holds) throw new InputError(`This saved thesaurus is damaged, in its ${part}.`);
}

const areTexts = (list: unknown, length?: number): list is string[] =>
  Array.isArray(list) && list.length === (length ?? list.length) && list.every((item) => typeof item === 'string');

const areBelow = (list: unknown, limit: number): list is number[] =>
  Array.isArray(list) && list.every((item) => Number.isInteger(item) && item >= 0 && item < limit);

function collectionFrom({ titles, ids, texts, keywords, starts, postings }: Record<string, unknown>): Collection {
  check(areTexts(titles) && areTexts(keywords), 'titles or keywords');
  check(ids === undefined || areTexts(ids, titles.length), 'ids');
  check(texts === undefined || areTexts(texts, titles.length), 'texts');
  check(areBelow(postings, keywords.length) && areBelow(starts, postings.length + 1), 'postings');
  check(
    starts.length === titles.length + 1 && starts[0] === 0 && starts[titles.length] === postings.length,
    'postings',
  );
  for (let document = 0; document < titles.length; document++) {
    check(starts[document] <= starts[document + 1], 'postings');
    for (let at = starts[document] + 1; at < starts[document + 1]; at++)
      check(postings[at - 1] < postings[at], 'postings');
  }
  const matrix = { starts: Int32Array.from(starts), postings: Int32Array.from(postings) };
  return { titles, keywords, ...matrix, ...(ids && { ids }), ...(texts && { texts }) };
}

function treeFrom({ parents, similarities }: Record<string, unknown>, leaves: number): Dendrogram {
  check(Array.isArray(parents) && Array.isArray(similarities) && parents.length === similarities.length, 'tree');
  check(parents.length >= leaves && parents.at(-1) === -1 && areBelow(parents.slice(0, -1), parents.length), 'tree');
  const isBelowParent = (parent: number, node: number): boolean =>
    parent < 0 || (parent > node && parent >= leaves && similarities[parent] <= similarities[node]);
  check(parents.every(isBelowParent), 'tree');
  return { leaves, parents: Int32Array.from(parents), similarities: Float64Array.from(similarities) };
}

export function parseThesaurus(text: string): SavedThesaurus {
  if (!isSavedThesaurus(text)) {
    throw new InputError('This is not a saved thesaurus. Make one with "essaim thesaurus CATALOGUE --save FILE".');
  }
  let saved: Record<string, Record<string, unknown> | undefined>;
  try {
    saved = JSON.parse(text);
  } catch {
    throw new InputError('This saved thesaurus is cut short, or is no longer valid JSON.');
  }
  if (Number(saved.version) > VERSION) {
    throw new InputError(`This thesaurus is saved in format ${saved.version}, which needs a later essaim.`);
  }
  check(Number(saved.version) === VERSION && saved.settings && saved.collection, 'header');
  const settings = settingsOf(saved.settings);
  const collection = collectionFrom(saved.collection);
  const count = namesOf(collection, settings.of).length;
  const classes: unknown = saved.classes;
  check(Array.isArray(classes) && classes.every((members) => areBelow(members, count)), 'classes');
  return { collection, thesaurus: { settings, classes, ...(saved.tree && { tree: treeFrom(saved.tree, count) }) } };
}
