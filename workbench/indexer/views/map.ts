/** The semantic map: a term, the terms it is paired with, and theirs in turn. */

import { sum } from '../../core/numbers.ts';
import { checkValue } from '../../core/options/check.ts';
import { objectKind } from '../../core/options/option.ts';
import { escapeMarkup } from '../../report/markup.ts';
import { INDEXER } from '../../report/wording/indexer.ts';

export interface MapNode {
  readonly term: string;
  /** How many paragraphs keep the pair of this term with the one before it. */
  readonly paragraphs: number;
  /** The title term under which that pair is most often kept. */
  readonly context: string | null;
  readonly neighbours: readonly MapNode[];
}

export interface SemanticMap {
  readonly term: string;
  readonly neighbours: readonly MapNode[];
}

const MAP = objectKind<SemanticMap>(
  ({ term, neighbours }) => typeof term === 'string' && Array.isArray(neighbours),
  INDEXER.aMap(),
);

const ROW = 22;
const GAP = 80;
const MARGIN = 24;
const CAPTION = 'Pairs kept in the index. A thicker line is kept by more paragraphs; the context is in italics.';

/** A generous guess, since the font is the reader's. */
const widthOf = (text: string, size: number): number => Math.ceil(text.length * size * 0.6);
const contextOf = ({ context }: MapNode): string => (context === null ? '' : `given ${context}`);
const heightOf = ({ neighbours }: MapNode): number => Math.max(2, neighbours.length) * ROW + 10;

const text = (x: number, y: number, content: string, attributes: string): string =>
  `<text x="${x}" y="${y}" ${attributes}>${escapeMarkup(content)}</text>`;

function link([x1, y1]: number[], [x2, y2]: number[], node: MapNode, most: number): string {
  const middle = (x1 + x2) / 2;
  const width = (1.2 + (4 * (node.paragraphs - 1)) / Math.max(3, most - 1)).toFixed(1);
  const path = `M${x1} ${y1}C${middle} ${y1} ${middle} ${y2} ${x2} ${y2}`;
  return `<path d="${path}" fill="none" stroke="#7d9bb8" stroke-width="${width}"><title>Paragraphs: ${node.paragraphs}</title></path>`;
}

/** One half of the map, to the right (1) or the left (-1) of a centre at the origin. */
function half(nodes: readonly MapNode[], side: number, start: number, most: number) {
  const boxWidth = 20 + Math.max(0, ...nodes.flatMap((node) => [widthOf(node.term, 14), widthOf(contextOf(node), 10)]));
  const inner = start + GAP;
  const leafStart = inner + boxWidth + GAP / 2;
  const leafWidths = nodes.flatMap(({ neighbours }) => neighbours.map(({ term }) => widthOf(term, 12) + 6));
  const height = sum(nodes.map(heightOf));
  let top = -height / 2;
  const marks = nodes.flatMap((node) => {
    const y = top + heightOf(node) / 2;
    top += heightOf(node);
    const x = side * (inner + boxWidth / 2);
    const leaves = node.neighbours.flatMap((leaf, i) => {
      const leafY = y + (i - (node.neighbours.length - 1) / 2) * ROW;
      return [
        link([side * (inner + boxWidth), y], [side * leafStart, leafY], leaf, most),
        text(
          side * (leafStart + 6),
          leafY + 4,
          leaf.term,
          `font-size="12" text-anchor="${side > 0 ? 'start' : 'end'}"`,
        ),
      ];
    });
    return [
      link([side * start, 0], [side * inner, y], node, most),
      ...leaves,
      `<rect x="${x - boxWidth / 2}" y="${y - 19}" width="${boxWidth}" height="38" rx="8" fill="#eaf1f8" stroke="#7d9bb8"/>`,
      text(x, node.context === null ? y + 5 : y - 1, node.term, 'font-size="14"'),
      text(x, y + 13, contextOf(node), 'font-size="10" font-style="italic" fill="#55606b"'),
    ];
  });
  const reach = leafWidths.length > 0 ? leafStart + Math.max(...leafWidths) : inner + boxWidth;
  return { marks, height, width: nodes.length > 0 ? reach : start };
}

export function semanticMapSvg(map: SemanticMap): string {
  const { term, neighbours } = checkValue('map', MAP, map);
  const most = Math.max(
    ...neighbours.flatMap((node) => [node, ...node.neighbours]).map(({ paragraphs }) => paragraphs),
  );
  const radius = widthOf(term, 20) / 2 + 20;
  const [right, left] = [1, -1].map((side, parity) =>
    half(
      neighbours.filter((_, i) => i % 2 === parity),
      side,
      radius,
      most,
    ),
  );
  const width = Math.max(left.width + right.width, widthOf(CAPTION, 11)) + 2 * MARGIN;
  const height = Math.max(left.height, right.height) + 2 * MARGIN + ROW;
  const centre = [(width + left.width - right.width) / 2, (height - ROW) / 2];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img" font-family="system-ui, sans-serif" text-anchor="middle" fill="#1c2733">`,
    `<title>Semantic map of ${escapeMarkup(term)}</title>`,
    `<rect width="${width}" height="${height}" fill="white"/>`,
    `<g transform="translate(${centre})">`,
    ...right.marks,
    ...left.marks,
    `<rect x="${-radius}" y="-22" width="${2 * radius}" height="44" rx="22" fill="#24527a"/>`,
    text(0, 6, term, 'font-size="18" font-weight="bold" fill="white"'),
    '</g>',
    text(width / 2, height - 14, CAPTION, 'font-size="11" fill="#55606b"'),
    '</svg>\n',
  ].join('\n');
}
