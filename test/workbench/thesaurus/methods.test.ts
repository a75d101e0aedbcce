import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { collectionFromRows } from '../../../workbench/core/collection.ts';
import { LimitError } from '../../../workbench/core/errors.ts';
import { upTo } from '../../../workbench/core/numbers.ts';
import { seededRandom } from '../../../workbench/core/random.ts';
import { tidyClasses } from '../../../workbench/thesaurus/classes.ts';
import { neighboursOf } from '../../../workbench/thesaurus/graph/graph.ts';
import {
  buildThesaurus,
  classProfiles,
  graphFromEdges,
  similarityGraph,
  traceBronKerbosch,
} from '../../../workbench/thesaurus/index.ts';
import { clumpCost, clumps } from '../../../workbench/thesaurus/methods/clumps.ts';
import { cutAtWidestFall } from '../../../workbench/thesaurus/methods/rocchio.ts';
import { THESAURUS_METHODS } from '../../../workbench/thesaurus/options.ts';
import { shuffled } from '../../../workbench/thesaurus/sample.ts';
import { collectionOf, fewBranches, hundredths, linkedBy, measures, named, smallRows, zipfRows } from './support.ts';

const classesOf = (collection, options) => buildThesaurus(collection, options).classes;
const onGraph = (edges, options) => classesOf(linkedBy(edges), { cutoff: 0.01, ...options });
const pairsOf = (vertices) => vertices.flatMap((first, i) => vertices.slice(i + 1).map((second) => [first, second]));

/** Figure III.5: five keywords, all linked but for a and d. */
const FIGURE_III_5 = pairsOf(upTo(5)).filter(([first, second]) => first !== 0 || second !== 3);

/** Three topics of six documents: four keywords of the topic, and one of their own. */
const TOPICS = upTo(18).map((document) => [...upTo(4).map((i) => 4 * Math.floor(document / 6) + i), 12 + document]);
const TOPIC_CLASSES = [0, 6, 12].map((first) => upTo(6).map((i) => first + i));

test('the trace of II.3.2.1 is the printed one', () => {
  const edges = '12 13 14 15 23 24 26 34 36 45'.split(' ').map(([first, second]) => [first - 1, second - 1]);
  const digits = (vertices) => vertices.map((vertex) => vertex + 1).join('') || '-';
  const steps = traceBronKerbosch(graphFromEdges(6, edges));
  const cells = steps.map(
    (step) =>
      [step.compsub, step.candidates, step.not].map(digits).join('/') + (step.stoppedBy.length > 0 ? '(A)' : ''),
  );
  expect(cells.join(' ')).toBe(
    '-/123456/- 1/2345/- 12/34/- 123/4/- 1234/-/- 123/-/4 12/4/3(A) 1/345/2 13/4/2(A) 1/45/23 14/5/23 145/-/- ' +
      '14/-/235 1/5/234(A) -/23456/1 2/346/1 23/46/1 234/-/1 23/6/14 236/-/- 23/-/146 2/46/13(A) -/3456/12 ' +
      '3/46/12(A) -/456/123 4/5/123(A) -/56/1234 5/-/14 -/6/12345 6/-/23 -/-/123456',
  );
  expect(steps.filter((step) => step.isClique).map((step) => digits(step.compsub))).toEqual(['1234', '145', '236']);
});

describe('the table of II.1', () => {
  test.each(['single-link', 'components', 'cliques', 'schneider', 'stars', 'vaswani'])(
    'P3: %s does not depend on the numbering',
    (method) => {
      const objects = fc.constantFrom('keywords', 'documents');
      fc.assert(
        fc.property(smallRows, objects, measures, hundredths, fc.nat(), (rows, of, measure, cutoff, seed) => {
          const original = collectionOf(rows, 12);
          const random = seededRandom(seed);
          const [documents, keywords] = [rows.length, 12].map((count) => shuffled(upTo(count), random));
          const permuted = collectionFromRows(
            documents.map((document) => original.titles[document]),
            keywords.map((keyword) => original.keywords[keyword]),
            documents.map((document) => rows[document].map((keyword) => keywords.indexOf(keyword))),
          );
          const [before, after] = [original, permuted].map((collection) =>
            named(
              of === 'keywords' ? collection.keywords : collection.titles,
              classesOf(collection, { method, of, measure, cutoff: cutoff / 100, ...fewBranches(method) }),
            ),
          );
          expect(after).toEqual(before);
        }),
      );
    },
  );

  test.each(['clumps', 'rocchio', 'dattola'])('P3 fails for %s', (method) => {
    const differs = (seed) => {
      const rows = zipfRows(60, 25, seed);
      const options = { method, of: 'documents', cutoff: 0.5 };
      const backwards = classesOf(collectionOf(rows.toReversed()), options).map((members) =>
        members.map((d) => 59 - d),
      );
      return String(tidyClasses(backwards)) !== String(classesOf(collectionOf(rows), options));
    };
    expect(upTo(10).some(differs)).toBe(true);
  });
});

describe('clumps', () => {
  test('forgive the missing link of figure III.5, which splits the clique', () => {
    expect(onGraph(FIGURE_III_5, { method: 'cliques' })).toEqual([
      [0, 1, 2, 4],
      [1, 2, 3, 4],
    ]);
    expect(onGraph(FIGURE_III_5, { method: 'clumps' })).toEqual([[0, 1, 2, 3, 4]]);
  });

  test('do not chain across a bridge', () => {
    const edges = [...pairsOf([0, 1, 2, 3]), ...pairsOf([4, 5, 6, 7]), [3, 4]];
    expect(onGraph(edges, { method: 'components' })).toEqual([upTo(8)]);
    expect(onGraph(edges, { method: 'clumps' })).toEqual([
      [0, 1, 2, 3],
      [4, 5, 6, 7],
    ]);
  });

  test('are local minima of F', () => {
    const graph = similarityGraph(collectionOf(zipfRows(80, 60, 3)), { cutoff: 0.3 });
    const cost = (members) => {
      const ends = members.flatMap((member) => [...neighboursOf(graph, member)]);
      return clumpCost(members.length, ends.filter((end) => members.includes(end)).length / 2, ends.length);
    };
    const found = clumps(graph);
    expect(found.length).toBeGreaterThan(3);
    for (const members of found) {
      for (const vertex of upTo(graph.size)) {
        const moved = members.includes(vertex) ? members.filter((member) => member !== vertex) : [...members, vertex];
        expect(cost(moved)).toBeGreaterThanOrEqual(cost(members));
      }
    }
  });
});

test('a star keeps its most similar branches', () => {
  const rows = [
    [0, 1],
    [0, 1],
    [0, 1],
    [0, 2],
    [0, 2],
    [0, 3],
  ];
  expect(onGraph(rows, { method: 'stars', branches: 2 })).toEqual([
    [0, 1],
    [0, 1, 2],
    [0, 2],
    [0, 3],
  ]);
});

test("Vaswani's method adds a link where enough paths of two stand for it", () => {
  expect(onGraph(FIGURE_III_5, { method: 'vaswani' })).toEqual([upTo(5)]);
  expect(onGraph(FIGURE_III_5, { method: 'vaswani', mu: 0.3 })).toHaveLength(2);
  const path = [
    [0, 1],
    [1, 2],
  ];
  expect(onGraph(path, { method: 'vaswani' })).toEqual(path);
  expect(onGraph(path, { method: 'vaswani', mu: 1 })).toEqual([[0, 1, 2]]);
  expect(onGraph([...FIGURE_III_5, [4, 5]], { method: 'vaswani', lambda: 0.5 })).toEqual([upTo(5)]);
});

describe.each(['rocchio', 'dattola'])('%s', (method) => {
  const options = { method, of: 'documents', cutoff: 0.6 };
  const withStrays = collectionOf([...TOPICS, [0, 40, 41, 42], [50], [51]]);

  test('finds planted topics, and their profiles', () => {
    const collection = collectionOf(TOPICS);
    const thesaurus = buildThesaurus(collection, options);
    expect(thesaurus.classes).toEqual(TOPIC_CLASSES);
    expect(classProfiles(collection, thesaurus)[0]).toMatchObject({ size: 6, counts: [6, 6, 6, 6, 1, 1, 1, 1, 1, 1] });
  });

  test('treats loose documents as asked', () => {
    expect(classesOf(withStrays, { ...options, loose: 'leave' })).toEqual(TOPIC_CLASSES);
    expect(classesOf(withStrays, options)).toEqual([[...TOPIC_CLASSES[0], 18], ...TOPIC_CLASSES.slice(1)]);
    expect(classesOf(withStrays, { ...options, loose: 'garbage' })).toEqual([...TOPIC_CLASSES, [18, 19, 20]]);
    const faint = collectionOf([...TOPICS, [40, 41], [40, 42], [40, 43]]);
    expect(classesOf(faint, { ...options, loose: 'leave' })).toEqual(TOPIC_CLASSES);
    expect(classesOf(faint, { ...options, loose: 'repeat' })).toEqual([...TOPIC_CLASSES, [18, 19, 20]]);
  });

  test('keeps to the number of classes', () => {
    expect(classesOf(collectionOf(zipfRows(300, 60, 1)), { ...options, classCount: 4 })).toHaveLength(4);
  });
});

describe("Rocchio's rules", () => {
  const cut = (similarities, minSize, maxSize) =>
    cutAtWidestFall(
      similarities.map((similarity, number) => ({ number, similarity })),
      { minSize, maxSize, cutoff: 0.5 },
    ).length;

  test('cut a list at its widest fall, between the two sizes', () => {
    expect(cut([1, 0.6, 0.55], 3, 5)).toBe(3);
    expect(cut([1, 0.95, 0.9, 0.6, 0.55], 2, 5)).toBe(3);
    expect(cut([1, 0.99, 0.98, 0.96, 0.95, 0.5], 2, 4)).toBe(3);
    expect(cut([1, 1, 1, 1, 1, 1], 2, 4)).toBe(4);
  });

  test('refuse a centre that fails either density test', () => {
    const options = { method: 'rocchio', of: 'documents', cutoff: 0.6 };
    expect(classesOf(collectionOf(TOPICS), { ...options, neighbours: 6 })).toEqual([]);
    expect(classesOf(collectionOf(TOPICS), { ...options, closeCutoff: 0.81 })).toEqual([]);
    expect(classesOf(collectionOf(TOPICS), { ...options, neighbours: 5, closeCutoff: 0.8 })).toEqual(TOPIC_CLASSES);
  });

  test('split classes when more are wanted', () => {
    const classes = classesOf(collectionOf(TOPICS), { method: 'rocchio', of: 'documents', classCount: 5 });
    expect(classes.map(({ length }) => length).sort()).toEqual([3, 3, 3, 3, 6]);
  });
});

test("Dattola's classes are exclusive unless they may overlap", () => {
  const members = (overlap) =>
    classesOf(collectionOf(zipfRows(300, 60, 1)), { method: 'dattola', of: 'documents', cutoff: 0.5, overlap }).flat();
  expect(new Set(members(0)).size).toBe(members(0).length);
  expect(new Set(members(0.3)).size).toBeLessThan(members(0.3).length);
});

test('III.5 gives frequent keywords exclusive classes of their own', () => {
  const collection = collectionOf([[0, 1, 3, 4], [0, 1], [1, 2], [1, 2], [0], [2], [5], [6], [7], [8]]);
  expect(classesOf(collection, { cutoff: 0.5 })).toEqual([
    [0, 1, 3, 4],
    [1, 2],
  ]);
  expect(classesOf(collection, { cutoff: 0.5, frequent: 0.1 })).toEqual([
    [0, 1, 2],
    [3, 4],
  ]);
  expect(classesOf(collection, { cutoff: 0.5, frequent: 0.1, frequentCutoff: 0.9 })).toEqual([[3, 4]]);
});

test.each(THESAURUS_METHODS)('%s takes any small collection, and reports progress', (method) => {
  fc.assert(
    fc.property(smallRows, hundredths, (rows, cutoff) => {
      const classes = classesOf(collectionOf(rows), { method, of: 'documents', cutoff: cutoff / 100 });
      expect(classes).toEqual(tidyClasses(classes.map((members) => [...new Set(members)])));
    }),
    { numRuns: 40 },
  );
  expect(classesOf(collectionOf([]), { method })).toEqual([]);
  const shares = [];
  classesOf(collectionOf(zipfRows(600, 200, 1)), {
    method,
    of: 'documents',
    onProgress: (_, done, total) => shares.push(done / total),
  });
  expect(shares.some((share) => share > 0 && share < 1)).toBe(true);
});

describe('limits', () => {
  test.each(['cliques', 'schneider', 'components', 'single-link'])(
    '%s takes 30,000 identical documents as one',
    (method) => {
      const classes = classesOf(collectionOf(upTo(30_000).map(() => [0, 1])), { method, of: 'documents' });
      expect(classes.map(({ length }) => length)).toEqual([30_000]);
    },
  );

  test('cliques that would not fit in memory are refused', () => {
    const moonMoser = pairsOf(upTo(60)).filter(([first, second]) => first % 20 !== second % 20);
    expect(() => onGraph(moonMoser)).toThrow(/cutoff is too low.*20,000,000 members/);
  }, 30_000);

  test('so are links', () => {
    expect(() => classesOf(collectionOf([upTo(5000)]), { method: 'stars', cutoff: 0 })).toThrow(LimitError);
  });

  test('a wrong setting is named', () => {
    expect(() => classesOf(collectionOf([]), { cutoff: 65 })).toThrow('cutoff must be a number from 0 to 1, not 65.');
    expect(() => classesOf(collectionOf([]), { method: 'k-means' })).toThrow(/method must be one of evidence, cliques/);
  });
});
