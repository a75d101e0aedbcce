/** The same links twice: as a graph, and as the machine holds them. */
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Point } from '../../../engine/layout.ts';
import { useRoom } from '../../room-state.ts';
import { useWords } from '../../words.ts';

/** More than these would be a blot, and slow to paint. */
export const MOST_DRAWN = 20_000;

interface Props {
  readonly links: readonly (readonly [number, number])[];
  /** The keywords of the chosen class. */
  readonly chosen: readonly number[];
}

const among = ({ links, chosen }: Props): Props['links'] =>
  links.filter(([row, column]) => chosen.includes(row) && chosen.includes(column));

interface GraphProps extends Props {
  readonly points: readonly Point[];
  onPick(keyword: number): void;
}

export function Graph({ points, links, chosen, onPick }: GraphProps): JSX.Element {
  const t = useWords();
  const { keywords } = useRoom();
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, top] = [Math.min(-120, ...xs) - 14, Math.min(-90, ...ys) - 14];
  const [width, height] = [Math.max(120, ...xs) + 14 - left, Math.max(90, ...ys) + 14 - top];
  const radius = Math.max(width / 150, 3) * (points.length > 400 ? 0.6 : 1);
  const path = (drawn: Props['links']): string =>
    drawn.map(([a, b]) => `M${points[a].x} ${points[a].y}L${points[b].x} ${points[b].y}`).join('');
  const linked = useMemo(() => new Set(links.flat()), [links]);
  const all = useMemo(() => path(links.slice(0, MOST_DRAWN)), [links, points]);
  const pick = ({ target }: MouseEvent): void => {
    const { keyword } = (target as SVGElement).dataset;
    if (keyword) onPick(Number(keyword));
  };
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the list of classes does the same by keyboard
    <svg
      class="graph"
      viewBox={`${left} ${top} ${width} ${height}`}
      role="img"
      aria-label={t('The graph of the keywords', 'Le graphe des mots-clés')}
      onClick={pick}
    >
      <path d={all} />
      <path class="chosen" d={path(among({ links, chosen }))} />
      {points.map(({ x, y }, keyword) => (
        <circle
          key={keyword}
          class={chosen.includes(keyword) ? 'chosen' : linked.has(keyword) ? undefined : 'alone'}
          cx={x}
          cy={y}
          r={radius}
          data-keyword={keyword}
        >
          <title>{keywords[keyword]}</title>
        </circle>
      ))}
    </svg>
  );
}

export function BitTable({ links, chosen }: Props): JSX.Element {
  const t = useWords();
  const size = useRoom().keywords.length;
  // One bit in a thousand columns would be too small to see.
  const side = Math.max(1, size / 160);
  const path = (drawn: Props['links']): string =>
    drawn.map(([row, column]) => `M${column} ${row}h${side}v${side}h-${side}z`).join('');
  const all = useMemo(() => path(links.slice(0, MOST_DRAWN)), [links]);
  const words = Array.from(
    { length: Math.floor(size / 32) },
    (_, word) => `M${32 * (word + 1)} ${32 * (word + 1)}V${size}`,
  );
  return (
    <svg
      class="bit-table"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={t('The bit table', 'La table de bits')}
    >
      <path class="triangle" d={`M0 0L${size} ${size}H0z`} />
      <path class="words" d={words.join('')} />
      <path class="bits" d={all} />
      <path class="chosen" d={path(among({ links, chosen }))} />
    </svg>
  );
}
