/** The work of `essaim replay`. */
import { basename, join } from 'node:path';
import type { ArithmeticName } from '../../emulator/arithmetic.ts';
import { THESIS_PARTS } from '../study/chapter/parts.ts';
import { replayThesis } from '../study/chapter/replay.ts';
import { summarise } from '../study/ledger.ts';
import { type Report, reportOfFindings, reportOfLedger, reportOfThesis } from '../study/report.ts';
import { allShippedReconstructions } from '../study/shipped.node.ts';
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

/** A part by its name, however it is typed: `V.6`, `v6`, `table V.6`. */
function partNamed(typed: string, names: readonly string[]): string {
  const plain = (name: string): string => name.toLowerCase().replace(/^(tableau|table)|[\s.,-]/g, '');
  const name = names.find((other) => plain(other) === plain(typed));
  if (name !== undefined) return name;
  throw new UsageError(`There is no part "${typed}". The parts are ${names.join(', ')}.`);
}

async function reportOf(argv: ReplayArguments): Promise<Report> {
  const { on, category, cutoff, thorough, asPrinted, arithmetic } = argv;
  const onProgress = progressBar();
  if (argv.part === PAPER) return reportOfLedger(await (await import('../study/paper/replay.ts')).replayPaper());
  if (on !== undefined) {
    const { studyCatalogue } = await import('../study/catalogue-study.ts');
    const name = basename(on) + (category === undefined ? '' : ` (${category})`);
    return studyCatalogue(await openCatalogue({ ...argv, catalogue: on }), { name, cutoff, onProgress });
  }
  const fits = allShippedReconstructions();
  if (argv.anomaly) return reportOfFindings((await import('../study/anomaly.ts')).searchAnomaly(fits, onProgress));
  if (argv.sensitivity) {
    return reportOfFindings((await import('../study/sensitivity.ts')).measureSensitivity(fits, { thorough, onProgress }));
  }
  return reportOfThesis(replayThesis(fits, { thorough, asPrinted, arithmetic, onProgress }));
}

async function show(report: Report, partName: string | undefined, format: ReplayArguments['format']): Promise<void> {
  const { title, notice, sheets } = report;
  const part = report.parts.find(({ name }) => name === partName);
  const ledger = part ? { title, notice, summary: summarise(part.claims), claims: part.claims } : report.ledger;
  if (format === 'json') return outputJson(ledger ?? { title, notice, sheets });
  if (format !== 'csv') return output(part ? partText(report, part) : reportText(report));
  const { claimsCsv, sheetCsv } = await import('../study/views/csv.ts');
  output(ledger ? claimsCsv(ledger.claims) : sheets.map(sheetCsv).join('\n'));
}

export async function replay(argv: ReplayArguments): Promise<void> {
  const { format = 'text', out } = argv;
  const isPaper = argv.part === PAPER;
  // "table V.6", typed without quotes, arrives as two words.
  const typed = isPaper ? argv.section : argv.part && argv.part + (argv.section ? ` ${argv.section}` : '');
  if (typed && !isPaper) partNamed(typed, [...Object.keys(THESIS_PARTS), PAPER]);
  const report = await reportOf(argv);
  const names = report.parts.map(({ name }) => name);
  const part = typed ? partNamed(typed, names) : undefined;
  if (out !== undefined) {
    const { length } = await (await import('../study/views/folder.node.ts')).saveReport(out, report);
    await show(report, part, format);
    return note(`Wrote ${length} files. Open ${join(out, 'report.html')}.`);
  }
  await show(report, part, format);
  if (format !== 'text') return;
  if (part === undefined && report.ledger) {
    const example = isPaper ? `${PAPER} ${names[0]}` : 'V.6';
    note(`\n"essaim replay ${example}" shows one part, printed beside computed. --out DIR writes the whole report.`);
  }
}
