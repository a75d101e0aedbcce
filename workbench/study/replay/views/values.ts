/** How a reader sees a claim's values, its verdict and what is said of it. */
import type { Words } from '../../../core/words.ts';
import type { Text } from '../../thesis/sheet.ts';
import { type Claim, type ClaimValue, decimalsOf, type Tally, type Verdict, verdicts } from '../ledger.ts';

interface VerdictWords {
  readonly inFrench: string;
  /** Follows a value in a grid, so that nothing is lost without colour. */
  readonly sign: string;
  readonly meaning: Text;
}

export const VERDICTS: Readonly<Record<Verdict, VerdictWords>> = {
  reproduced: {
    inFrench: 'reproduit',
    sign: '',
    meaning: ['comes out of inputs that the source prints', 'se déduit de données que la source imprime'],
  },
  fitted: {
    inFrench: 'ajusté',
    sign: '',
    meaning: [
      'the reconstruction was made to match it, so agreement is no evidence',
      'la reconstitution a été faite pour s’y conformer : l’accord ne prouve rien',
    ],
  },
  predicted: {
    inFrench: 'prédit',
    sign: '~',
    meaning: [
      'kept out of the fit, and inside the fits’ range, which chance mostly misses',
      'hors de l’ajustement, et dans l’étendue des reconstitutions, que le hasard manque le plus souvent',
    ],
  },
  compatible: {
    inFrench: 'compatible',
    sign: '=',
    meaning: [
      'inside that range too, but so is chance, or its cause was chosen afterwards',
      'dans cette étendue aussi, mais le hasard y tombe autant, ou sa cause a été choisie après coup',
    ],
  },
  differs: { inFrench: 'divergent', sign: '*', meaning: ['does not come out', 'ne se retrouve pas'] },
  uncheckable: {
    inFrench: 'invérifiable',
    sign: '?',
    meaning: ['its inputs are not printed', 'ses données ne sont pas imprimées'],
  },
};

export const verdictName = (verdict: Verdict, t: Words, count = 1): string =>
  t(verdict === 'differs' && count > 1 ? 'differ' : verdict, VERDICTS[verdict].inFrench + (count > 1 ? 's' : ''));

export const showTally = (tally: Tally, t: Words): string =>
  verdicts
    .filter((verdict) => tally[verdict] > 0)
    .map((verdict) => `${t.number(tally[verdict])} ${verdictName(verdict, t, tally[verdict])}`)
    .join(', ');

function showValue(value: ClaimValue | undefined, t: Words): string {
  if (typeof value === 'number') return String(value).replace('.', t('.', ','));
  if (value === 'yes' || value === 'no') return t(value, value === 'yes' ? 'oui' : 'non');
  return value === null ? '-' : (value ?? '');
}

export const showPrinted = ({ printed, printedAs }: Claim, t: Words): string => printedAs ?? showValue(printed, t);

/** The range over the fits, or else the computed value. A lone value or a correlation has a decimal more than was printed. */
export function showComputed({ printed, emended, computed, range, support }: Claim, t: Words): string {
  if (support !== undefined) return `${showValue(computed, t)} (${t.percent(support)})`;
  const values = range ?? (typeof computed === 'number' ? [computed] : []);
  if (values.length === 0) return showValue(computed, t);
  const printedDecimals = [printed, emended?.value].map((value) => (typeof value === 'number' ? decimalsOf(value) : 0));
  const isSmall = values.every((value) => Math.abs(value) < 1);
  const asPrinted = Math.max(isSmall ? 2 : 0, ...printedDecimals);
  const decimals = range && !isSmall ? Math.max(1, asPrinted) : Math.min(4, asPrinted + 1);
  return [...new Set(values.map((value) => showValue(Number(value.toFixed(decimals)), t)))].join(t(' to ', ' à '));
}

/** With the verdict on the emended value, if there is one. */
export function showVerdict({ verdict, emended, emendedVerdict = verdict }: Claim, t: Words): string {
  const second = emended && `${showValue(emended.value, t)}, ${verdictName(emendedVerdict, t)}`;
  return verdictName(verdict, t) + (second ? t(`; emended to ${second}`, ` ; corrigé en ${second}`) : '');
}

/** A claim in one line. */
export function showOutcome(claim: Claim, t: Words): string {
  const values = [
    `${t('printed', 'imprimé')} ${showPrinted(claim, t)}`,
    ...(claim.computed === undefined ? [] : [`${t('computed', 'calculé')} ${showComputed(claim, t)}`]),
    showVerdict(claim, t),
  ];
  return `${claim.where}${t(': ', ' : ')}${values.join(t(', ', ' ; '))}`;
}

/** Why a claim is emended, and why it does not agree. */
export function explanationsOf({ emended, reason, unexplained }: Claim, t: Words): string[] {
  const emendation =
    emended &&
    t(
      `Why it is emended (model-labelled; confidence ${emended.confidence}; a slip by ${emended.origin}): ${emended.reason}`,
      `Raison de la correction (étiquetée par un modèle ; confiance ${emended.confidence} ; origine de l’erreur : ${emended.origin}) : ${emended.reason}`,
    );
  return [emendation, unexplained ? t('Unexplained.', 'Inexpliqué.') : reason].filter((text) => text !== undefined);
}

export const showInferred = (inferred: string, t: Words): string =>
  t(`Inferred: ${inferred}`, `Déduit par nous : ${inferred}`);

export const remarksOn = (claim: Claim, t: Words): string[] => [
  ...explanationsOf(claim, t),
  ...(claim.note ? [claim.note] : []),
  ...(claim.inferred ? [showInferred(claim.inferred, t)] : []),
];
