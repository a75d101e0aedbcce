export {
  type Claim,
  type ClaimValue,
  type Ledger,
  type LedgerSummary,
  type Verdict,
  verdictMeanings,
  verdicts,
} from './ledger.ts';
