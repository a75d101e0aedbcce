/** The formats that show the graph at the cutoff. */
import { escapeMarkup } from '../../report/markup.ts';
import { tableText } from '../../report/table.ts';
import { classesOfEach } from '../classes.ts';
import { Evidence } from '../concepts/evidence.ts';
import { graphOf, type SimilarityGraph } from '../graph/graph.ts';
import { objectsOf, sizeOf } from '../graph/objects.ts';
import { traceBronKerbosch } from '../methods/trace.ts';
import type { View } from './view.ts';

function graphIn({ collection, job }: View): SimilarityGraph {
  if (job.method === 'evidence') return new Evidence(collection, job).links().toGraph(collection.keywords.length);
  return graphOf(objectsOf(collection, job.of), job);
}

export function* graphml(view: View): Iterable<string> {
  const { collection, names, classes, settings } = view;
  const objects = objectsOf(collection, settings.of);
  const { size, starts, neighbours, similarities } = graphIn(view);
  const weight = settings.of === 'keywords' ? 'frequency' : 'keywords';
  const key = (name: string, owner: string, type: string): string =>
    `  <key id="${name}" for="${owner}" attr.name="${name}" attr.type="${type}"/>\n`;
  const data = (name: string, value: string | number): string => `<data key="${name}">${value}</data>`;
  yield '<?xml version="1.0" encoding="UTF-8"?>\n<graphml xmlns="http://graphml.graphdrawing.org/xmlns">\n';
  yield key('label', 'node', 'string') + key(weight, 'node', 'int') + key('classes', 'node', 'string');
  yield `${key('weight', 'edge', 'double')}  <graph edgedefault="undirected">\n`;
  for (const [node, holders] of classesOfEach(classes, size).entries()) {
    const numbers = holders.length > 0 ? data('classes', holders.map((number) => number + 1).join(' ')) : '';
    yield `    <node id="n${node}">${data('label', escapeMarkup(names[node]))}${data(weight, sizeOf(objects, node))}${numbers}</node>\n`;
  }
  for (let node = 0; node < size; node++) {
    for (let at = starts[node]; at < starts[node + 1]; at++) {
      if (neighbours[at] < node) continue;
      yield `    <edge source="n${node}" target="n${neighbours[at]}">${data('weight', similarities[at])}</edge>\n`;
    }
  }
  yield '  </graph>\n</graphml>\n';
}

export function* trace(view: View): Iterable<string> {
  const steps = traceBronKerbosch(graphIn(view));
  const list = (vertices: readonly number[]): string => {
    const numbers = vertices.map((vertex) => vertex + 1);
    // A long run of consecutive numbers, as in the outermost call, is shown by its ends.
    const isRun = numbers.length > 6 && numbers.every((number, i) => number === numbers[0] + i);
    return isRun ? `${numbers[0]}..${numbers.at(-1)}` : numbers.join(' ') || '-';
  };
  yield `${tableText({ columns: ['', ''], rows: view.names.map((name, vertex) => [vertex + 1, name]) })}\n`;
  const rows = steps.map(({ compsub, candidates, not, stoppedBy, isClique }) => [
    ...[compsub, candidates, not].map(list),
    isClique ? 'clique' : stoppedBy.length > 0 ? `stopped by ${list(stoppedBy)}` : '',
  ]);
  yield tableText({ columns: ['compsub', 'candidates', 'not', ''], rows });
}
