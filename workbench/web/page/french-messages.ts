/** The library's messages in French. In a pattern, `{}` is any text, `{#}` a number, and `{~}` a phrase to translate. */
import type { Pair } from './words.ts';

const PHRASES: readonly Pair[] = [
  ['keywords', 'mots-clés'],
  ['documents', 'documents'],
  ['{#} keyword', '{0} mot-clé'],
  ['{#} keywords', '{0} mots-clés'],
  ['{#} term', '{0} terme'],
  ['{#} terms', '{0} termes'],
  ['{#} document', '{0} document'],
  ['{#} documents', '{0} documents'],
  ['{#} row', '{0} ligne'],
  ['{#} rows', '{0} lignes'],
  ['the printer', 'l’imprimante'],
  ['the card reader', 'le lecteur de cartes'],
  ['The severity {}', 'La sévérité {0}'],
  ['The cutoff', 'Le seuil'],
  ['a field after the end mark', 'une zone après la marque de fin'],
  ['the first cutoff', 'le premier seuil'],
  ['the document number', 'le numéro du document'],
  ['the question number', 'le numéro de la question'],
  ['keyword number {#}', 'le numéro de mot-clé {0}'],
  ['keyword {#}', 'le mot-clé {0}'],
  ['title {#}', 'le titre {0}'],
  ['keyword {#} of {#}', 'le mot-clé {0} sur {1}'],
  ['title {#} of {#}', 'le titre {0} sur {1}'],
  ['the unit numbers of {}', 'les numéros d’unité de {0}'],
  ['a document, or the -1 that ends the documents', 'un document, ou le -1 qui clôt les documents'],
  ['a question, or the -1 that ends the questions', 'une question, ou le -1 qui clôt les questions'],
  ['{} and {}', '{0} et {1}'],
];

// biome-ignore format: a table
const DECK_FAULTS: readonly Pair[] = [
  ['card {#}, column {#}: {~}', 'carte {0}, colonne {1} : {2}'],
  ['card {#}, columns {#}-{#}: {~}', 'carte {0}, colonnes {1}-{2} : {3}'],
  ['{~} (after the documents end, each card is a cutoff)', '{0} (après la fin des documents, chaque carte est un seuil)'],
  ['{~} (NBDOC is {#}, so the titles have ended)', '{0} (NBDOC vaut {1} : les titres sont donc finis)'],
  ['{~} (if this is a question, correct NBQUES on card 1)', '{0} (si c’est une question, corrigez NBQUES sur la carte 1)'],
  ['the card is empty, and should hold {~}', 'la carte est vierge, et devrait porter {0}'],
  ["title {#} looks like a document's card: a title is missing, or NBDOC is too high", 'le titre {0} ressemble à une carte de document : il manque un titre, ou NBDOC est trop grand'],
  ['IPTCOS is 2, but NDISK 3 has written over the similarities; compute them again with 1', 'IPTCOS vaut 2, mais NDISK 3 a écrasé les similarités ; recalculez-les avec 1'],
  ['and more faults follow', 'et d’autres fautes suivent'],
  ['the deck is cut short: this card should hold {~}', 'le paquet est tronqué : cette carte devrait porter {0}'],
  ['"{}" cannot be punched, for EBCDIC lacks it', '« {0} » ne peut être perforé, car l’EBCDIC ne le connaît pas'],
  ['a card has only 80 columns', 'une carte n’a que 80 colonnes'],
  ['"{}" stands after the last field, {~}, and would be ignored', '« {0} » suit la dernière zone, {1}, et serait ignoré'],
  ['{~} holds a tab; line the fields up with blanks', '{0} contient une tabulation ; alignez les zones avec des blancs'],
  ['{~} is "{}", which is not a whole number', '{0} vaut « {1} », qui n’est pas un nombre entier'],
  ['{~} is "{}", which is not a number', '{0} vaut « {1} », qui n’est pas un nombre'],
  ['{~} is "{}", which is not a number; punch a point, not a comma', '{0} vaut « {1} », qui n’est pas un nombre ; perforez un point, et non une virgule'],
  ['{~} is "{}", which is read as {}, for a blank is a zero; punch its decimal point', '{0} vaut « {1} », qui se lit {2}, car un blanc est un zéro ; perforez son point décimal'],
  ['{~} is "{}", which is read as {}, for a blank is a zero; right-justify it', '{0} vaut « {1} », qui se lit {2}, car un blanc est un zéro ; cadrez-le à droite'],
  ['{} is {}, and must be from {#} to {#} {~}', '{0} vaut {1}, et doit aller de {2} à {3} {4}'],
  ['{} is {}, and must be from {#} to {#}', '{0} vaut {1}, et doit aller de {2} à {3}'],
  ['unit {#} is given twice: to {} and to {~}', 'l’unité {0} sert deux fois : pour {1} et pour {2}'],
  ['keyword {#} is out of range: NBTERM is {#}', 'le mot-clé {0} est hors limites : NBTERM vaut {1}'],
  ['keyword {#} follows an empty field, where the program stops reading', 'le mot-clé {0} suit une zone vide, où le programme cesse de lire'],
  ['keyword {#} stands twice on document {#}', 'le mot-clé {0} figure deux fois sur le document {1}'],
  ['document {#} is out of range: NBDOC is {#}', 'le document {0} est hors limites : NBDOC vaut {1}'],
  ['document {#} is out of order: it follows {#}, and RWDATA has left its block of {#}', 'le document {0} est mal placé : il suit le {1}, et RWDATA a quitté son bloc de {2}'],
  ['an empty card here is a cutoff of 0; punch the 0 if that is meant', 'une carte vierge vaut ici un seuil de 0 ; perforez le 0 si c’est voulu'],
  ['an empty card ends the documents here, too soon; remove it, or punch -1 if that is meant', 'une carte vierge clôt ici les documents, trop tôt ; retirez-la, ou perforez -1 si c’est voulu'],
  ['an empty card here is a question with no keyword; remove it, or number it', 'une carte vierge est ici une question sans mot-clé ; retirez-la, ou numérotez-la'],
  ['an empty card here is a weight of 0; remove it, or punch the 0', 'une carte vierge vaut ici un poids de 0 ; retirez-la, ou perforez le 0'],
  ['a weight is expected here: once NBQUES questions are read, no negative number follows', 'un poids est attendu ici : après NBQUES questions, aucun nombre négatif ne suit'],
  ['NPARAM is {#}, and a halfword holds {#} at most', 'NPARAM vaut {0}, et un demi-mot contient {1} au plus'],
  ['a 26th question would spill into the first; end the batch with -1 and give the weight again', 'une 26e question déborderait sur la première ; closez le lot par -1 et redonnez le poids'],
  ["with a weight of {#}, this question's correlations can overflow a word", 'avec un poids de {0}, les corrélations de cette question peuvent déborder d’un mot'],
  ['{} is {#}, but ASTER filled the pack from another deck, of {~}', '{0} vaut {1}, mais ASTER a rempli le disque avec un autre paquet, de {2}'],
  ['keyword {#} is "{}", but ASTER filled the pack from another deck, where it is "{}"', 'le mot-clé {0} est « {1} », mais ASTER a rempli le disque avec un autre paquet, où il est « {2} »'],
];

// biome-ignore format: a table
const CATALOGUES: readonly Pair[] = [
  ['The file is empty.', 'Le fichier est vide.'],
  ['This is not a text file. From a spreadsheet, save it as "CSV UTF-8"; unpack an archive first.', 'Ce n’est pas un fichier texte. Depuis un tableur, enregistrez-le en « CSV UTF-8 » ; décompressez d’abord une archive.'],
  ['The file holds {#} MB, and the limit is {#} MB. Export fewer columns or rows.', 'Le fichier fait {0} Mo, et la limite est de {1} Mo. Exportez moins de colonnes ou de lignes.'],
  ['There is a header, and no document below it.', 'Il y a un en-tête, et aucun document dessous.'],
  ['There is no column of keywords. The header reads {}. A catalogue starts with {}', 'Il n’y a pas de colonne de mots-clés. L’en-tête porte {0}. Un catalogue commence par une ligne telle que « titre,mots-clés ». Désignez une autre colonne par --keywords-column, ou tirez les termes des titres et des résumés par --terms text.'],
  ['There is no column of categories. The header reads {}. Name one with {}', 'Il n’y a pas de colonne de catégories. L’en-tête porte {0}. Désignez-en une par {1}'],
  ['There is no column of titles or abstracts. The header reads {}. Name one with {}', 'Il n’y a pas de colonne de titres ni de résumés. L’en-tête porte {0}. Désignez-en une par {1}'],
  ['There is no column "{}". The header reads {}', 'Il n’y a pas de colonne « {0} ». L’en-tête porte {1}'],
  ['Row {#} has more cells than the header. Put quotation marks round any cell that holds {}', 'La ligne {0} a plus de cellules que l’en-tête. Mettez entre guillemets toute cellule qui contient {1}'],
  ['Row {#}: a cell opens with a quotation mark and does not close with one.{}', 'Ligne {0} : une cellule s’ouvre par un guillemet et ne se ferme pas. Mettez toute la cellule entre guillemets, et doublez ceux qu’elle contient.'],
  ['No document has a keyword.', 'Aucun document n’a de mot-clé.'],
  ['No document is in category {}. The largest are {}', 'Aucun document n’est dans la catégorie {0}. Les plus grandes sont {1}'],
  ['No keyword is in {#} documents. Lower --min-frequency.', 'Aucun mot-clé ne figure dans {0} documents. Abaissez --min-frequency.'],
  ['Left out {~} without {~}; kept {~}.', 'Laissé de côté : {0} sans {1}. Gardé : {2}.'],
  ['Left out {~} in fewer than {#} documents, and {~} with no other.', 'Laissé de côté : {0} figurant dans moins de {1} documents, et {2} sans autre mot-clé.'],
  ['Left out {~} in fewer than {#} documents.', 'Laissé de côté : {0} figurant dans moins de {1} documents.'],
  ['Every document has one keyword.{}', 'Chaque document n’a qu’un mot-clé. Un document tient sur une ligne, avec des points-virgules ou des virgules entre ses mots-clés.'],
  ['No column is headed "title", so documents go by number. --title-column names one.', 'Aucune colonne ne s’appelle « titre » : les documents vont par numéro. --title-column en désigne une.'],
  ['Keywords come from {}. --keywords-column chooses among them.', 'Les mots-clés viennent de {0}. --keywords-column choisit parmi elles.'],
  ['Keywords are separated by {} here, so "{}" is one keyword{}', 'La virgule ne sépare pas ici les mots-clés : « {1} » en est un seul. --keyword-separator choisit un autre signe.'],
  ['Cells past the last heading are read as keywords ({~}).', 'Les cellules au-delà du dernier en-tête sont lues comme des mots-clés ({0}).'],
  ['No record has keywords (.K), so terms are taken from titles and abstracts.', 'Aucune notice n’a de mots-clés (.K) : les termes sont tirés des titres et des résumés.'],
  ['"{}" is not a keyword of this catalogue. The nearest: {}', '« {0} » n’est pas un mot-clé de ce catalogue. Les plus proches : {1}'],
];

// biome-ignore format: a table
const JOBS: readonly Pair[] = [
  ['The catalogue has {~} and {~}, and the 1975 programs hold {#} and {#}.', 'Le catalogue a {0} et {1}, et les programmes de 1975 en tiennent {2} et {3}.'],
  ['Choose a part with --category or --min-frequency, or use {}', 'Choisissez-en une partie par --category ou --min-frequency, ou prenez « essaim thesaurus » et « essaim ask », qui acceptent toute taille.'],
  ['At cutoff {} the largest class has {#} keywords, and CLIMAX visits every subset of every class: the job is past its limit of {#} steps.', 'Au seuil {0}, la plus grande classe a {1} mots-clés, et CLIMAX parcourt chaque partie de chaque classe : le travail dépasse sa limite de {2} pas.'],
  ['At cutoff {} there are more than {#} classes, which is all that CLIMAX can count. The largest so far has {#} keywords.', 'Au seuil {0}, il y a plus de {1} classes, et CLIMAX ne sait pas en compter davantage. La plus grande jusqu’ici a {2} mots-clés.'],
  ['Raise the cutoff, or use "essaim thesaurus"{}', 'Relevez le seuil, ou prenez « essaim thesaurus », qui trouve vite les mêmes classes.'],
  ['SEARCH needs two documents or more.', 'SEARCH demande au moins deux documents.'],
  ['{~} is {}, which does not fit the five columns of its card, with their point.', '{0} vaut {1}, ce qui ne tient pas, avec son point, dans les cinq colonnes de sa carte.'],
  ["The weight is too high for the machine's words: {#} at most.", 'Le poids est trop grand pour les mots de la machine : {0} au plus.'],
  ['Question {#} has {#} keywords, and its card holds {#}.', 'La question {0} a {1} mots-clés, et sa carte en tient {2}.'],
  ['The thesis does not print its three collections. These are reconstructions, made to match its tables. Ranges are over {#}, {#} and {#} fits of collections I, II and III. The thesaurus’s cutoff, {}, and SEARCH’s severities are assumptions.', 'Le mémoire n’imprime pas ses trois collections. Celles-ci sont des reconstitutions, ajustées à ses tableaux. Les étendues portent sur {0}, {1} et {2} ajustements des collections I, II et III. Le seuil du thésaurus, {3}, et les sévérités de SEARCH sont des hypothèses.'],
  ['Reading the catalogue', 'Lecture du catalogue'],
  ['Numbering the keywords', 'Numérotation des mots-clés'],
  ['COSINE, similarities', 'COSINE, similarités'],
  ['CLIMAX, cliques', 'CLIMAX, cliques'],
  ['SLINK, dendrogram', 'SLINK, dendrogramme'],
  ['BSTRA, questions', 'BSTRA, questions'],
  ['Counting classes', 'Décompte des classes'],
  ['Drawing the graph', 'Tracé du graphe'],
  ['Mending the defects one by one', 'Correction des défauts un à un'],
];

type Rule = readonly [pattern: RegExp, holes: readonly string[], french: string];

const HOLE = /(\{[#~]?\})/;
const LONGEST_MESSAGE = 1000;

function ruleOf([english, french]: Pair): Rule {
  const pieces = english.split(HOLE);
  const source = pieces.map((piece, index) => {
    if (index % 2 === 0) return piece.replace(/[.()]/g, '\\$&');
    return piece === '{#}' ? '(-?\\d+(?:,\\d{3})*)' : '(.*?)';
  });
  return [new RegExp(`^${source.join('')}$`), pieces.filter((_, index) => index % 2 === 1), french];
}

const SENTENCE_RULES = [...DECK_FAULTS, ...CATALOGUES, ...JOBS].map(ruleOf);
const ALL_RULES = [...SENTENCE_RULES, ...PHRASES.map(ruleOf)];

function translate(english: string, rules: readonly Rule[]): string | undefined {
  for (const [pattern, holes, french] of rules) {
    const filled = pattern.exec(english)?.slice(1);
    if (!filled) continue;
    return french.replace(/\{(\d)\}/g, (_, index: number) => {
      if (holes[index] === '{#}') return filled[index].replaceAll(',', '\u00a0');
      return (holes[index] === '{~}' && translate(filled[index], ALL_RULES)) || filled[index];
    });
  }
  return undefined;
}

/** Undefined for a line that is not known. */
export function inFrench(line: string): string | undefined {
  return line.length > LONGEST_MESSAGE ? undefined : translate(line, SENTENCE_RULES);
}
