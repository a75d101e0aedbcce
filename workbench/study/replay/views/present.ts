/** A report as paragraphs and tables. The terminal, the page and the machine room all draw these. */
import { sum } from '../../../core/numbers.ts';
import { type Words, wordsIn } from '../../../core/words.ts';
import type { Cell, Table } from '../../../report/table.ts';
import {
  groupedBy,
  type Ledger,
  type LedgerSummary,
  summarise,
  type Tally,
  type Verdict,
  verdicts,
} from '../ledger.ts';
import type { Report, ReportPart } from '../report.ts';
import { citation, runTable } from './citing.ts';
import { claimsTable, gridNotes, gridTables } from './claims.ts';
import { showTally, VERDICTS, verdictName } from './values.ts';

export interface PartView {
  readonly name: string;
  readonly section: string;
  readonly title: string;
  readonly counts: Tally;
  readonly paragraphs: readonly string[];
  /** Printed and computed, to stand side by side. None if the part has no grid. */
  readonly grids: readonly Table[];
  /** On the cells of the grids. */
  readonly notes: Table;
  readonly claims: Table;
  readonly sheets: readonly Table[];
}

export interface VerdictView {
  readonly verdict: Verdict;
  readonly name: string;
  readonly meaning: string;
  readonly count: number;
}

export interface LedgerView {
  readonly title: string;
  readonly notice: string;
  /** What the counts come to. */
  readonly paragraphs: readonly string[];
  /** How the source was read, and how to read the columns. */
  readonly method: readonly string[];
  readonly citation: string;
  readonly run: Table;
  readonly verdicts: readonly VerdictView[];
  readonly contents: Table;
  /** What the run's own options have cost, if anything. */
  readonly noLongerFit?: Table;
}

function headingOf({ name, title }: ReportPart, t: Words): string {
  if (!title) return `Section ${name}`;
  return /^V\.\d$/.test(name) ? t(`Table ${name}: ${title[0]}`, `Tableau ${name} : ${title[1]}`) : t(...title);
}

function heldOutSentence({ heldOut }: LedgerSummary, t: Words): string[] {
  if (!heldOut) return [];
  const { figures, inside } = heldOut;
  const [share, expected] = [inside / figures, heldOut.expected].map((value) => t.percent(value));
  return [
    t(
      `Of ${t.count(figures, 'held-out figure', '')} with a range, ${inside} (${share}) fall inside it. If the 1975 collections were like further fits, at least ${expected} would.`,
      `Sur ${t.count(figures, '', 'chiffre')} hors de l’ajustement qui ont une étendue, ${inside} (${share}) y tombent. Si les collections de 1975 étaient comme des reconstitutions de plus, il y en aurait au moins ${expected}.`,
    ),
  ];
}

function unexplainedSentence({ unexplained, printed }: LedgerSummary, t: Words): string[] {
  if (unexplained === 0) return [];
  return [
    t(
      `No reason is known for ${unexplained} of the ${printed.differs} that differ.`,
      `Aucune raison n’est connue pour ${unexplained} des ${printed.differs} qui divergent.`,
    ),
  ];
}

export function presentPart(part: ReportPart, { findings, run }: Ledger, t: Words): PartView {
  const summary = summarise(part.claims, run.fits);
  const [printed, emended] = [summary.printed, summary.emended].map((tally) => showTally(tally, t));
  const counts = [
    t(`Verdicts: ${printed}.`, `Verdicts : ${printed}.`),
    ...(emended ? [t(`The emended values: ${emended}.`, `Les valeurs corrigées : ${emended}.`)] : []),
    ...heldOutSentence(summary, t),
  ];
  return {
    name: part.name,
    section: part.section ?? part.name,
    title: headingOf(part, t),
    counts: summary.printed,
    paragraphs: [counts.join(' '), ...(findings[part.name] ?? []), ...(part.layout ? [t(...part.layout)] : [])],
    grids: gridTables(part, t),
    notes: gridNotes(part, t),
    claims: claimsTable(part.claims, t),
    sheets: part.sheets(),
  };
}

function contentsTable({ summary }: Ledger, parts: readonly ReportPart[], t: Words): Table {
  const used = verdicts.filter((verdict) => summary.printed[verdict] + summary.emended[verdict] > 0);
  const counts = (tally: Tally): Cell[] => used.map((mark) => (tally[mark] ? { value: tally[mark], mark } : null));
  const [all, emended] = [t.number(summary.claims), sum(Object.values(summary.emended))];
  return {
    columns: ['', '', ...used.map((verdict) => verdictName(verdict, t))],
    rows: [
      ...parts.map(({ name, title, claims }) => [
        { value: name, target: name },
        title ? t(...title) : '',
        ...counts(summarise(claims).printed),
      ]),
      [
        '',
        { value: t(`All ${all} printed figures`, `Les ${all} chiffres imprimés`), mark: 'title' },
        ...counts(summary.printed),
      ],
      ...(emended > 0
        ? [
            [
              '',
              t(`${emended} of them, as emended`, `${emended} d’entre eux, une fois corrigés`),
              ...counts(summary.emended),
            ],
          ]
        : []),
    ],
  };
}

const methodOf = ({ run }: Ledger, t: Words): string[] => [
  t(
    '“Printed” means as the OCR text of the source has it. We never saw its page images. An emended value is our correction of a printed one, and has a verdict of its own. Whatever else we supplied is marked as inferred.',
    '« Imprimé » veut dire : tel que le donne le texte OCR de la source. Nous n’avons jamais vu les images de ses pages. Une valeur corrigée est notre correction d’une valeur imprimée, et reçoit son propre verdict. Ce que nous avons suppléé d’autre est marqué comme déduit.',
  ),
  ...(run.fits
    ? [
        t(
          'A held-out figure is one that the search for the reconstructions never saw. Its computed value is the range over the fits. Each fit is also shuffled, with its document lengths and keyword frequencies kept, and “Chance” is the share of the shuffles that land in that range. For the questions and for WATSON’s book, the fitted documents are left unshuffled. A statement needs most of the fits, and their share stands in brackets.',
          'Un chiffre hors de l’ajustement est un chiffre que la recherche des reconstitutions n’a jamais vu. Sa valeur calculée est son étendue sur les reconstitutions. Chacune est aussi battue au hasard, en gardant la longueur des documents et la fréquence des mots-clés ; « Hasard » est la part de ces tirages qui tombent dans l’étendue. Pour les questions et le livre de WATSON, les documents ajustés restent tels quels. Une affirmation demande la majorité des reconstitutions, dont la part figure entre parenthèses.',
        ),
        t(
          'The programs, too, were read from OCR text. Each place where we read their listing otherwise is in data/readings.tsv, with its characters and its reason.',
          'Les programmes aussi ont été lus dans le texte OCR. Chaque endroit où nous lisons leur listage autrement figure dans data/readings.tsv, avec ses caractères et sa raison.',
        ),
      ]
    : []),
];

function noLongerFitTable({ claims }: Ledger, t: Words): Table | undefined {
  const lost = claims.filter(({ noLongerFits }) => noLongerFits);
  if (lost.length === 0) return undefined;
  return {
    title: t(
      `With these options, ${t.count(lost.length, 'figure no longer fits|figures no longer fit', '')}`,
      `Avec ces options, ${t.count(lost.length, '', 'chiffre ne tient plus|chiffres ne tiennent plus')}`,
    ),
    columns: [t('Part', 'Partie'), t('Figures', 'Chiffres'), t('The first', 'Le premier')],
    rows: [...groupedBy(lost, ({ table }) => table)].map(([part, group]) => [
      { value: part, target: part },
      group.length,
      { value: group[0].id, target: group[0].id },
    ]),
  };
}

export function presentLedger(ledger: Ledger, parts: readonly ReportPart[], t: Words): LedgerView {
  const { title, notice, summary, run } = ledger;
  return {
    title,
    notice,
    paragraphs: [[...heldOutSentence(summary, t), ...unexplainedSentence(summary, t)].join(' ')].filter(Boolean),
    method: methodOf(ledger, t),
    citation: citation(run, t),
    run: runTable(run, t),
    verdicts: verdicts.map((verdict) => ({
      verdict,
      name: verdictName(verdict, t),
      meaning: t(...VERDICTS[verdict].meaning),
      count: summary.printed[verdict],
    })),
    contents: contentsTable(ledger, parts, t),
    noLongerFit: noLongerFitTable(ledger, t),
  };
}

export const verdictTable = (views: readonly VerdictView[]): Table => ({
  columns: ['', ''],
  rows: views
    .filter(({ count }) => count > 0)
    .map(({ verdict, name, meaning }) => [{ value: name, mark: verdict }, meaning]),
});

/** The whole of a report that has a ledger, as plain data. */
export function presentReport({ ledger, parts, language }: Report): LedgerView & { parts: PartView[] } {
  if (!ledger) throw new RangeError('This report has no ledger.');
  const t = wordsIn(language);
  return { ...presentLedger(ledger, parts, t), parts: parts.map((part) => presentPart(part, ledger, t)) };
}
