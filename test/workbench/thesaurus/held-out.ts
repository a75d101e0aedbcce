import { frequencies, keywordsOf, transpose } from '../../../workbench/core/collection.ts';
import { upTo } from '../../../workbench/core/numbers.ts';
import { seededRandom } from '../../../workbench/core/random.ts';
import { selectObjects } from '../../../workbench/thesaurus/graph/objects.ts';
import { shuffled } from '../../../workbench/thesaurus/sample.ts';
import { buildThesaurus } from '../../../workbench/thesaurus/thesaurus.ts';

/**
 * Builds a thesaurus on a random half of a catalogue. Gives its pairs within classes, the share of them that meet on a
 * document of the other half, and how many of the catalogue's 100 commonest keywords it places. A pair must recur in
 * the very spellings of the class, so that merging forms does not flatter it.
 */
export function heldOut(collection, options, seed) {
  const order = shuffled(upTo(collection.titles.length), seededRandom(seed));
  const [half, rest] = [order.slice(0, order.length >> 1), order.slice(order.length >> 1)];
  const { classes, concepts = [] } = buildThesaurus(selectObjects(collection, half), options);
  const unseen = transpose(selectObjects(collection, rest));
  const pairs = new Set(
    classes.flatMap((members) => members.flatMap((a) => members.filter((b) => a < b).map((b) => `${a} ${b}`))),
  );
  const recurs = (pair) => {
    const [one, other] = pair.split(' ').map((keyword) => keywordsOf(unseen, Number(keyword)));
    return one.some((document) => other.includes(document));
  };
  const classed = new Set(classes.flat());
  for (const { keywords } of concepts) if (classed.has(keywords[0])) for (const form of keywords) classed.add(form);
  const counts = frequencies(collection);
  const commonest = upTo(counts.length)
    .sort((one, other) => counts[other] - counts[one])
    .slice(0, 100);
  return {
    pairs: pairs.size,
    recurring: [...pairs].filter(recurs).length / pairs.size,
    placed: commonest.filter((keyword) => classed.has(keyword)).length,
  };
}
