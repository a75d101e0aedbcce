/** The formats that show the single-link tree. A chained tree is as deep as it is wide, so nothing here recurses. */

import { LimitError } from '../../core/errors.ts';
import { escapeMarkup } from '../../report/markup.ts';
import { THESAURUS } from '../../report/wording/thesaurus.ts';
import { Evidence } from '../concepts/evidence.ts';
import { objectsOf } from '../graph/objects.ts';
import { threshold } from '../graph/similarity.ts';
import { singleLink, treeOfLinks } from '../methods/single-link.ts';
import { type Dendrogram, dendrogramChildren } from '../methods/tree.ts';
import { describeSettings, type View } from './view.ts';

function treeOf({ tree, collection, job }: View): Dendrogram {
  if (job.method === 'evidence') return treeOfLinks(new Evidence(collection, job).links(), collection.keywords.length);
  return tree ?? singleLink(objectsOf(collection, job.of), { ...job, cutoff: 0 });
}

/** Each node on the way down, and its complement (`~node`) on the way up. Larger children come first. */
function* walk(tree: Dendrogram): Iterable<number> {
  const { parents, leaves } = tree;
  const children = dendrogramChildren(tree);
  const sizes = new Int32Array(parents.length).fill(1, 0, leaves);
  for (let node = 0; node < parents.length - 1; node++) sizes[parents[node]] += sizes[node];
  const pending = leaves > 0 ? [parents.length - 1] : [];
  for (let node = pending.pop(); node !== undefined; node = pending.pop()) {
    yield node;
    if (node < 0) continue;
    pending.push(~node);
    for (const child of children[node].sort((one, other) => sizes[one] - sizes[other] || other - one))
      pending.push(child);
  }
}

/** A branch's length is the fall in similarity along it, so every leaf is equally far from the root. */
export function* newick(view: View): Iterable<string> {
  const tree = treeOf(view);
  const { leaves, parents, similarities } = tree;
  const quote = (name: string): string => (/^[A-Za-z\d]+$/.test(name) ? name : `'${name.replaceAll("'", "''")}'`);
  let previous = 0;
  for (const step of walk(tree)) {
    if (step >= 0) yield (previous < 0 ? ',' : '') + (step < leaves ? quote(view.names[step]) : '(');
    else {
      const node = ~step;
      const length =
        parents[node] < 0 ? '' : `:${Number((similarities[node] - similarities[parents[node]]).toFixed(9))}`;
      yield (node < leaves ? '' : ')') + length;
    }
    previous = step;
  }
  yield ';\n';
}

const MOST_LEAVES_DRAWN = 20_000;
const LONGEST_LABEL = 60;
const [ROW, TOP, MARGIN, SPAN] = [16, 84, 20, 520];
const COLOURS = ['#1f5fa8', '#b8480f', '#2a7a3b', '#8a3fa0', '#0b7c86', '#b02a5b'];
const GREY = '#666';

/** Roughly, in pixels: capitals are wider than small letters, and ideographs wider still. */
const widthOf = (label: string): number =>
  6.4 * label.length +
  2.2 * (label.match(/\p{Lu}/gu)?.length ?? 0) +
  6 * (label.match(/[\u2e80-\ud7ff]/g)?.length ?? 0);

export function* svg(view: View): Iterable<string> {
  const { names, job } = view;
  if (names.length > MOST_LEAVES_DRAWN) {
    throw new LimitError(THESAURUS.manyLeaves({ of: job.of, count: names.length, limit: MOST_LEAVES_DRAWN }));
  }
  const tree = treeOf(view);
  const { leaves, parents, similarities } = tree;
  const labels = names.map((name) =>
    name.length > LONGEST_LABEL ? `${[...name].slice(0, LONGEST_LABEL - 1).join('')}…` : name,
  );
  const left = Math.ceil(MARGIN + 14 + labels.reduce((widest, label) => Math.max(widest, widthOf(label)), 0));
  const [width, bottom] = [left + SPAN + 2 * MARGIN, TOP + ROW * leaves];
  const x = (similarity: number): number => Math.round(10 * (left + SPAN * (1 - similarity))) / 10;
  const title = escapeMarkup(describeSettings(job.method === 'evidence' ? job : { ...job, method: 'single-link' }));

  yield `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${bottom + MARGIN}" viewBox="0 0 ${width} ${bottom + MARGIN}" font-family="Helvetica, Arial, sans-serif" font-size="12">\n`;
  yield `<title>${title}</title>\n<rect width="100%" height="100%" fill="#fff"/>\n`;
  yield `<text x="${MARGIN}" y="26" font-size="15" font-weight="bold">${title}</text>\n`;
  yield `<text x="${MARGIN}" y="44" fill="${GREY}">Branches meet at their similarity. Those in colour are ${job.method === 'evidence' ? 'joined by links that reach' : 'the classes at'} the dashed cutoff.</text>\n`;
  for (let tenth = 0; tenth <= 10; tenth++) {
    yield `<path d="M${x(tenth / 10)} ${TOP - 8}V${bottom}" stroke="#eee"/>`;
    yield `<text x="${x(tenth / 10)}" y="${TOP - 14}" text-anchor="middle" fill="${GREY}">${tenth / 10}</text>\n`;
  }
  yield `<path d="M${x(job.cutoff)} ${TOP - 8}V${bottom}" stroke="#222" stroke-dasharray="4 4"/>\n`;

  const least = threshold(job.measure, job.cutoff);
  const colours = new Array<string>(parents.length).fill(GREY);
  const [firstY, lastY] = [new Float64Array(parents.length), new Float64Array(parents.length)];
  let [row, classCount] = [0, 0];
  for (const step of walk(tree)) {
    const node = step < 0 ? ~step : step;
    const parent = parents[node];
    const outer = parent < 0 ? GREY : colours[parent];
    if (step >= 0) {
      const startsClass = outer === GREY && node >= leaves && similarities[node] >= least;
      colours[node] = startsClass ? COLOURS[classCount++ % COLOURS.length] : outer;
      continue;
    }
    const y = node < leaves ? TOP + ROW * (row++ + 0.5) : Math.round((firstY[node] + lastY[node]) / 2);
    // A leaf starts a little before similarity 1, so that twins have a branch to show.
    const from = node < leaves ? left - 8 : x(similarities[node]);
    if (parent >= 0) {
      firstY[parent] ||= y;
      lastY[parent] = y;
      yield `<path d="M${from} ${y}H${x(similarities[parent])}" stroke="${outer}"/>`;
    }
    yield node < leaves
      ? `<text x="${left - 12}" y="${y + 4}" text-anchor="end" fill="${outer}">${escapeMarkup(labels[node])}</text>\n`
      : `<path d="M${from} ${firstY[node]}V${lastY[node]}" stroke="${colours[node]}" stroke-linecap="square"/>\n`;
  }
  yield '</svg>\n';
}
