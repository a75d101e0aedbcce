import { type Message, messages, say } from '../../core/message.ts';
import type { Words } from '../../core/words.ts';

/** A row of a table, or a line of another file. */
export type Place = { row: number } | { line: number };

const placeIn = (t: Words, place: Place): string =>
  'row' in place ? t(`Row ${place.row}`, `Rangée ${place.row}`) : t(`Line ${place.line}`, `Ligne ${place.line}`);

export const EVALUATION = messages('evaluation', {
  notQuery: (t, { line, text }: { line: number; text: string }) =>
    t(
      `Line ${line}: ${t.quote(text)} is not a query. Start the file with the header "id,query", or give each line an id, a tab and the query.`,
      `Ligne ${line} : ${t.quote(text)} n’est pas une requête. Commencez le fichier par l’en-tête « id,query », ou donnez à chaque ligne un identifiant, une tabulation et la requête.`,
    ),
  queryWithoutId: (t, { row }: { row: number }) =>
    t(`Row ${row}: the query has no id.`, `Rangée ${row} : la requête n’a pas d’identifiant.`),
  noQuery: (t) => t('The file holds no query.', 'Le fichier ne contient aucune requête.'),
  queryTwice: (t, { id }: { id: string }) =>
    t(`Query ${t.quote(id)} is given twice.`, `La requête ${t.quote(id)} figure deux fois.`),

  notJudgement: (t, { line, text }: { line: number; text: string }) =>
    t(
      `Line ${line}: ${t.quote(text)} is not a judgement like the others. Write "query document" or "query 0 document grade" on every line, or start the file with the header "query,document,relevance".`,
      `Ligne ${line} : ${t.quote(text)} n’est pas un jugement comme les autres. Écrivez « requête document » ou « requête 0 document note » sur chaque ligne, ou commencez par l’en-tête « query,document,relevance ».`,
    ),
  badGrade: (t, { place, grade }: { place: Place; grade: string }) =>
    t(
      `${placeIn(t, place)}: the relevance ${t.quote(grade)} is neither a number, nor yes or no.`,
      `${placeIn(t, place)} : la pertinence ${t.quote(grade)} n’est ni un nombre, ni oui, ni non.`,
    ),
  maybeGrades: (t, { heading }: { heading: string }) =>
    t(
      `The column ${t.quote(heading)} may hold grades. Head it "relevance" if it does, and remove it if not.`,
      `La colonne ${t.quote(heading)} contient peut-être des notes. Intitulez-la « pertinence » si c’est le cas, et ôtez-la sinon.`,
    ),
  halfJudgement: (t, { place }: { place: Place }) =>
    t(
      `${placeIn(t, place)}: a judgement needs a query and a document.`,
      `${placeIn(t, place)} : un jugement demande une requête et un document.`,
    ),
  noneRelevant: (t) => t('No document is judged relevant.', 'Aucun document n’est jugé pertinent.'),

  byPosition: (t, { count }: { count: number }) =>
    t(
      `The judgements number the queries 1 to ${count} and the queries' own ids differ, so they are paired by position.`,
      `Les jugements numérotent les requêtes de 1 à ${count}, et celles-ci ont d’autres identifiants : elles sont appariées par leur rang.`,
    ),
  strayQuery: (t, { id }: { id: string }) =>
    t(
      `The judgements name a query ${t.quote(id)} that the queries lack. Add ${t.option('queryNumbers', 'id')} to pass over such judgements, or ${t.option('queryNumbers', 'position')} if they count queries by their place in the file.`,
      `Les jugements citent une requête ${t.quote(id)} qui manque. Ajoutez ${t.option('queryNumbers', 'id')} pour les ignorer, ou ${t.option('queryNumbers', 'position')} s’ils comptent les requêtes par leur rang dans le fichier.`,
    ),
  sharedId: (t, { id }: { id: string }) =>
    t(
      `The judgements name the document ${t.quote(id)}, and several in the catalogue have that id. Give each its own.`,
      `Les jugements citent le document ${t.quote(id)}, or plusieurs ont cet identifiant dans le catalogue. Donnez à chacun le sien.`,
    ),
  noneJudged: (t) =>
    t('No query has a document that is judged relevant.', 'Aucune requête n’a de document jugé pertinent.'),
  noneInCatalogue: (t, { judged, first }: { judged: string; first: string }) =>
    t(
      `No judged document, such as ${t.quote(judged)}, is in the catalogue, whose first is ${t.quote(first)}.`,
      `Aucun document jugé, tel ${t.quote(judged)}, n’est dans le catalogue, dont le premier est ${t.quote(first)}.`,
    ),
  noKeywordAsked: (t) =>
    t(
      `No query holds a keyword of the catalogue. For queries that are sentences, add ${t.option('terms', 'text')}.`,
      `Aucune requête ne contient un mot-clé du catalogue. Si ce sont des phrases, ajoutez ${t.option('terms', 'text')}.`,
    ),
  unjudged: (t, { count }: { count: number }) =>
    t(
      `Left out ${t.count(count, 'query|queries', 'requête')} without a relevant document.`,
      `Hors mesure : ${t.count(count, 'query|queries', 'requête')} sans document pertinent.`,
    ),
  absent: (t, { count, example }: { count: number; example: string }) =>
    t(
      `Counted as missed: ${t.count(count, 'relevant document', 'document pertinent')} that the catalogue lacks, such as ${t.quote(example)}.`,
      `Manque au catalogue, et compte comme silence : ${t.count(count, 'relevant document', 'document pertinent')}, dont ${t.quote(example)}.`,
    ),
  withoutKeywords: (t, { count }: { count: number }) =>
    t(
      `The thesis's systems cannot find ${t.count(count, 'document', 'document')} without keywords.`,
      `Les systèmes du mémoire ne peuvent trouver ${t.count(count, 'document', 'document')} sans mot-clé.`,
    ),
  unknownKeywords: (t, { count, first }: { count: number; first: Message }) =>
    t(
      `The thesis's systems pass over ${t.count(count, 'unknown keyword', 'mot-clé inconnu')} in the queries. ${say(first, t)}`,
      `Les systèmes du mémoire ignorent ${t.count(count, 'unknown keyword', 'mot-clé inconnu')} dans les requêtes. ${say(first, t)}`,
    ),

  notMeasured: (t, { name, cause }: { name: string; cause: Message }) =>
    t(`${name} was not measured. ${say(cause, t)}`, `${name} n’a pas été mesuré. ${say(cause, t)}`),
  tunedOnThese: (t) =>
    t(
      `The methods' settings were chosen on these same queries, so their gains are too high. Try them on others with ${t.option('settings')}.`,
      `Les réglages des méthodes ont été choisis sur ces mêmes requêtes : leurs gains sont donc surestimés. Essayez-les sur d’autres avec ${t.option('settings')}.`,
    ),
  notSettings: (t) =>
    t(
      `This is not the settings.json that ${t.option('tune', true)} writes.`,
      `Ce n’est pas le fichier settings.json qu’écrit ${t.option('tune', true)}.`,
    ),
  badSetting: (t, { method, name }: { method: string; name?: string }) =>
    t(
      `The settings of ${t.quote(method)} cannot be used${name ? `: ${t.quote(name)} is wrong` : ''}.`,
      `Les réglages de ${t.quote(method)} sont inutilisables${name ? ` : ${t.quote(name)} est erroné` : ''}.`,
    ),
  laterSettings: (t) =>
    t(
      'These settings come from a later release of essaim.',
      'Ces réglages viennent d’une version ultérieure d’essaim.',
    ),

  wantedTest: (t) =>
    t('a test collection, as loadTestCollection gives', 'une collection de test, comme en donne loadTestCollection'),
  wantedTuned: (t) => t('settings, as tuneRetrieval gives', 'des réglages, comme en donne tuneRetrieval'),
  wantedEvaluation: (t) =>
    t('an evaluation, as evaluateRetrieval gives', 'une évaluation, comme en donne evaluateRetrieval'),
});
