/** What the check of a deck says. */
import { type Message, messages, say } from '../../core/message.ts';

type Numbered = { number: number };
type OneOf = Numbered & { count: number };
type Found = { field: Message; text: string };
type Misread = Found & { value: number };

/** The fields of a card. */
export const FIELD = messages('field', {
  variable: (t, { name }: { name: string }) => t(name, name),
  keyword: (t, { number }: Numbered) => t(`keyword ${number}`, `le mot-clé ${number}`),
  title: (t, { number }: Numbered) => t(`title ${number}`, `le titre ${number}`),
  keywordNumber: (t, { number }: Numbered) => t(`keyword number ${number}`, `le numéro de mot-clé ${number}`),
  documentNumber: (t) => t('the document number', 'le numéro du document'),
  questionNumber: (t) => t('the question number', 'le numéro de la question'),
  afterEnd: (t) => t('a field after the end mark', 'une zone après la marque de fin'),
});

/** What the next card should hold. */
export const EXPECTED = messages('expected', {
  variables: (t, { names }: { names: readonly string[] }) => t(t.list(names), t.list(names)),
  units: (t, { count }: { count: number }) =>
    t(`the unit numbers of NFICH1-${count}`, `les numéros d’unité de NFICH1-${count}`),
  cutoff: (t) => t('the first cutoff', 'le premier seuil'),
  keyword: (t, { number, count }: OneOf) => t(`keyword ${number} of ${count}`, `le mot-clé ${number} sur ${count}`),
  title: (t, { number, count }: OneOf) => t(`title ${number} of ${count}`, `le titre ${number} sur ${count}`),
  document: (t) => t('a document, or the -1 that ends the documents', 'un document, ou le -1 qui clôt les documents'),
  question: (t) => t('a question, or the -1 that ends the questions', 'une question, ou le -1 qui clôt les questions'),
});

/** Why a card is read as a kind that it may not have been meant for. */
export const HINT = messages('hint', {
  cutoff: (t) =>
    t('after the documents end, each card is a cutoff', 'après la fin des documents, chaque carte est un seuil'),
  document: (t, { count }: { count: number }) =>
    t(`NBDOC is ${count}, so the titles have ended`, `NBDOC vaut ${count} : les titres sont donc finis`),
  weight: (t) =>
    t('if this is a question, correct NBQUES on card 1', 'si c’est une question, corrigez NBQUES sur la carte 1'),
});

/** The causes of a fault. */
export const CAUSE = messages('cause', {
  hinted: (t, { cause, hint }: { cause: Message; hint: Message }) =>
    t(`${say(cause, t)} (${say(hint, t)})`, `${say(cause, t)} (${say(hint, t)})`),
  cutShort: (t, { expected }: { expected: Message }) =>
    t(
      `the deck is cut short: this card should hold ${say(expected, t)}`,
      `le paquet est tronqué : cette carte devrait porter ${say(expected, t)}`,
    ),
  emptyCard: (t, { expected }: { expected: Message }) =>
    t(
      `the card is empty, and should hold ${say(expected, t)}`,
      `la carte est vierge, et devrait porter ${say(expected, t)}`,
    ),
  notEbcdic: (t, { character }: { character: string }) =>
    t(
      `"${character}" cannot be punched, for EBCDIC lacks it`,
      `« ${character} » ne peut être perforé, car l’EBCDIC ne le connaît pas`,
    ),
  tooLong: (t) => t('a card has only 80 columns', 'une carte n’a que 80 colonnes'),
  ignored: (t, { field, text }: Found) =>
    t(
      `"${text}" stands after the last field, ${say(field, t)}, and would be ignored`,
      `« ${text} » suit la dernière zone, ${say(field, t)}, et serait ignoré`,
    ),
  tab: (t, { field }: { field: Message }) =>
    t(
      `${say(field, t)} holds a tab; line the fields up with blanks`,
      `${say(field, t)} contient une tabulation ; alignez les zones avec des blancs`,
    ),
  notWhole: (t, { field, text }: Found) =>
    t(
      `${say(field, t)} is "${text}", which is not a whole number`,
      `${say(field, t)} vaut « ${text} », qui n’est pas un nombre entier`,
    ),
  notNumber: (t, { field, text }: Found) =>
    t(
      `${say(field, t)} is "${text}", which is not a number${text.includes(',') ? '; punch a point, not a comma' : ''}`,
      `${say(field, t)} vaut « ${text} », qui n’est pas un nombre${text.includes(',') ? ' ; perforez un point, et non une virgule' : ''}`,
    ),
  notJustified: (t, { field, text, value }: Misread) =>
    t(
      `${say(field, t)} is "${text}", which is read as ${value}, for a blank is a zero; right-justify it`,
      `${say(field, t)} vaut « ${text} », qui se lit ${value}, car un blanc est un zéro ; cadrez-le à droite`,
    ),
  noPoint: (t, { field, text, value }: Misread) =>
    t(
      `${say(field, t)} is "${text}", which is read as ${value}, for a blank is a zero; punch its decimal point`,
      `${say(field, t)} vaut « ${text} », qui se lit ${t.number(value)}, car un blanc est un zéro ; perforez son point décimal`,
    ),
  outOfRange: (t, { name, value, min, max }: { name: string; value: number; min: number; max: number }) =>
    t(
      `${name} is ${value}, and must be from ${min} to ${max}`,
      `${name} vaut ${t.number(value)}, et doit aller de ${min} à ${t.number(max)}`,
    ),
  pastReal: (t, { name }: { name: string }) =>
    t(`${name} is too large for the machine's real numbers`, `${name} est trop grand pour les réels de la machine`),
  unitTwice: (t, { unit, file, other }: { unit: number; file: string; other: string }) =>
    t(
      `unit ${unit} is given twice: to ${file} and to ${other}`,
      `l’unité ${unit} sert deux fois : pour ${file} et pour ${other}`,
    ),
  unitOfDevice: (t, { unit, file }: { unit: number; file: string }) =>
    t(
      `unit ${unit} is given twice: to ${file} and to ${unit === 5 ? 'the card reader' : 'the printer'}`,
      `l’unité ${unit} sert deux fois : pour ${file} et pour ${unit === 5 ? 'le lecteur de cartes' : 'l’imprimante'}`,
    ),
  noSuchKeyword: (t, { number, count }: OneOf) =>
    t(
      `keyword ${number} is out of range: NBTERM is ${count}`,
      `le mot-clé ${number} est hors limites : NBTERM vaut ${count}`,
    ),
  afterEmptyField: (t, { number }: Numbered) =>
    t(
      `keyword ${number} follows an empty field, where the program stops reading`,
      `le mot-clé ${number} suit une zone vide, où le programme cesse de lire`,
    ),
  keywordTwice: (t, { number, document }: Numbered & { document: number }) =>
    t(
      `keyword ${number} stands twice on document ${document}`,
      `le mot-clé ${number} figure deux fois sur le document ${document}`,
    ),
  noSuchDocument: (t, { number, count }: OneOf) =>
    t(
      `document ${number} is out of range: NBDOC is ${count}`,
      `le document ${number} est hors limites : NBDOC vaut ${count}`,
    ),
  outOfOrder: (t, { number, after }: Numbered & { after: number }) =>
    t(
      `document ${number} is out of order: it follows ${after}, and RWDATA has left its block of 100`,
      `le document ${number} est mal placé : il suit le ${after}, et RWDATA a quitté son bloc de 100`,
    ),
  titleMissing: (t, { number }: Numbered) =>
    t(
      `title ${number} looks like a document's card: a title is missing, or NBDOC is too high`,
      `le titre ${number} ressemble à une carte de document : il manque un titre, ou NBDOC est trop grand`,
    ),
  emptyCutoff: (t) =>
    t(
      'an empty card here is a cutoff of 0; punch the 0 if that is meant',
      'une carte vierge vaut ici un seuil de 0 ; perforez le 0 si c’est voulu',
    ),
  emptyDocument: (t) =>
    t(
      'an empty card ends the documents here, too soon; remove it, or punch -1 if that is meant',
      'une carte vierge clôt ici les documents, trop tôt ; retirez-la, ou perforez -1 si c’est voulu',
    ),
  emptyQuestion: (t) =>
    t(
      'an empty card here is a question with no keyword; remove it, or number it',
      'une carte vierge est ici une question sans mot-clé ; retirez-la, ou numérotez-la',
    ),
  emptyWeight: (t) =>
    t(
      'an empty card here is a weight of 0; remove it, or punch the 0',
      'une carte vierge vaut ici un poids de 0 ; retirez-la, ou perforez le 0',
    ),
  matrixSpoiled: (t) =>
    t(
      'IPTCOS is 2, but NDISK 3 has written over the similarities; compute them again with 1',
      'IPTCOS vaut 2, mais NDISK 3 a écrasé les similarités ; recalculez-les avec 1',
    ),
  weightExpected: (t) =>
    t(
      'a weight is expected here: once NBQUES questions are read, no negative number follows',
      'un poids est attendu ici : après NBQUES questions, aucun nombre négatif ne suit',
    ),
  pastHalfword: (t, { weight }: { weight: number }) =>
    t(
      `NPARAM is ${weight}, and a halfword holds 32767 at most`,
      `NPARAM vaut ${weight}, et un demi-mot contient 32767 au plus`,
    ),
  batchTooLong: (t) =>
    t(
      'a 26th question would spill into the first; end the batch with -1 and give the weight again',
      'une 26e question déborderait sur la première ; closez le lot par -1 et redonnez le poids',
    ),
  weightOverflows: (t, { weight }: { weight: number }) =>
    t(
      `with a weight of ${weight}, this question's correlations can overflow a word`,
      `avec un poids de ${weight}, les corrélations de cette question peuvent déborder d’un mot`,
    ),
  otherSize: (t, { name, value, onPack }: { name: string; value: number; onPack: number }) =>
    t(
      `${name} is ${value}, but ASTER filled the pack from another deck, where it is ${onPack}`,
      `${name} vaut ${value}, mais ASTER a rempli le disque avec un autre paquet, où il vaut ${onPack}`,
    ),
  otherKeyword: (t, { number, keyword, onPack }: Numbered & { keyword: string; onPack: string }) =>
    t(
      `keyword ${number} is "${keyword}", but ASTER filled the pack from another deck, where it is "${onPack}"`,
      `le mot-clé ${number} est « ${keyword} », mais ASTER a rempli le disque avec un autre paquet, où il est « ${onPack} »`,
    ),
});

/** Cards and columns are numbered from 1. */
export interface DeckFault {
  readonly card: number;
  readonly from: number;
  readonly to: number;
  readonly cause: Message;
}

const FAULTS_TOLD = 10;

export const DECK = messages('deck', {
  fault: (t, { card, from, to, cause }: DeckFault) =>
    t(
      `card ${card}, ${from === to ? `column ${from}` : `columns ${from}-${to}`}: ${say(cause, t)}`,
      `carte ${card}, ${from === to ? `colonne ${from}` : `colonnes ${from}-${to}`} : ${say(cause, t)}`,
    ),
  faults: (t, { faults }: { faults: readonly DeckFault[] }) => {
    const told = faults.slice(0, FAULTS_TOLD).map((values) => say({ code: 'deck.fault', values }, t));
    const lines = [...told, ...(faults.length > FAULTS_TOLD ? [t('and more follow', 'et d’autres suivent')] : [])];
    return t(lines.join('\n'), lines.join('\n'));
  },
  tooManyCards: (t, { limit }: { limit: number }) =>
    t(`The deck has more than ${t.number(limit)} cards.`, `Le paquet a plus de ${t.number(limit)} cartes.`),
  forOther: (t, { program }: { program: string }) =>
    t(`this deck is for "essaim ${program}"`, `ce paquet est pour « essaim ${program} »`),
  notDeck: (t, { faults }: { faults: Message }) =>
    t(
      `this does not begin as a deck does. "essaim punch" makes decks from a catalogue.\n${say(faults, t)}`,
      `ceci ne commence pas comme un paquet de cartes. « essaim punch » en fait d’un catalogue.\n${say(faults, t)}`,
    ),
  noDocuments: (t) =>
    t(
      "This is a deck for SEARCH, which holds no documents. Give ASTER's deck.",
      'C’est un paquet pour SEARCH, qui ne contient aucun document. Donnez celui d’ASTER.',
    ),
  cutoffsUnread: (t, { cutoff }: { cutoff: number }) =>
    t(
      `Only the documents and keywords of this deck are read, and not its cutoff of ${cutoff}.`,
      `Seuls les documents et les mots-clés de ce paquet sont lus, et non son seuil de ${t.number(cutoff)}.`,
    ),
});
