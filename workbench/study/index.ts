export { searchAnomaly } from './reconstruct/anomaly.ts';
export * from './reconstruct/index.ts';
export { allShippedReconstructions } from './reconstruct/shipped.node.ts';
export { type CatalogueStudyOptions, studyCatalogue } from './replay/catalogue-study.ts';
export { type Reconstructions, type ReplayOptions, replayThesis, type ThesisReplay } from './replay/chapter/replay.ts';
export {
  type Claim,
  type ClaimValue,
  type Ledger,
  type LedgerSummary,
  type Verdict,
  verdictMeanings,
  verdicts,
} from './replay/ledger.ts';
export { replayPaper } from './replay/paper/replay.node.ts';
export { type Findings, type Report, reportOfFindings, reportOfLedger, reportOfThesis } from './replay/report.ts';
export { measureSensitivity } from './replay/sensitivity.ts';
export type { Sheet } from './replay/sheet.ts';
export type { StudyFigure } from './replay/views/figures.ts';
export { drawFigures, reportFiles } from './replay/views/files.ts';
export { saveReport } from './replay/views/folder.node.ts';
