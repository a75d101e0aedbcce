/** The names of the rows and columns of data/paper-2008/printed.tsv, which are its keys, as a reader sees them. */
import type { Words } from '../../../core/words.ts';

/** `#` stands for a digit. The paper's terms and symbols are not here, since they need no French. */
const IN_FRENCH: Readonly<Record<string, string>> = {
  'all terms': 'tous les termes',
  ontology: 'ontologie',
  queries: 'requêtes',
  'whole corpus': 'corpus entier',
  'ranking by count': 'classement par le compte',
  'ranking by tf.idf': 'classement par tf.idf',
  'ranking by ontology and queries': 'classement par l’ontologie et les requêtes',
  'ranking by Bayes': 'classement par Bayes',
  'P at level #': 'P au niveau #',
  'occurrences at level #': 'occurrences au niveau #',
  'sections at level #': 'sections au niveau #',
  'tf.idf at level #': 'tf.idf au niveau #',
  'mean P': 'P moyen',
  'by ontology': 'par l’ontologie',
  'with queries': 'avec les requêtes',
  components: 'composantes',
  diameter: 'diamètre',
  'mean arity': 'arité moyenne',
  number: 'nombre',
  'number in which synonyms swap': 'nombre où des synonymes s’échangent',
  'sibling pairs': 'couples de frères',
  'value across components': 'valeur entre composantes',
  'Q where R is #': 'Q pour R = #',
  'divisor of the scale': 'diviseur de l’échelle',
  'in document': 'dans le document',
  'in queries': 'dans les requêtes',
  'share of document': 'part du document',
  'share of queries': 'part des requêtes',
  'P(pair)': 'P(couple)',
  'P(term)': 'P(terme)',
  'Q × mean': 'Q × moyenne',
  correct: 'corrects',
  count: 'compte',
  'group #': 'groupe #',
  pairs: 'couples',
  selected: 'retenus',
  terms: 'termes',
  'rate %': 'taux en %',
  'rate % by count': 'taux en % par le compte',
  'rate % by tf.idf': 'taux en % par tf.idf',
  'rate % by ontology and queries': 'taux en % par l’ontologie et les requêtes',
  'rate % by Bayes': 'taux en % par Bayes',
};

export function paperLabel(key: string, t: Words): string {
  const inFrench = IN_FRENCH[key.replace(/\d/, '#')]?.replace('#', /\d/.exec(key)?.[0] ?? '');
  return t(key, inFrench ?? key.replace(' given ', ' sachant '));
}
