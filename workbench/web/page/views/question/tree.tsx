import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { TreeNode, Visit, Walk } from '../../../engine/question.ts';
import { Scroller } from '../../parts/scroller.tsx';
import { useWords } from '../../words.ts';

const USUAL_WIDTH = 860;
/** The documents’ numbers stand on end in two rows, and need this much room each. */
const LEAST_PITCH = 5.5;
const NUMBER_ROW = 24;
const MARGIN = 14;
const LEVEL_HEIGHT = 9;
const BASE = 26 + 20 * LEVEL_HEIGHT;

interface Props {
  readonly walk: Walk;
  /** The walk is drawn as far as this visit, or else whole. */
  readonly step: number | undefined;
  figure(value: number): string;
}

export function Tree({ walk: { nodes, visits }, step, figure }: Props): JSX.Element {
  const t = useWords();
  const leaves = nodes[nodes.length - 1].last + 1;
  const width = Math.max(USUAL_WIDTH, LEAST_PITCH * leaves + 2 * MARGIN);
  const pitch = (width - 2 * MARGIN) / leaves;
  const rows = pitch < 2 * LEAST_PITCH ? 2 : 1;
  const x = ({ first, last }: TreeNode): number => +(MARGIN + (pitch * (first + last + 1)) / 2).toFixed(1);
  // Documents hang a little below the lowest level, so that twins show.
  const y = ({ first, last, height }: TreeNode): number => (first === last ? BASE + 10 : BASE - LEVEL_HEIGHT * height);
  const branches = (drawn: readonly TreeNode[]): string =>
    drawn
      .filter(({ father }) => father > 0)
      .map((node) => `M${x(node)} ${y(node)}V${y(nodes[node.father - 1])}H${x(nodes[node.father - 1])}`)
      .join('');
  const whole = useMemo(() => branches(nodes), [nodes]);
  const numbers = useMemo(
    () =>
      nodes.slice(0, leaves).map((leaf, index) => (
        <text
          key={index}
          class="number"
          transform={`translate(${x(leaf) + 3.5} ${BASE + 25 + NUMBER_ROW * (leaf.first % rows)}) rotate(-90)`}
        >
          {index + 1}
        </text>
      )),
    [nodes],
  );
  const seen = step === undefined ? visits : visits.slice(0, step + 1);
  const nodesOf = (some: typeof visits): TreeNode[] => some.map(({ node }) => nodes[node - 1]);
  const visit = step === undefined ? undefined : visits[step];
  const current = visit && nodes[visit.node - 1];
  const firstListed = visits.find(({ verdict }) => verdict === 'listed');
  const readings = ({ f, g }: Visit): string => `F ${figure(f)} · G ${figure(g)}`;

  return (
    <Scroller name={t('The tree of the documents', 'L’arbre des documents')} class="panel" follow={current ?? nodes}>
      <svg
        class="tree"
        viewBox={`0 0 ${width} ${BASE + 28 + NUMBER_ROW * rows}`}
        style={{ minWidth: `${width}px` }}
        aria-hidden="true"
      >
        <path d={whole} />
        <path class="dropped" d={branches(nodesOf(seen.filter(({ verdict }) => verdict === 'dropped')))} />
        <path class="opened" d={branches(nodesOf(seen.filter(({ verdict }) => verdict !== 'dropped')))} />
        {seen.map((each) => {
          const { node: number, verdict } = each;
          const node = nodes[number - 1];
          return (
            <g key={number} class={verdict} aria-current={!current && each === firstListed}>
              <title>{readings(each)}</title>
              {verdict === 'listed' && (
                <rect
                  x={MARGIN + pitch * node.first}
                  y={BASE + 18}
                  width={pitch * (node.last + 1 - node.first)}
                  height={4}
                />
              )}
              <circle cx={x(node)} cy={y(node)} r={verdict === 'dropped' ? Math.min(4, pitch / 2) : 4} />
            </g>
          );
        })}
        {numbers}
        {current && (
          <>
            <circle class="cursor" aria-current="true" cx={x(current)} cy={y(current)} r={9} />
            <text
              x={x(current)}
              y={y(current) - 12}
              dx={x(current) > width / 2 ? -8 : 8}
              text-anchor={x(current) > width / 2 ? 'end' : 'start'}
            >
              {readings(visit)}
            </text>
          </>
        )}
      </svg>
    </Scroller>
  );
}
