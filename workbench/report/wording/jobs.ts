/** What running the 1975 programs says. */
import type { Bound } from '../../../fortran-port/capacity.ts';
import { type Message, messages, say } from '../../core/message.ts';
import type { Words } from '../../core/words.ts';

export function boundName({ routine, line, array, kind, printed }: Bound, t: Words): string {
  const what =
    kind === 'loop'
      ? t(`the loop to ${printed} over ${array}`, `la boucle jusqu’à ${printed} sur ${array}`)
      : `${array}(${printed})`;
  return t(`${what} at line ${line} of ${routine}`, `${what} à la ligne ${line} de ${routine}`);
}

export const PUNCH = messages('punch', {
  tooLarge: (t, size: { documents: number; keywords: number; mostDocuments: number; mostKeywords: number }) =>
    t(
      `The catalogue has ${t.number(size.documents)} documents and ${t.number(size.keywords)} keywords, and the 1975 programs hold ${t.number(size.mostDocuments)} and ${size.mostKeywords}.\n` +
        `Choose a part with ${t.option('category')} or ${t.option('minFrequency')}, or use "essaim thesaurus" and "essaim ask", which take any size.`,
      `Le catalogue a ${t.number(size.documents)} documents et ${t.number(size.keywords)} mots-clés, et les programmes de 1975 en tiennent ${t.number(size.mostDocuments)} et ${size.mostKeywords}.\n` +
        `Choisissez-en une partie par ${t.option('category')} ou ${t.option('minFrequency')}, ou prenez « essaim thesaurus » et « essaim ask », qui acceptent toute taille.`,
    ),
  doesNotFit: (t, { name, value }: { name: string; value: number }) =>
    t(
      `${t.option(name)} is ${value}, which does not fit the five columns of its card. They hold a point and four digits.`,
      `${t.option(name)} vaut ${t.number(value)}, ce qui ne tient pas dans les cinq colonnes de sa carte. Elles portent un point et quatre chiffres.`,
    ),
  oneDocument: (t) => t('SEARCH needs two documents or more.', 'SEARCH demande au moins deux documents.'),
  fractionalWeight: (t, { weight }: { weight: number }) =>
    t(
      `SEARCH reads a whole number for ${t.option('weight')}, and not ${weight}.`,
      `SEARCH lit un nombre entier pour ${t.option('weight')}, et non ${t.number(weight)}.`,
    ),
  heavyWeight: (t, { highest }: { highest: number }) =>
    t(
      `The weight is too high for the machine's words: ${highest} at most.`,
      `Le poids est trop grand pour les mots de la machine : ${highest} au plus.`,
    ),
  longQuestion: (t, { number, keywords, most }: { number: number; keywords: number; most: number }) =>
    t(
      `Question ${number} has ${keywords} keywords, and its card holds ${most}.`,
      `La question ${number} a ${keywords} mots-clés, et sa carte en tient ${most}.`,
    ),
});

type Refused = { cutoff: number; largest: number; limit: number };

const RAISE = [
  'Raise the cutoff, or use "essaim thesaurus", which is quick.',
  'Relevez le seuil, ou prenez « essaim thesaurus », qui est rapide.',
];

export const JOBS = messages('jobs', {
  wantedFrom: (t, { maker }: { maker: string }) =>
    t(`an object such as ${maker} gives`, `un objet comme en donne ${maker}`),
  wantedListing: (t) =>
    t("a job's listing, which is a list of lines", 'le listage d’un travail, qui est une liste de lignes'),
  wantedMachine: (t) => t("a machine, such as a job's machine", 'une machine, comme celle d’un travail'),
  stalled: (t, { routine }: { routine: string }) =>
    t(`${routine} is going round in a loop, and was cancelled.`, `${routine} tourne en rond, et a été interrompu.`),
  tooManyClasses: (t, { cutoff, largest, limit }: Refused) =>
    t(
      `At cutoff ${cutoff} there are more than ${t.number(limit)} classes, which is all that CLIMAX can count. The largest so far has ${largest} keywords.\n${RAISE[0]}`,
      `Au seuil ${t.number(cutoff)}, il y a plus de ${t.number(limit)} classes, et CLIMAX ne sait pas en compter davantage. La plus grande jusqu’ici a ${largest} mots-clés.\n${RAISE[1]}`,
    ),
  tooManySteps: (t, { cutoff, largest, limit }: Refused) =>
    t(
      `At cutoff ${cutoff} the largest class has ${largest} keywords, and CLIMAX visits every subset of every class: the job is past its limit of ${t.number(limit)} steps.\n${RAISE[0]} ${t.option('stepLimit', false)} runs it all the same.`,
      `Au seuil ${t.number(cutoff)}, la plus grande classe a ${largest} mots-clés, et CLIMAX parcourt chaque partie de chaque classe : le travail dépasse sa limite de ${t.number(limit)} pas.\n${RAISE[1]} ${t.option('stepLimit', false)} le lance malgré tout.`,
    ),
  pastStepLimit: (t, { limit }: { limit: number }) =>
    t(
      `CLIMAX is past its limit of ${t.number(limit)} steps. ${t.option('stepLimit', false)} lifts it.`,
      `CLIMAX a dépassé sa limite de ${t.number(limit)} pas. ${t.option('stepLimit', false)} la lève.`,
    ),
  tooManyToStore: (t, { classes, limit }: { classes: number; limit: number }) =>
    t(
      `There are ${t.number(classes)} classes, and NFICH6 holds ${t.number(limit)}. Raise the cutoff.`,
      `Il y a ${t.number(classes)} classes, et NFICH6 en tient ${t.number(limit)}. Relevez le seuil.`,
    ),
  noThesaurus: (t) =>
    t('ASTER stopped before it had stored a thesaurus.', 'ASTER s’est arrêté avant d’avoir enregistré un thésaurus.'),
  uncountedClasses: (t) =>
    t(
      `ASTER filled this pack with defect D5, and left no count of its classes. Add ${t.option('asPrinted', true)} or ${t.option('defects', 'D5')}, or run ASTER again without it.`,
      `ASTER a rempli ce disque avec le défaut D5, sans y laisser le nombre de ses classes. Ajoutez ${t.option('asPrinted', true)} ou ${t.option('defects', 'D5')}, ou relancez ASTER sans lui.`,
    ),
  oneKeyword: (t) =>
    t('A dendrogram of keywords needs two of them or more.', 'Un dendrogramme de mots-clés en demande au moins deux.'),
  severalCutoffs: (t) =>
    t(
      "Only ASTER's own cliques can be listed at several cutoffs. Give one cutoff.",
      'Seules les cliques d’ASTER peuvent être imprimées à plusieurs seuils. Donnez un seul seuil.',
    ),
  withoutClimax: (t) =>
    t(
      `${t.option('stepLimit')} would have no effect: CLIMAX does not run when another method makes the classes.`,
      `${t.option('stepLimit')} serait sans effet : CLIMAX ne tourne pas quand une autre méthode fait les classes.`,
    ),
  pastPrinted: (t, { program, size, bounds }: { program: string; size: number; bounds: readonly Bound[] }) => {
    const [{ counts }] = bounds;
    const holds = Math.min(...bounds.map((bound) => bound.holds));
    const places = t.list(bounds.map((bound) => boundName(bound, t)));
    return t(
      `there are ${size} ${counts}, and ${program} as printed holds ${holds}: see ${places}`,
      `il y a ${size} ${counts === 'keywords' ? 'mots-clés' : 'documents'}, et ${program} tel qu’imprimé en tient ${holds} : voir ${places}`,
    );
  },
  waysPastPrinted: (t, { faults }: { faults: Message }) => {
    const [force, raise] = [t.option('check', false), t.option('defects', 'all')];
    return t(
      `${say(faults, t)}\n${force} lets it overrun. ${raise}, in place of ${t.option('asPrinted')}, keeps the defects with larger arrays.`,
      `${say(faults, t)}\n${force} le laisse déborder. ${raise}, au lieu de ${t.option('asPrinted')}, garde les défauts avec des tableaux plus grands.`,
    );
  },
});

export const PACK = messages('pack', {
  unfilled: (t) =>
    t(
      'ASTER has not filled a pack here. Run "essaim aster" on this folder first.',
      'ASTER n’a pas rempli de disque ici. Lancez d’abord « essaim aster » sur ce dossier.',
    ),
  missing: (t, { name }: { name: string }) =>
    t(
      `The pack is damaged: ${name} is missing. Run ASTER again, on another folder.`,
      `Le disque est abîmé : il manque ${name}. Relancez ASTER, sur un autre dossier.`,
    ),
  damaged: (t, { name }: { name: string }) =>
    t(
      `The pack is damaged: ${name} fails its checksum. Run ASTER again, on another folder.`,
      `Le disque est abîmé : la somme de contrôle de ${name} est fausse. Relancez ASTER, sur un autre dossier.`,
    ),
  newer: (t, { format, known }: { format: number; known: number }) =>
    t(
      `The pack has format ${format}, and this essaim reads up to ${known}. Use a newer essaim.`,
      `Le disque est au format ${format}, et cet essaim lit jusqu’au ${known}. Prenez un essaim plus récent.`,
    ),
  noSuchRecord: (t, { file, capacity, number }: { file: string; capacity: number; number: number }) =>
    t(
      `${file} has room for records 1 to ${capacity}, and no record ${number}.`,
      `${file} a place pour les enregistrements 1 à ${capacity}, et n’en a pas de numéro ${number}.`,
    ),
  packOrCode: (t) =>
    t(
      `Give either ${t.option('pack')}, with a file if you like, or ${t.option('code')} alone.`,
      `Donnez soit ${t.option('pack')}, avec un fichier si vous voulez, soit ${t.option('code')} seul.`,
    ),
  wantedRecords: (t) => t('a number from 1, or several as 3-7', 'un numéro à partir de 1, ou plusieurs comme 3-7'),
});
