/** A report on the terminal. Every verdict is also a word or a mark, so nothing is lost without colour. */
import chalk from 'chalk';
import { type Claim, type Ledger, summarise, type Verdict, verdictMeanings, verdicts } from '../study/replay/ledger.ts';
import { headingOf, type Report, type ReportPart } from '../study/replay/report.ts';
import type { Sheet } from '../study/replay/sheet.ts';
import {
  explanationsOf,
  gridOf,
  remarksOn,
  showComputed,
  showPrinted,
  showTally,
  showValue,
  sidesOf,
} from '../study/replay/views/cells.ts';
import { printable } from './terminal.ts';

type Paint = (text: string) => string;
type Cell = string | readonly [text: string, paint: Paint];

const PAINTS: Record<Verdict, Paint> = {
  reproduced: chalk.green,
  fitted: chalk.blueBright,
  predicted: chalk.cyan,
  differs: chalk.red,
  uncheckable: chalk.dim,
};

const MARKS: Partial<Record<Verdict, string>> = { predicted: '~', differs: '*', uncheckable: '?' };

const WIDTH = Math.max(60, Math.min(160, process.stdout.columns || 100));
const PROSE_WIDTH = Math.min(100, WIDTH);
const GUTTER = '    ';

function wrapped(text: string, indent = '', hanging = indent): string {
  const lines =
    printable(text).match(new RegExp(`\\S.{0,${PROSE_WIDTH - hanging.length - 1}}(?=\\s|$)|\\S+`, 'g')) ?? [];
  return lines.map((line, place) => (place === 0 ? indent : hanging) + line).join('\n');
}

interface Block {
  readonly lines: readonly string[];
  readonly width: number;
}

/** Columns are flush right, but for those that `isWords` picks. The first row is the header. */
function columns(
  rows: readonly (readonly Cell[])[],
  isWords = (column: number): boolean => column === 0,
  gap = '  ',
): Block {
  const textOf = (cell: Cell): string => printable(typeof cell === 'string' ? cell : cell[0]);
  const widths = rows[0].map((_, column) =>
    rows.reduce((widest, row) => Math.max(widest, textOf(row[column]).length), 0),
  );
  const lines = rows.map((row, place) =>
    row
      .map((cell, column) => {
        const text = textOf(cell);
        const paint = typeof cell !== 'string' ? cell[1] : place === 0 ? chalk.dim : String;
        const padding = ' '.repeat(widths[column] - text.length);
        return isWords(column) ? paint(text) + padding : padding + paint(text);
      })
      .join(gap),
  );
  return { lines, width: widths.reduce((total, width) => total + width + gap.length, -gap.length) };
}

const shown = ({ lines }: Block): string => lines.map((line) => line.trimEnd()).join('\n');
const paragraphs = (texts: readonly (string | false | undefined)[]): string =>
  `${texts.filter(Boolean).join('\n\n')}\n`;

function sheetText({ title, header, rows, note }: Sheet): string {
  const cells = rows.map((row) => row.map((value) => String(value ?? '')));
  const isWords = (column: number): boolean => column === 0 || !cells.some((row) => /^[\d. ]+$/.test(row[column]));
  return paragraphs([
    chalk.bold(title),
    shown(columns([header, ...cells], isWords)),
    note && chalk.dim(wrapped(note)),
  ]).trimEnd();
}

/** Side by side where the terminal is wide enough, or else one above the other. */
function paired(printed: Cell[][], computed: Cell[][]): string {
  const hasLongLabels = printed.slice(1).some(([label]) => label.length > 8);
  const beside = computed.map((row, place) => (hasLongLabels && place > 0 ? ['', ...row.slice(1)] : row));
  for (const gap of ['  ', ' ']) {
    const [left, right] = [printed, beside].map((rows) => columns(rows, undefined, gap));
    if (left.width + GUTTER.length + right.width > WIDTH) continue;
    return shown({ ...left, lines: left.lines.map((line, place) => line + GUTTER + right.lines[place]) });
  }
  return [printed, computed].map((rows) => shown(columns(rows))).join('\n\n');
}

function gridText(part: ReportPart): string | undefined {
  const grid = gridOf(part.claims, part);
  if (!grid) return undefined;
  const markOf = (claim?: Claim): string | undefined => claim && MARKS[claim.verdict];
  const noMarks = grid.columns.map((_, column) => (grid.rows.some(({ claims }) => markOf(claims[column])) ? ' ' : ''));
  const [printed, computed] = Object.entries(sidesOf(part)).map(([side, show]): Cell[][] => [
    [[side, chalk.bold], ...grid.columns.map((name, column) => name + noMarks[column])],
    ...grid.rows.map(({ label, claims }) => [
      label,
      ...claims.map(
        (claim, column): Cell =>
          claim ? [show(claim) + (markOf(claim) ?? noMarks[column]), PAINTS[claim.verdict]] : '',
      ),
    ]),
  ]);
  const key = verdicts
    .filter((verdict) => part.claims.some((claim) => claim.cell && claim.verdict === verdict))
    .map((verdict) => PAINTS[verdict](`${MARKS[verdict] ?? 'no mark:'} ${verdict}`));
  return `${paired(printed, computed)}\n\n${key.join('   ')}`;
}

/** The claims that have no cell, one to a line, with their explanations as footnotes. */
function listText(claims: readonly Claim[]): string[] {
  if (claims.length === 0) return [];
  const notesOn = (claim: Claim): string[] => [...explanationsOf(claim), ...(claim.note ? [claim.note] : [])];
  const footnotes = [...new Set(claims.flatMap(notesOn))];
  const numbered = (text: string): string => `[${footnotes.indexOf(text) + 1}]`;
  const rows = claims.flatMap((claim): Cell[][] => {
    const { emended, verdict, emendedVerdict = verdict, where } = claim;
    const place = [where, ...notesOn(claim).map(numbered)].join(' ');
    const row: Cell[] = [showPrinted(claim), showComputed(claim), [verdict, PAINTS[verdict]], place];
    return emended
      ? [row, [showValue(emended.value), '', [emendedVerdict, PAINTS[emendedVerdict]], '  the same, as emended']]
      : [row];
  });
  return [
    shown(columns([['Printed', 'Computed', 'Verdict', 'Figure'], ...rows], (column) => column > 1)),
    footnotes.map((text) => wrapped(`${numbered(text)} ${text}`, '', '    ')).join('\n'),
  ];
}

function remarksText(claims: readonly Claim[]): string[] {
  return remarksOn(claims).map(({ verdict, outcomes, paragraphs: explanations }) =>
    [
      ...outcomes.map((outcome) => PAINTS[verdict](wrapped(`${MARKS[verdict] ?? '+'} ${outcome}`, '', '  '))),
      ...explanations.map((text) => wrapped(text, '    ')),
    ].join('\n'),
  );
}

export function partText({ notice, isReconstructed }: Report, part: ReportPart): string {
  const { claims } = part;
  const grid = gridText(part);
  const { printed, emended } = summarise(claims);
  const used = verdicts.filter((verdict) => printed[verdict] + emended[verdict] > 0);
  return paragraphs([
    [chalk.bold(headingOf(part)), ...(part.layout ? [wrapped(part.layout)] : [])].join('\n'),
    (part.isReconstructed || !isReconstructed) && chalk.yellow(wrapped(notice)),
    ...(grid ? [grid, ...remarksText(claims)] : []),
    ...listText(claims.filter(({ cell }) => !grid || !cell)),
    ...part.sheets().map(sheetText),
    [
      `As printed: ${showTally(printed)}.${showTally(emended) && ` The emended cells, as emended: ${showTally(emended)}.`}`,
      ...used.map((verdict) => chalk.dim(`${verdict}: ${verdictMeanings[verdict]}`)),
    ].join('\n'),
  ]);
}

function summaryText({ summary }: Ledger, parts: readonly ReportPart[]): string[] {
  const count = (number: number, verdict: Verdict): Cell => (number > 0 ? [String(number), PAINTS[verdict]] : '');
  const used = verdicts.filter((verdict) => summary.printed[verdict] + summary.emended[verdict] > 0);
  const counts = (tally: Record<Verdict, number>): Cell[] => used.map((verdict) => count(tally[verdict], verdict));
  const emended = Object.values(summary.emended).reduce((total, number) => total + number);
  const rows: Cell[][] = [
    ['', '', ...used],
    ...parts.map(({ name, title, claims }) => [name, title, ...counts(summarise(claims).printed)]),
    ['', [`All ${summary.claims}, as printed`, chalk.bold], ...counts(summary.printed)],
    ...(emended > 0 ? [['', `${emended} of them, as emended`, ...counts(summary.emended)]] : []),
  ];
  const whole = columns(rows, (column) => column < 2);
  return [
    shown(whole.width <= WIDTH ? whole : columns(rows.map(([name, title, ...tally]) => [name || title, ...tally]))),
    used.map((verdict) => `${PAINTS[verdict](verdict.padEnd(12))} ${verdictMeanings[verdict]}`).join('\n'),
  ];
}

export function reportText({ title, notice, ledger, parts, sheets }: Report): string {
  return paragraphs([
    chalk.bold(printable(title)),
    chalk.yellow(wrapped(notice)),
    ...(ledger ? summaryText(ledger, parts) : []),
    ...sheets.map(sheetText),
  ]);
}
