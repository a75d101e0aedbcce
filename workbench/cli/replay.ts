/** The work of `essaim replay`. */
import { basename, join } from 'node:path';
import type { ArithmeticName } from '../../emulator/arithmetic.ts';
import { allShippedReconstructions } from '../study/reconstruct/shipped.node.ts';
import { PART_OF_SECTION, THESIS_PARTS } from '../study/replay/chapter/parts.ts';
import { replayThesis } from '../study/replay/chapter/replay.ts';
import { summarise } from '../study/replay/ledger.ts';
import { type Report, reportOfFindings, reportOfLedger, reportOfThesis } from '../study/replay/report.ts';
import { type CatalogueArguments, openCatalogue } from './catalogue-options.ts';
import { UsageError } from './failure.ts';
import { partText, reportText } from './replay-text.ts';
import { note, output, outputJson, progressBar } from './terminal.ts';

export interface ReplayArguments extends Omit<CatalogueArguments, 'catalogue'> {
  readonly part?: string;
  readonly section?: string;
  readonly format?: 'text' | 'json' | 'csv';
  readonly out?: string;
  readonly on?: string;
  readonly cutoff?: number;
  readonly sensitivity?: boolean;
  readonly anomaly?: boolean;
  readonly asPrinted?: boolean;
  readonly arithmetic?: ArithmeticName;
  readonly thorough?: boolean;
}

const PAPER = '2008';

/** A part by its name, however it is typed: `V.6`, `v6`, `table V.6`, `section V.6`. */
function partNamed(typed: string, names: readonly string[]): string {
  const plain = (name: string): string => name.toLowerCase().replace(/^(tableau|table)|[\s.,-]/g, '');
  const ofSection = Object.entries(PART_OF_SECTION).find(([number]) => plain(`section ${number}`) === plain(typed));
  const name = names.find((other) => plain(other) === plain(ofSection?.[1] ?? typed));
  if (name !== undefined) return name;
  throw new UsageError(`There is no part "${typed}". The parts are ${names.join(', ')}.`);
}

const MACHINE_OPTIONS = ['as-printed', 'arithmetic', 'thorough'];
const READING_OPTIONS = [
  'category',
  'min-frequency',
  'terms',
  'title-column',
  'keywords-column',
  'category-column',
  'keyword-separator',
];

/** Each study, and the options that it reads. One that would be ignored is refused. */
const STUDIES: Record<string, readonly string[]> = {
  on: ['cutoff', ...READING_OPTIONS],
  sensitivity: ['thorough'],
  anomaly: [],
};

function checkOptions(argv: ReplayArguments): void {
  const isGiven = (name: string): boolean => ![undefined, false].includes(Reflect.get(argv, name));
  const study = Object.keys(STUDIES).find(isGiven);
  if (study && argv.part !== undefined) throw new UsageError(`--${study} has no parts. Leave out "${argv.part}".`);
  const allowed = study ? [study, ...STUDIES[study]] : argv.part === PAPER ? [] : MACHINE_OPTIONS;
  const stray = [...Object.keys(STUDIES), ...MACHINE_OPTIONS, ...STUDIES.on].find(
    (name) => isGiven(name) && !allowed.includes(name),
  );
  if (!stray) return;
  if (!study && STUDIES.on.includes(stray)) throw new UsageError(`--${stray} needs --on and a catalogue.`);
  throw new UsageError(`--${stray} does not go with ${study ? `--${study}` : PAPER}.`);
}

async function reportOf(argv: ReplayArguments): Promise<Report> {
  const { on, category, cutoff, thorough, asPrinted, arithmetic } = argv;
  const onProgress = progressBar();
  if (argv.part === PAPER)
    return reportOfLedger(await (await import('../study/replay/paper/replay.node.ts')).replayPaper());
  if (on !== undefined) {
    const { studyCatalogue } = await import('../study/replay/catalogue-study.ts');
    const name = basename(on) + (category === undefined ? '' : ` (${category})`);
    return studyCatalogue(await openCatalogue({ ...argv, catalogue: on }), { name, cutoff, onProgress });
  }
  const fits = allShippedReconstructions();
  if (argv.anomaly)
    return reportOfFindings((await import('../study/reconstruct/anomaly.ts')).searchAnomaly(fits, onProgress));
  if (argv.sensitivity) {
    return reportOfFindings(
      (await import('../study/replay/sensitivity.ts')).measureSensitivity(fits, { thorough, onProgress }),
    );
  }
  return reportOfThesis(replayThesis(fits, { thorough, asPrinted, arithmetic, onProgress }));
}

async function show(report: Report, partName: string | undefined, format: ReplayArguments['format']): Promise<void> {
  const { title, notice, sheets } = report;
  const part = report.parts.find(({ name }) => name === partName);
  const ledger = part ? { title, notice, summary: summarise(part.claims), claims: part.claims } : report.ledger;
  if (format === 'json') return outputJson(ledger ?? { title, notice, sheets });
  if (format !== 'csv') return output(part ? partText(report, part) : reportText(report));
  const { claimsCsv, sheetCsv } = await import('../study/replay/views/csv.ts');
  output(ledger ? claimsCsv(ledger.claims) : sheets.map(sheetCsv).join('\n'));
}

function hintAfter({ ledger, parts }: Report, part: string | undefined, isPaper: boolean): string | undefined {
  if (part !== undefined) {
    return (
      PART_OF_SECTION[part] && `That is table ${part}. Section ${part} is "essaim replay ${PART_OF_SECTION[part]}".`
    );
  }
  const example = isPaper ? `${PAPER} ${parts[0].name}` : 'V.6';
  return (
    ledger && `"essaim replay ${example}" shows one part, printed beside computed. --out DIR writes the whole report.`
  );
}

export async function replay(argv: ReplayArguments): Promise<void> {
  const { format = 'text', out } = argv;
  checkOptions(argv);
  const isPaper = argv.part === PAPER;
  // "table V.6", typed without quotes, arrives as two words.
  const typed = isPaper ? argv.section : [argv.part, argv.section].join(' ').trim();
  // A wrong name is refused before the work starts.
  if (typed && !isPaper) partNamed(typed, [...Object.keys(THESIS_PARTS), PAPER]);
  const report = await reportOf(argv);
  const part = typed
    ? partNamed(
        typed,
        report.parts.map(({ name }) => name),
      )
    : undefined;
  let hint = format === 'text' ? hintAfter(report, part, isPaper) : undefined;
  if (out !== undefined) {
    const { length } = await (await import('../study/replay/views/folder.node.ts')).saveReport(out, report);
    hint = `Wrote ${length} files. Open ${join(out, 'report.html')}.`;
  }
  await show(report, part, format);
  if (hint) note(`\n${hint}`);
}
