import * as Plot from '@observablehq/plot';
import { parseHTML } from 'linkedom';

/** An Observable Plot drawing as a standalone SVG file. Label series with marks: a legend or title would not be SVG. */
export function plotToSvg(options: Plot.PlotOptions): string {
  const { document } = parseHTML('<html></html>');
  const svg = Plot.plot({ ...options, document });
  svg.setAttribute('xmlns', 'http://www.w3.org/2000/svg');
  return svg.outerHTML;
}
