import { type Ledger, ledgerOf, type Observation } from '../ledger.ts';
import { Figures, type PaperExample, rounded } from './figures.ts';

const TITLE = "The 2008 paper's worked example";
const NOTICE =
  "Computed by the indexer from the example's term lists and queries. The paper's ontology is lost: the one used " +
  'is a reconstruction, fitted to the printed distances. The paper carries two or three digits from step to step, ' +
  'and a value that needs that habit has a note.';

const FITTED_COLUMNS = ['components', 'distance', 'diameter'];

export function paperLedger(example: PaperExample): Ledger {
  const [exact, byHand] = [false, true].map((carriesDigits) => new Figures(example, carriesDigits));
  const observations = example.printed.map((value): Observation => {
    const { section, row, column, digits, reason } = value;
    const decimals = digits.split('.')[1]?.length ?? 0;
    const printed = Number(digits);
    const basis = FITTED_COLUMNS.includes(column) ? 'fitted' : 'printed';
    const claim = {
      table: section,
      where: `${row}: ${column}`,
      cell: [row, column],
      printed,
      decimals,
      basis,
      reason,
    } as const;
    const precise = exact.at(value);
    if (typeof precise !== 'number') return { ...claim, computed: precise };
    // The paper rounds, so a value that agrees only when cut short differs.
    const computed = rounded(precise, decimals);
    if (computed === printed) return { ...claim, computed };
    const carried = rounded(byHand.at(value) ?? precise, decimals);
    if (carried !== printed) return { ...claim, computed };
    return { ...claim, computed: carried, note: `From rounded operands; ${precise.toFixed(4)} at full precision.` };
  });
  return ledgerOf(TITLE, NOTICE, observations);
}
