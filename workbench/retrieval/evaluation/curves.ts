import * as Plot from '@observablehq/plot';
import { plotToSvg } from '../../report/plot.ts';
import type { RetrievalEvaluation, SystemResult } from './evaluate.ts';
import { RECALL_LEVELS } from './measures.ts';

const PANELS_ACROSS = 3;
const METHOD_COLOUR = '#d55e00';
const BASELINES: Record<string, { label: string; stroke: string; strokeDasharray?: string }> = {
  default: { label: 'default', stroke: '#009e73' },
  rm3: { label: 'BM25 with RM3', stroke: '#cc79a7' },
  bm25: { label: 'BM25', stroke: '#0072b2' },
  none: { label: 'no thesaurus', stroke: '#000000', strokeDasharray: '4 3' },
  lists: { label: 'lists', stroke: '#808080', strokeDasharray: '1 3' },
};

/** The recall-precision curves as SVG: a panel for each of the thesis's methods, against the other systems. */
export function drawCurves({ systems }: RetrievalEvaluation): string {
  const methods = systems.filter(({ name }) => !(name in BASELINES));
  const panels = Math.max(1, methods.length);
  const across = Math.min(PANELS_ACROSS, panels);
  const side = panels === 1 ? 480 : 280;
  const panelOf = (at: number) => ({ column: at % across, row: Math.floor(at / across) });
  const points = ({ curve }: SystemResult, panel = {}) =>
    curve.map((precision, at) => ({ recall: RECALL_LEVELS[at], precision, ...panel }));
  const axes = { x: 'recall', y: 'precision' };
  const facets = { fx: 'column', fy: 'row' };
  const key = (line: number) => ({ frameAnchor: 'top-right', dx: -6, dy: 6 + 14 * line }) as const;
  const labelled = (label: string, { map }: SystemResult): string => `${label}, MAP ${map.toFixed(3)}`;
  return plotToSvg({
    width: 60 + side * across,
    height: 70 + 0.8 * side * Math.ceil(panels / across),
    marginTop: 30,
    marginBottom: 40,
    style: { background: 'white', fontSize: '11px' },
    ariaLabel: 'Interpolated precision at eleven levels of recall',
    x: { label: 'Recall', domain: [0, 1], ticks: 5, grid: true },
    y: { label: 'Precision', domain: [0, 1], ticks: 5, grid: true },
    fx: { axis: null },
    fy: { axis: null },
    marks: [
      Plot.frame({ stroke: '#bbbbbb' }),
      Plot.line(
        methods.flatMap((method, at) => points(method, panelOf(at))),
        { ...axes, ...facets, stroke: METHOD_COLOUR, strokeWidth: 2.5 },
      ),
      Plot.text(
        methods.map((method, at) => ({ label: labelled(method.name, method), ...panelOf(at) })),
        { ...facets, ...key(0), text: 'label', fill: METHOD_COLOUR, fontWeight: 'bold' },
      ),
      ...Object.entries(BASELINES).flatMap(([name, { label, ...stroke }], line) =>
        systems
          .filter((system) => system.name === name)
          .flatMap((system) => [
            Plot.line(points(system), { ...axes, ...stroke, strokeWidth: 1.2 }),
            Plot.text([labelled(label, system)], { ...key(line + 1), fill: stroke.stroke }),
          ]),
      ),
    ],
  });
}
