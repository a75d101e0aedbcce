import type { CutoffSweep } from '../sweep.ts';
import { checkSweep, sweepVerdict } from './reports.ts';
import { describeSettings } from './view.ts';

/** The number of classes against the cutoff, as in figure V.7, with the zone of stability shaded. */
export async function sweepSvg(sweep: CutoffSweep): Promise<string> {
  checkSweep(sweep);
  const [Plot, { plotToSvg }] = await Promise.all([import('@observablehq/plot'), import('../../report/plot.ts')]);
  const { rows, zone, suggested, settings } = sweep;
  const point = { x: 'cutoff', y: 'classes' };
  const heading = { frameAnchor: 'top-left', dx: -40 } as const;
  return plotToSvg({
    marginTop: 80,
    marginLeft: 60,
    marginBottom: 44,
    style: { fontSize: '12px', background: 'white' },
    x: { label: 'Cutoff', ticks: rows.map(({ cutoff }) => cutoff), inset: 12 },
    y: { label: null, grid: true, nice: true },
    marks: [
      Plot.rectX(zone ? [zone] : [], { x1: 'from', x2: 'to', fill: '#dcebd9' }),
      Plot.ruleX(suggested === undefined ? [] : [suggested], { stroke: '#2a7a3b', strokeDasharray: '4 4' }),
      Plot.ruleY([0]),
      Plot.line(rows, { ...point, stroke: '#1f5fa8' }),
      Plot.dot(rows, { ...point, fill: '#1f5fa8' }),
      Plot.text([`${describeSettings(settings)}: number of classes`], {
        ...heading,
        dy: -64,
        fontSize: 15,
        fontWeight: 'bold',
      }),
      Plot.text([sweepVerdict(sweep)], { ...heading, dy: -42, fill: '#666' }),
    ],
  });
}
