import type { Words } from '../../../core/words.ts';
import { claimId, judge, type Ledger, type Observation, summarise } from '../ledger.ts';
import { PAPER } from '../options.ts';
import { version } from '../run.ts';
import { Figures, type PaperExample, type PrintedValue, rounded } from './figures.ts';
import { paperLabel } from './labels.ts';

const FITTED_COLUMNS = ['components', 'distance', 'diameter'];

/** Where section 4.2's column P0 has moved, what the OCR text has in the row. */
const BEFORE_REALIGNING: Readonly<Record<string, string>> = {
  deux: '0,35',
  'syndrome principal': '4',
  'syndrome phalloïdien': '0,354',
  'syndrome orellanien': '0,25',
  amanite: '',
  espèce: '0,354',
  'amanita phalloides': '0,25',
};

function realignment({ row, column }: PrintedValue, t: Words): string | undefined {
  const found = column === 'P at level 0' ? BEFORE_REALIGNING[row] : undefined;
  if (found === undefined) return undefined;
  return t(
    `The OCR text has ${found ? t.quote(found) : 'nothing'} in this row. One 0.354 wraps over two rows and pushes the column down, so we realigned it.`,
    `Le texte OCR ${found ? `a ${t.quote(found)}` : 'n’a rien'} dans cette ligne. Un 0,354 déborde sur deux lignes et décale la colonne, que nous avons réalignée.`,
  );
}

export function paperLedger(example: PaperExample, t: Words): Ledger {
  const [exact, byHand] = [false, true].map((carriesDigits) => new Figures(example, carriesDigits));
  const observations = example.printed.map((value): Observation => {
    const { section, digits, reason } = value;
    const [row, column] = [value.row, value.column].map((key) => paperLabel(key, t));
    const decimals = digits.split('.')[1]?.length ?? 0;
    const printed = Number(digits);
    const claim = {
      id: claimId([PAPER, section, value.row, value.column]),
      table: section,
      section,
      where: t(`${row}: ${column}`, `${row} : ${column}`),
      cell: [row, column],
      printed,
      inferred: realignment(value, t),
      decimals,
      basis: FITTED_COLUMNS.includes(value.column) ? 'fitted' : 'printed',
      reason: reason && t(...reason),
    } as const;
    const precise = exact.at(value);
    if (typeof precise !== 'number') return { ...claim, computed: precise };
    // The paper rounds, so a value that agrees only when cut short differs.
    const computed = rounded(precise, decimals);
    if (computed === printed) return { ...claim, computed };
    const carried = rounded(byHand.at(value) ?? precise, decimals);
    if (carried !== printed) return { ...claim, computed };
    const full = t.number(precise, 4);
    const note = t(
      `From rounded operands; ${full} at full precision.`,
      `À partir d’opérandes arrondis ; ${full} en pleine précision.`,
    );
    return { ...claim, computed: carried, note };
  });
  const claims = observations.map((observation) => judge(observation, t));
  return {
    title: t('The 2008 paper’s worked example', 'L’exemple de l’article de 2008'),
    notice: t(
      'Computed by the indexer from the example’s term lists and queries. The paper’s ontology is not in its OCR text: the one used is a reconstruction, fitted to the printed distances. The paper carries two or three digits from step to step, and a value that needs that habit has a note.',
      'Calculé par l’indexeur sur les listes de termes et les requêtes de l’exemple. L’ontologie de l’article manque à son texte OCR : celle-ci est une reconstitution, ajustée aux distances imprimées. L’article reporte deux ou trois chiffres d’une étape à l’autre, et une valeur qui en dépend porte une note.',
    ),
    run: { version, options: { language: t.language }, checksums: example.checksums },
    summary: summarise(claims),
    findings: {},
    claims,
  };
}
