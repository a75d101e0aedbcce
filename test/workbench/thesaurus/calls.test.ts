import { expect, test } from 'vitest';
import { InputError, OptionError } from '../../../workbench/core/errors.ts';
import * as library from '../../../workbench/thesaurus/index.ts';
import { withMethod } from '../../../workbench/thesaurus/settings.ts';
import { sample } from './support.ts';

const { buildThesaurus, exportThesaurus, graphFromEdges, visitMaximalCliques } = library;
const functions = { ...library };
const collection = sample('hapax.csv');
const thesaurus = buildThesaurus(collection);
const graph = graphFromEdges(2, [[0, 1]]);

const RIGHT_CALLS = {
  buildThesaurus: [collection, {}],
  classAgreement: [[[0, 1]], [[0, 1]], 2],
  classProfiles: [collection, thesaurus],
  cutDendrogram: [library.singleLinkTree(collection), 0.5, 'cosine'],
  dendrogramChildren: [library.singleLinkTree(collection)],
  exportThesaurus: [collection, thesaurus, 'json', {}],
  graphFromEdges: [2, [[0, 1]]],
  measureStability: [collection, { trials: 1 }],
  parseThesaurus: [library.serialiseThesaurus(collection, thesaurus)],
  reclusterThesaurus: [collection, thesaurus, {}],
  serialiseThesaurus: [collection, thesaurus],
  similarityGraph: [collection, {}],
  singleLinkTree: [collection, {}],
  sweepCsv: [library.sweepCutoffs(collection)],
  sweepCutoffs: [collection, {}],
  sweepText: [library.sweepCutoffs(collection)],
  traceBronKerbosch: [graph],
  updateThesaurus: [collection, thesaurus, {}],
  visitMaximalCliques: [graph, () => true, () => undefined],
  visitSchneiderCliques: [graph, () => true, () => undefined],
};

test.each(Object.entries(RIGHT_CALLS))('%s refuses each wrong argument with an InputError', (name, right) => {
  functions[name](...right);
  for (const place of right.keys()) {
    for (const wrong of [null, 'wrong', -1.5, { wrong: 1 }, [['wrong']]]) {
      expect(() => functions[name](...right.with(place, wrong))).toThrow(InputError);
    }
  }
});

test.each([
  { seed: 1 },
  { method: 'stars', lambda: 1 },
  { synonyms: [['a', 'b']] },
  { method: 'evidence', measure: 'tanimoto' },
  { method: 'evidence', frequent: 0.1 },
  { method: 'evidence', of: 'documents' },
  { method: 'evidence', minDocuments: 1 },
  { of: 'documents', frequent: 0.1 },
])('%j is refused', (options) => expect(() => buildThesaurus(collection, options)).toThrow(OptionError));

test('so is a base without SKOS', () => {
  expect(() => exportThesaurus(collection, thesaurus, 'json', { base: 'urn:x:' })).toThrow('base would have no effect');
});

test.each(['cliques', 'dattola', 'evidence'])('the settings of a thesaurus by %s build it again', (method) => {
  const built = buildThesaurus(collection, { method });
  expect(buildThesaurus(collection, built.settings)).toEqual(built);
});

test("the library's default is the thesis's", () => {
  expect(thesaurus.settings).toEqual({ method: 'cliques', cutoff: 0.65, measure: 'cosine', of: 'keywords' });
});

test.each([
  [{}, 'skos', 'evidence'],
  [{ of: 'keywords' }, 'text', 'evidence'],
  [{ leaveOut: 'x' }, 'svg', 'evidence'],
  [{ cutoff: 0.65 }, 'text', 'cliques'],
  [{ measure: 'cosine' }, 'text', 'cliques'],
  [{ frequent: 0.1 }, 'text', 'cliques'],
  [{ of: 'documents' }, 'text', 'cliques'],
  [{}, 'trace', 'cliques'],
  [{}, 'newick', 'single-link'],
])('a command given %j and the format %s takes %s', (options, format, method) => {
  expect(withMethod(options, 'evidence', format).method).toBe(method);
});

test('an edge given twice, or a loop, makes no false clique', () => {
  const cliques = [];
  const edges = [
    [0, 1],
    [1, 0],
    [1, 2],
    [0, 2],
    [2, 2],
  ];
  visitMaximalCliques(graphFromEdges(3, edges), (clique) => cliques.push(clique.toSorted()));
  expect(cliques).toEqual([[0, 1, 2]]);
});

test.each([[[0, 3]], [[-1, 0]], [[0, 1.5]], [[0]], [null]])('the edge %j of three vertices is refused', (edge) => {
  expect(() => graphFromEdges(3, [edge])).toThrow('is not a pair of vertices from 0 to 2');
});
