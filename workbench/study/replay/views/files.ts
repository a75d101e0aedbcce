/** A report as files. The plotting library loads only here. */
import { renderListing } from '../../../../emulator/printer.ts';
import type { Report } from '../report.ts';
import { claimsCsv, partCsv, sheetCsv } from './csv.ts';
import type { StudyFigure } from './figures.ts';
import { reportPage } from './page.ts';

export async function drawFigures(report: Pick<Report, 'studies' | 'isReconstructed'>): Promise<StudyFigure[]> {
  return report.studies.length > 0 ? (await import('./figures.ts')).figuresOf(report) : [];
}

/** By path within the report's folder. */
export async function reportFiles(report: Report): Promise<Map<string, string>> {
  const { ledger, parts, sheets, studies, isReconstructed } = report;
  const figures = await drawFigures(report);
  const files = new Map([['report.html', reportPage(report, figures)]]);
  if (ledger)
    files.set('ledger.json', `${JSON.stringify(ledger, null, 1)}\n`).set('ledger.csv', claimsCsv(ledger.claims));
  for (const part of parts) {
    files.set(`tables/${part.name}.csv`, partCsv(part));
    for (const sheet of part.sheets()) files.set(`tables/reconstructed-${sheet.name}.csv`, sheetCsv(sheet));
  }
  for (const sheet of sheets) files.set(`tables/${sheet.name}.csv`, sheetCsv(sheet));
  for (const { id, svg } of figures) files.set(`figures/${id}.svg`, svg);
  for (const { name, listings } of studies) {
    for (const [job, listing] of Object.entries(listings)) {
      files.set(`listings/${isReconstructed ? `reconstructed-${name}-` : ''}${job}.txt`, renderListing(listing));
    }
  }
  return files;
}
