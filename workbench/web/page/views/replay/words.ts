/** The ledger's headings in French, beside the library's English. Its remarks on single claims are in English only. */
import type { Verdict } from '../../../../study/replay/ledger.ts';
import type { ReplayPart } from '../../../embedded.ts';
import type { Words } from '../../words.ts';

export const VERDICTS_IN_FRENCH: Record<Verdict, readonly [name: string, meaning: string]> = {
  reproduced: ['reproduit', 'se déduit de données que la source imprime'],
  fitted: ['ajusté', 'la reconstitution a été faite pour s’y conformer : l’accord ne prouve rien'],
  predicted: ['prédit', 'tenu hors de l’ajustement, et dans l’étendue des reconstitutions fournies'],
  differs: ['divergent', 'ne se retrouve pas'],
  uncheckable: ['invérifiable', 'ses données ne sont pas imprimées'],
};

const SIZES = 'En ligne les seuils, en colonne les tailles. Une case est un nombre de classes.';

export const PARTS_IN_FRENCH: Readonly<Record<string, readonly [title: string, layout?: string]>> = {
  'II.2': ['Matrices de similarité (§II.2)', 'Les triangles inférieurs, fractions calculées.'],
  'II.3.1': ['Pointeurs et arbre (§II.3.1)'],
  'IV.6': ['Construction de l’arbre (§IV.6)'],
  matrices: ['Deux petites matrices (§V.3)'],
  'V.1': ['Caractéristiques générales'],
  'V.2': [
    'Mots-clés par fréquence',
    'En pourcentage des mots-clés employés. Ib et IIb sont complétées par le thésaurus.',
  ],
  'V.3': ['Composantes de la collection I', SIZES],
  'V.4': ['Cliques de la collection I', SIZES],
  'V.5': ['Composantes de la collection II', SIZES],
  'V.6': ['Cliques de la collection II', SIZES],
  'V.7': ['Composantes de la collection III', SIZES],
  'V.8': ['Cliques de la collection III', SIZES],
  'V.9': ['Classes de deux ou plus', 'c.m. : cliques maximales ; c.c. : composantes connexes.'],
  prose: ['Chiffres du texte (§V.1, §V.2)'],
  overlap: ['Recouvrement et fréquence (§V.3)'],
  dendrograms: ['Dendrogrammes (§V.4)'],
  questions: [
    'Les douze questions (§V.5)',
    'Corrélations. Colonne 2 : sans thésaurus. 3 et 4 : question complétée, aux poids 1 et 2. 5 : documents complétés. 6 : les deux.',
  ],
  tanimoto: ['La mesure de Tanimoto (§V.6)'],
  keywords: ['Mots-clés nommés dans le mémoire'],
  watson: ['Le livre de WATSON (chapitre VI)'],
};

export const verdictName = (verdict: Verdict, t: Words, count = 1): string =>
  t(verdict === 'differs' && count > 1 ? 'differ' : verdict, VERDICTS_IN_FRENCH[verdict][0] + (count > 1 ? 's' : ''));

export function partTitle(part: ReplayPart, t: Words): string {
  const english = part.heading;
  const [french = english] = PARTS_IN_FRENCH[part.name] ?? [];
  return t(english, english.startsWith('Table ') ? `Tableau ${part.name} : ${french}` : french);
}
