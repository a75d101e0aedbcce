export { searchAnomaly } from './anomaly.ts';
export { type CatalogueStudyOptions, studyCatalogue } from './catalogue-study.ts';
export { type Reconstructions, type ReplayOptions, replayThesis, type ThesisReplay } from './chapter/replay.ts';
export {
  type Claim,
  type ClaimValue,
  type Ledger,
  type LedgerSummary,
  type Verdict,
  verdictMeanings,
  verdicts,
} from './ledger.ts';
export { replayPaper } from './paper/replay.node.ts';
export * from './reconstruction/index.ts';
export { type Findings, type Report, reportOfFindings, reportOfLedger, reportOfThesis } from './report.ts';
export { measureSensitivity } from './sensitivity.ts';
export type { Sheet } from './sheet.ts';
export { allShippedReconstructions } from './shipped.node.ts';
export type { StudyFigure } from './views/figures.ts';
export { drawFigures, reportFiles } from './views/files.ts';
export { saveReport } from './views/folder.node.ts';
