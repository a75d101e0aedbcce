import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { TreeNode, Visit, Walk } from '../../../engine/question.ts';
import { Scroller } from '../../parts/scroller.tsx';
import { useWords } from '../../words.ts';

const WIDTH = 900;
const MARGIN = 14;
const LEVEL_HEIGHT = 9;
const BASE = 26 + 20 * LEVEL_HEIGHT;

interface Props {
  readonly walk: Walk;
  /** The walk is drawn as far as this visit, or else whole. */
  readonly step: number | undefined;
}

export function Tree({ walk: { nodes, visits }, step }: Props): JSX.Element {
  const t = useWords();
  const leaves = nodes[nodes.length - 1].last + 1;
  const pitch = (WIDTH - 2 * MARGIN) / leaves;
  const thin = Math.min(1, pitch / 3);
  const x = ({ first, last }: TreeNode): number => +(MARGIN + (pitch * (first + last + 1)) / 2).toFixed(1);
  // Documents hang a little below the lowest level, so that twins show.
  const y = ({ first, last, height }: TreeNode): number => (first === last ? BASE + 10 : BASE - LEVEL_HEIGHT * height);
  const branches = (drawn: readonly TreeNode[]): string =>
    drawn
      .filter(({ father }) => father > 0)
      .map((node) => `M${x(node)} ${y(node)}V${y(nodes[node.father - 1])}H${x(nodes[node.father - 1])}`)
      .join('');
  const whole = useMemo(() => branches(nodes), [nodes]);
  const seen = step === undefined ? visits : visits.slice(0, step + 1);
  const nodesOf = (some: typeof visits): TreeNode[] => some.map(({ node }) => nodes[node - 1]);
  const visit = step === undefined ? undefined : visits[step];
  const current = visit && nodes[visit.node - 1];
  const readings = ({ f, g }: Visit): string => `F ${t.number(f, 2)} · G ${t.number(g, 3)}`;

  return (
    <Scroller name={t('The tree of the documents', 'L’arbre des documents')} class="panel" follow={current}>
      <svg class="tree" viewBox={`0 0 ${WIDTH} ${BASE + 26}`} aria-hidden="true">
        <path d={whole} stroke-width={thin} />
        <path
          class="dropped"
          stroke-width={thin}
          d={branches(nodesOf(seen.filter(({ verdict }) => verdict === 'dropped')))}
        />
        <path class="opened" d={branches(nodesOf(seen.filter(({ verdict }) => verdict !== 'dropped')))} />
        {seen.map((each) => {
          const { node: number, verdict } = each;
          const node = nodes[number - 1];
          return (
            <g key={number} class={verdict} stroke-width={thin}>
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
        {current && (
          <>
            <circle class="cursor" aria-current="true" cx={x(current)} cy={y(current)} r={9} />
            <text
              x={x(current)}
              y={y(current) - 12}
              dx={x(current) > WIDTH / 2 ? -8 : 8}
              text-anchor={x(current) > WIDTH / 2 ? 'end' : 'start'}
            >
              {readings(visit)}
            </text>
          </>
        )}
      </svg>
    </Scroller>
  );
}
