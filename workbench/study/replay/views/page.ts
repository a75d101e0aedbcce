/** A report as one HTML page that needs no other file and no script. */
import { escapeMarkup as safe } from '../../../report/markup.ts';
import { type Claim, type Ledger, summarise, type Verdict, verdictMeanings, verdicts } from '../ledger.ts';
import { headingOf, type Report, type ReportPart } from '../report.ts';
import type { Sheet } from '../sheet.ts';
import {
  explanationsOf,
  gridOf,
  remarksOn,
  showComputed,
  showPrinted,
  showTally,
  showValue,
  sidesOf,
} from './cells.ts';
import type { StudyFigure } from './figures.ts';

const STYLE = `
body { font: 16px/1.5 system-ui, sans-serif; color: #1d1d1b; background: #fff; max-width: 62rem; margin: 2rem auto; padding: 0 1rem; }
h1, h2 { font-family: Georgia, serif; font-weight: normal; line-height: 1.2; }
h2 { margin-top: 3rem; padding-top: 1rem; border-top: 1px solid #ccc; }
.notice { padding: .7rem 1rem; border-left: 4px solid #b58900; background: #fdf6e3; }
.tables { display: flex; flex-wrap: wrap; gap: 0 2.5rem; overflow-x: auto; align-items: start; }
table { border-collapse: collapse; margin: .7rem 0; font-size: 14px; font-variant-numeric: tabular-nums; }
caption { text-align: left; font-weight: 600; padding-bottom: .2rem; }
th, td { padding: .1rem .45rem; text-align: right; vertical-align: top; border: 1px solid #e3e3e0; }
th { font-weight: 600; background: #f6f6f3; text-align: center; }
td { white-space: nowrap; }
.words, tbody th { text-align: left; white-space: pre-wrap; font-weight: normal; }
.claims tbody th { min-width: 20rem; }
.reproduced { background: #cdeccb; } .fitted { background: #e4eaf2; } .predicted { background: #bfe6ee; }
.differs { background: #fbd9c9; font-weight: 600; } .uncheckable { color: #666; font-style: italic; }
figure { margin: 1.5rem 0; } figure > svg { width: 100%; height: auto; }
figcaption, .aside, li p { color: #555; font-size: 14px; } li { font-size: 14px; } li p { margin: .1rem 0 .6rem; }
summary { cursor: pointer; color: #0b5394; } a { color: #0b5394; }`;

const each = <Item>(items: readonly Item[], html: (item: Item) => string): string => items.map(html).join('');
const cell = (text: string | number | null, style = ''): string =>
  `<td${style && ` class="${style}"`}>${safe(String(text ?? ''))}</td>`;
const rowHead = (html: string): string => `<th scope="row">${html}</th>`;
const aside = (text?: string): string => (text ? `<p class="aside">${safe(text)}</p>` : '');

function table(caption: string, header: readonly string[], rows: readonly string[]): string {
  return `<table>${caption && `<caption>${safe(caption)}</caption>`}<thead><tr>${each(header, (name) => `<th>${safe(name)}</th>`)}</tr></thead>
<tbody>${each(rows, (row) => `<tr>${row}</tr>\n`)}</tbody></table>`;
}

const tables = (html: string): string => `<div class="tables">${html}</div>`;

function sheetHtml({ title, header, rows, note }: Sheet): string {
  const body = rows.map(([label, ...values]) => rowHead(safe(String(label))) + each(values, (value) => cell(value)));
  return `<h3>${safe(title)}</h3>${tables(table('', header, body))}${aside(note)}`;
}

const figureHtml = ({ svg, caption }: StudyFigure): string =>
  `<figure>${svg}<figcaption>${safe(caption)}</figcaption></figure>`;

function claimsHtml(claims: readonly Claim[]): string {
  const remarks = claims.map((claim) => [...explanationsOf(claim), claim.note ?? ''].join(' ').trim());
  const rows = claims.map((claim, place) =>
    [
      rowHead(safe(claim.where)),
      cell(showPrinted(claim)),
      cell(showComputed(claim)),
      cell(claim.verdict, claim.verdict),
      cell(claim.emended ? `${showValue(claim.emended.value)}, ${claim.emendedVerdict}` : '', claim.emendedVerdict),
      cell(remarks[place] && remarks[place] === remarks[place - 1] ? 'As above.' : remarks[place], 'words'),
    ].join(''),
  );
  return `<div class="claims">${tables(table('', ['Where', 'Printed', 'Computed', 'Verdict', 'Emended', 'Remarks'], rows))}</div>`;
}

function comparisonHtml(part: ReportPart): string {
  const grid = gridOf(part.claims, part);
  if (!grid) return claimsHtml(part.claims);
  const sides = Object.entries(sidesOf(part)).map(([side, show]) => {
    const rows = grid.rows.map(
      ({ label, claims }) =>
        rowHead(safe(label)) + each(claims, (claim) => (claim ? cell(show(claim), claim.verdict) : cell(''))),
    );
    return table(
      side === 'Computed' && part.isReconstructed ? 'Computed from a reconstruction' : side,
      ['', ...grid.columns],
      rows,
    );
  });
  const remarks = each(
    remarksOn(part.claims),
    ({ outcomes, paragraphs }) =>
      `<li>${outcomes.map(safe).join('<br>')}${each(paragraphs, (text) => `<p>${safe(text)}</p>`)}</li>`,
  );
  return `${tables(sides.join(''))}${remarks && `<ul>${remarks}</ul>`}
<details><summary>All ${part.claims.length} claims</summary>${claimsHtml(part.claims)}</details>`;
}

function partHtml(part: ReportPart, figures: readonly StudyFigure[]): string {
  return `<h2 id="${safe(part.name)}">${safe(headingOf(part))}</h2>
${aside(`${showTally(summarise(part.claims).printed)}. ${part.layout ?? (part.isReconstructed ? 'Computed from reconstructions.' : '')}`)}
${comparisonHtml(part)}
${each(
  figures.filter((figure) => figure.part === part.name),
  figureHtml,
)}
${each(part.sheets(), sheetHtml)}`;
}

function summaryHtml({ summary }: Ledger, parts: readonly ReportPart[]): string {
  const count = (number: number, verdict: Verdict): string => (number > 0 ? cell(number, verdict) : cell(''));
  const meanings = verdicts.map(
    (verdict) =>
      rowHead(verdict) +
      count(summary.printed[verdict], verdict) +
      count(summary.emended[verdict], verdict) +
      cell(verdictMeanings[verdict], 'words'),
  );
  const contents = parts.map((part) => {
    const { printed } = summarise(part.claims);
    const link = `<a href="#${encodeURIComponent(part.name)}">${safe(headingOf(part))}</a>`;
    return rowHead(link) + each(verdicts, (verdict) => count(printed[verdict], verdict));
  });
  return (
    tables(
      table(
        `${summary.claims} printed figures`,
        ['Verdict', 'As printed', 'Emended cells, as emended', 'Meaning'],
        meanings,
      ),
    ) + tables(table('By part, as printed', ['', ...verdicts], contents))
  );
}

export function reportPage({ title, notice, ledger, parts, sheets }: Report, figures: readonly StudyFigure[]): string {
  const unplaced = figures.filter((figure) => !parts.some(({ name }) => name === figure.part));
  return `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>${safe(title)}</title><style>${STYLE}</style></head>
<body><h1>${safe(title)}</h1><p class="notice">${safe(notice)}</p>
${ledger ? summaryHtml(ledger, parts) : ''}
${each(parts, (part) => partHtml(part, figures))}
${each(sheets, sheetHtml)}
${each(unplaced, figureHtml)}
</body></html>
`;
}
