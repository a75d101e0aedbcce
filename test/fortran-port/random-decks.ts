import { seededRandom } from '../../workbench/core/random.ts';
import { punchAster, punchSearch } from '../../workbench/jobs/deck/punch.ts';
import { randomCollection } from '../support/random-collection.ts';

/** Legal decks that use every switch but ENUMER's merging ones, with empty documents and unused keywords. */
export function randomDecks(seed, size = undefined) {
  const random = seededRandom(seed);
  const between = (min, max) => min + Math.floor(random() * (max - min + 1));
  const pick = (...choices) => choices[between(0, choices.length - 1)];
  const scale = pick(4, 12, 40, 40, 130, 260);
  const [documents, keywords] = size ?? [between(2, scale), between(1, scale)];
  const collection = randomCollection(random, documents, keywords, {
    longest: between(1, 6),
    emptyShare: pick(0, 0, 0.15),
  });
  const cutoff = () => pick(0.5, 0.6, 0.65, 0.7, 0.75, 0.8, 1, between(450, 1100) / 1000, keywords < 12 ? 0 : 0.55);
  const field = (value) => String(value).padStart(5);
  const further = Array.from({ length: between(0, 3) }, () => {
    // The matrix is computed again only where that is quick.
    const switches = [size ? 2 : between(0, 2), pick(0, 1, 2, 2, 5), between(0, 2), between(0, 2)];
    return `${cutoff().toFixed(3)}${switches.map(field).join('')}\n`;
  });
  const question = () => [...new Set(Array.from({ length: pick(1, 2, 3, 25) }, () => between(0, keywords - 1)))];
  return {
    aster: punchAster(collection, { cutoffs: [cutoff()] }) + further.join(''),
    search: punchSearch(collection, {
      questions: Array.from({ length: pick(0, 1, 3, 5, size ? 2 : 27) }, question),
      weights: Array.from({ length: between(0, 2) }, () => between(0, 4)),
      x: pick(0, 0.001, 0.2, 0.5, 1, between(0, 200) / 100),
      y: pick(0, 0.5, 1, 99, between(0, 300) / 100),
    }),
  };
}
