/** A row of panels under one title and one key, as a standalone SVG file. */
import * as Plot from '@observablehq/plot';
import { escapeMarkup } from '../../../report/markup.ts';
import { plotToSvg } from '../../../report/plot.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
  readonly series: string;
  /** A figure of the thesis, drawn as a mark alone. */
  readonly isPrinted?: boolean;
}

export interface Panel {
  readonly title: string;
  readonly points: readonly Point[];
}

export interface Chart {
  readonly title: string;
  /** Lines under the title, so that the file says what it shows wherever it is taken. */
  readonly source: readonly string[];
  readonly x: string;
  readonly y: string;
  readonly tickFormat: (value: number) => string;
  readonly panels: readonly Panel[];
  /** Lines by default. Bars stack their series. */
  readonly bars?: boolean;
  /** The y axis is logarithmic, from 1. */
  readonly log?: boolean;
  /** A stretch of the x axis to shade. */
  readonly shaded?: readonly [number, number];
}

/** Okabe and Ito's colours, which colour-blind readers can tell apart. */
const COLOURS = ['#0072b2', '#e69f00', '#009e73', '#cc79a7', '#56b4e9', '#d55e00'];
const LOG_TICKS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000];
const [WIDTH, PANEL_HEIGHT, LINE, MARGIN, ACROSS] = [960, 285, 16, 14, 3];

function drawPanel(
  { title, points }: Panel,
  chart: Chart,
  colourOf: (series: string) => string,
  width: number,
): string {
  const all = chart.panels.flatMap((panel) => panel.points);
  const curves = points.filter(({ isPrinted }) => !isPrinted);
  const at = { x: 'x', y: 'y', z: 'series' };
  const colour = ({ series }: Point): string => colourOf(series);
  const xs = all.map(({ x }) => x);
  const highest = all.reduce((most, { y }) => Math.max(most, y), 1);
  const floor = chart.log ? 1 : 0;
  const marks = chart.bars
    ? [Plot.barY(points, { ...at, fill: colour })]
    : [
        Plot.line(curves, { ...at, stroke: colour }),
        Plot.dot(curves, { ...at, fill: colour, r: 2 }),
        Plot.dot(
          points.filter(({ isPrinted }) => isPrinted),
          { ...at, symbol: 'times', stroke: 'black', r: 5 },
        ),
      ];
  return plotToSvg({
    width,
    height: PANEL_HEIGHT - MARGIN,
    marginTop: 44,
    marginLeft: 46,
    marginBottom: 40,
    style: { fontSize: '11px' },
    x: {
      label: chart.x,
      tickFormat: chart.tickFormat,
      labelAnchor: 'center',
      labelArrow: 'none',
      ...(!chart.bars && { inset: 6, ticks: 5, domain: [Math.min(...xs), Math.max(...xs)] }),
    },
    y: {
      label: null,
      tickFormat: chart.tickFormat,
      grid: true,
      ...(!chart.bars && { domain: [floor, highest] }),
      ...(chart.log
        ? { type: 'log', ticks: LOG_TICKS.filter((tick) => tick <= highest), clamp: true }
        : { nice: true }),
    },
    marks: [
      Plot.rectX(chart.shaded ? [chart.shaded] : [], { x1: '0', x2: '1', fill: '#e8ece4' }),
      Plot.ruleY([floor]),
      ...marks,
      Plot.text([title], { frameAnchor: 'top', dy: -36, fontWeight: 'bold', fontSize: 13 }),
      Plot.text([chart.y], { frameAnchor: 'top-left', dx: -34, dy: -20, fill: '#555' }),
    ],
  });
}

export function drawChart(chart: Chart): string {
  const { panels } = chart;
  const series = [...new Set(panels.flatMap(({ points }) => points.map((point) => point.series)))];
  const printed = panels.flatMap(({ points }) => points).find(({ isPrinted }) => isPrinted)?.series;
  const colourOf = (name: string): string => (name === printed ? 'black' : COLOURS[series.indexOf(name)]);
  const width = WIDTH / Math.min(ACROSS, panels.length);
  const head = LINE * (4 + chart.source.length);
  const height = head + PANEL_HEIGHT * Math.ceil(panels.length / ACROSS);
  const text = (x: number, y: number, words: string, style: string): string =>
    `<text x="${x}" y="${y}" ${style}>${escapeMarkup(words)}</text>`;
  let left = MARGIN;
  const key = series.map((name) => {
    const entry =
      text(left, head - 12, name === printed ? '×' : '■', `fill="${colourOf(name)}" font-size="13"`) +
      text(left + 16, head - 12, name, 'font-size="12"');
    left += 40 + 6.6 * name.length;
    return entry;
  });
  const drawn = panels.map((panel, place) => {
    const [x, y] = [width * (place % ACROSS), head + PANEL_HEIGHT * Math.floor(place / ACROSS)];
    return `<g transform="translate(${x},${y})">${drawPanel(panel, chart, colourOf, width)}</g>`;
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}" viewBox="0 0 ${WIDTH} ${height}" font-family="system-ui, sans-serif" color="black" role="img" aria-label="${escapeMarkup(chart.title)}">`,
    `<rect width="${WIDTH}" height="${height}" fill="white"/>`,
    text(MARGIN, 24, chart.title, 'font-size="16" font-weight="bold"'),
    ...chart.source.map((line, place) => text(MARGIN, 44 + LINE * place, line, 'font-size="12" fill="#555"')),
    ...(series.length > 1 ? key : []),
    ...drawn,
    '</svg>\n',
  ].join('\n');
}
