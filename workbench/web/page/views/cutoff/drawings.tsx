/** The same links twice: as a graph, and as the machine holds them. */
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Point } from '../../../engine/layout.ts';
import { useRoom } from '../../room-state.ts';
import { useWords } from '../../words.ts';

/** More than these would be a blot, and slow to paint. */
const MOST_DRAWN = 20_000;
/** A finger that lands this many pixels from a dot or a bit still means it. */
const REACH = 24;

type Link = readonly [row: number, column: number];

interface Props {
  readonly links: readonly Link[];
  /** The keywords of the chosen classes. */
  readonly lit: ReadonlySet<number>;
}

const among = ({ links, lit }: Props): Link[] => links.filter(([row, column]) => lit.has(row) && lit.has(column));

/** Which of a drawing's points the pointer is on, if any. */
function pointedAt(event: MouseEvent, points: readonly Point[]): number | undefined {
  const toScreen = (event.currentTarget as SVGSVGElement).getScreenCTM() as DOMMatrix;
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toScreen.inverse());
  const distances = points.map((point) => Math.hypot(point.x - x, point.y - y) * toScreen.a);
  const nearest = distances.reduce((best, distance, index) => (distance < distances[best] ? index : best), 0);
  return distances[nearest] <= REACH ? nearest : undefined;
}

interface GraphProps extends Props {
  readonly points: readonly Point[];
  readonly sought: number | undefined;
  onPick(keyword: number): void;
}

export function Graph({ points, links, lit, sought, onPick }: GraphProps): JSX.Element {
  const t = useWords();
  const { keywords } = useRoom();
  const [hovered, setHovered] = useState<number>();
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, top] = [Math.min(-120, ...xs) - 14, Math.min(-90, ...ys) - 14];
  const [width, height] = [Math.max(120, ...xs) + 14 - left, Math.max(90, ...ys) + 14 - top];
  const radius = Math.max(width / 150, 3) * (points.length > 400 ? 0.6 : 1);
  const drawing = useMemo(() => {
    const path = (drawn: readonly Link[]): string =>
      drawn.map(([a, b]) => `M${points[a].x} ${points[a].y}L${points[b].x} ${points[b].y}`).join('');
    const linked = new Set(links.flat());
    const classOf = (keyword: number) => (lit.has(keyword) ? 'chosen' : linked.has(keyword) ? undefined : 'alone');
    return (
      <>
        <path d={path(links.slice(0, MOST_DRAWN))} />
        <path class="chosen" d={path(among({ links, lit }))} />
        {points.map(({ x, y }, keyword) => (
          <circle key={keyword} class={classOf(keyword)} cx={x} cy={y} r={radius} />
        ))}
      </>
    );
  }, [points, links, lit]);
  const pick = (event: MouseEvent): void => {
    const keyword = pointedAt(event, points);
    if (keyword !== undefined) onPick(keyword);
  };
  const named = hovered ?? sought;
  return (
    <figure class="panel">
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the field that finds a keyword does the same by keyboard */}
      <svg
        class="graph"
        viewBox={`${left} ${top} ${width} ${height}`}
        role="img"
        aria-label={t('The graph of the keywords', 'Le graphe des mots-clés')}
        onClick={pick}
        onPointerMove={(event) => setHovered(pointedAt(event, points))}
        onPointerLeave={() => setHovered(undefined)}
      >
        {drawing}
        {named !== undefined && <circle class="ring" cx={points[named].x} cy={points[named].y} r={2.5 * radius} />}
      </svg>
      <figcaption>
        <b class="pointed">{named !== undefined && keywords[named]}</b>
        {t(
          'The graph. A dot is a keyword, and a line is a link. Choose a dot to name it.',
          'Le graphe. Un point est un mot-clé, un trait une liaison. Choisissez un point pour le nommer.',
        )}{' '}
        {links.length > MOST_DRAWN &&
          t(
            `Only the first ${t.number(MOST_DRAWN)} links are drawn.`,
            `Seules les ${t.number(MOST_DRAWN)} premières liaisons sont tracées.`,
          )}
      </figcaption>
    </figure>
  );
}

export function BitTable({ links, lit }: Props): JSX.Element {
  const t = useWords();
  const { keywords } = useRoom();
  const size = keywords.length;
  const [pointed, setPointed] = useState<Link>();
  // One bit in a thousand columns would be too small to see.
  const side = Math.max(1, size / 160);
  const path = (drawn: readonly Link[]): string =>
    drawn.map(([row, column]) => `M${column} ${row}h${side}v${side}h-${side}z`).join('');
  const drawn = useMemo(() => links.slice(0, MOST_DRAWN), [links]);
  const all = useMemo(() => path(drawn), [drawn]);
  const chosen = useMemo(() => path(among({ links, lit })), [links, lit]);
  const centres = useMemo(() => drawn.map(([row, column]) => ({ x: column + side / 2, y: row + side / 2 })), [drawn]);
  const words = Array.from(
    { length: Math.floor(size / 32) },
    (_, word) => `M${32 * (word + 1)} ${32 * (word + 1)}V${size}`,
  );
  const point = (event: MouseEvent): void => setPointed(drawn[pointedAt(event, centres) ?? -1]);
  const bit = pointed && drawn.includes(pointed) ? pointed : undefined;
  return (
    <figure class="panel">
      <svg
        class="bit-table"
        viewBox={`0 0 ${size} ${size}`}
        role="img"
        aria-label={t('The bit table', 'La table de bits')}
        onPointerDown={point}
        onPointerMove={point}
      >
        <path class="triangle" d={`M0 0L${size} ${size}H0z`} />
        <path class="words" d={words.join('')} />
        <path class="bits" d={all} />
        <path class="chosen" d={chosen} />
        {bit && <path class="cross" d={`M0 ${bit[0] + side / 2}H${bit[1] + side / 2}V${size}`} />}
      </svg>
      <figcaption>
        <b class="pointed">{bit && `${keywords[bit[0]]} × ${keywords[bit[1]]}`}</b>
        {t(
          'The bit table, as COSINE left it in storage: one bit for each link. Point at a bit to name its row and its column.',
          'La table de bits, telle que COSINE l’a laissée en mémoire : un bit par liaison. Désignez un bit pour nommer sa ligne et sa colonne.',
        )}
      </figcaption>
    </figure>
  );
}
