/** What every form of `essaim replay` hands to the terminal, the CSV files and the HTML page. */

import type { Study } from '../thesis/study.ts';
import { type Part, THESIS_PARTS } from './chapter/parts.ts';
import { principalFits, sheetsOfPart, type ThesisReplay } from './chapter/replay.ts';
import { type Claim, claimsByTable, type Ledger } from './ledger.ts';
import type { Sheet } from './sheet.ts';

export interface ReportPart extends Part {
  readonly name: string;
  readonly claims: readonly Claim[];
  /** False for a worked example, whose inputs are printed. */
  readonly isReconstructed: boolean;
  /** Computed only when they are shown. */
  readonly sheets: () => readonly Sheet[];
}

export interface Report {
  readonly title: string;
  readonly notice: string;
  readonly ledger?: Ledger;
  readonly parts: readonly ReportPart[];
  /** Tables that belong to no part of a ledger. */
  readonly sheets: readonly Sheet[];
  /** What the figures and the listings come from. */
  readonly studies: readonly Study[];
  readonly isReconstructed: boolean;
}

export type Findings = Pick<Report, 'title' | 'notice' | 'sheets'>;

export function reportOfFindings(findings: Findings, studies: readonly Study[] = []): Report {
  return { ...findings, parts: [], studies, isReconstructed: false };
}

export function reportOfLedger(ledger: Ledger): Report {
  const parts = [...claimsByTable(ledger.claims)].map(([name, claims]) => ({
    name,
    title: '',
    asList: true,
    claims,
    isReconstructed: false,
    sheets: () => [],
  }));
  return { ...reportOfFindings({ title: ledger.title, notice: ledger.notice, sheets: [] }), ledger, parts };
}

export function reportOfThesis(replay: ThesisReplay): Report {
  const report = reportOfLedger(replay.ledger);
  const parts = report.parts.map((part) => ({
    ...part,
    ...THESIS_PARTS[part.name],
    asList: false,
    isReconstructed: part.claims.some(({ basis }) => basis !== 'printed'),
    sheets: () => sheetsOfPart(replay, part.name),
  }));
  return { ...report, parts, studies: principalFits(replay), isReconstructed: true };
}

export const headingOf = ({ name, title }: ReportPart): string =>
  /^V\.\d$/.test(name) ? `Table ${name}: ${title}` : title || `Section ${name}`;
