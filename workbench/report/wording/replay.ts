import { messages } from '../../core/message.ts';

export const REPLAY = messages('replay', {
  reconstructions: (t) =>
    t(
      'one fit or more of each of I, II and III, as allShippedReconstructions gives',
      'au moins une reconstitution de I, de II et de III, comme en donne allShippedReconstructions',
    ),
  madeBy: (t, { makers }: { makers: readonly string[] }) =>
    t(`what ${t.list(makers, 'or')} gives`, `ce que donne ${t.list(makers, 'or')}`),
  lacksKeyword: (t, { collection, keyword }: { collection: string; keyword: string }) =>
    t(
      `The deck of collection ${collection} lacks the keyword ${keyword}.`,
      `Il manque le mot-clé ${keyword} au paquet de la collection ${collection}.`,
    ),
  cutoffTooLow: (t, { collection, cutoff }: { collection: string; cutoff: number }) =>
    t(
      `At a cutoff of ${cutoff}, collection ${collection} has cliques too large for the 1975 programs. Raise ${t.option('cutoff')}.`,
      `Au seuil de ${t.number(cutoff)}, la collection ${collection} a des cliques trop grandes pour les programmes de 1975. Relevez ${t.option('cutoff')}.`,
    ),
  noPart: (t, { typed, parts }: { typed: string; parts: readonly string[] }) =>
    t(
      `There is no part or claim ${t.quote(typed)}. The parts are ${parts.join(', ')}.`,
      `Il n’y a ni partie ni chiffre ${t.quote(typed)}. Les parties sont ${parts.join(', ')}.`,
    ),
  noClaim: (t, { typed, part, example }: { typed: string; part: string; example: string }) =>
    t(
      `Part ${part} has no claim ${t.quote(typed)}. Its ids are like ${example}, and ${t.option('format', 'csv')} lists them.`,
      `La partie ${part} n’a pas de chiffre ${t.quote(typed)}. Ses identifiants sont comme ${example}, et ${t.option('format', 'csv')} les énumère.`,
    ),
  hasNoParts: (t, { study, typed }: { study: string; typed: string }) =>
    t(
      `${t.option(study)} has no parts. Leave out ${t.quote(typed)}.`,
      `${t.option(study)} n’a pas de parties. Retirez ${t.quote(typed)}.`,
    ),
  notForPaper: (t, { name }: { name: string }) =>
    t(`${t.option(name)} does not go with 2008.`, `${t.option(name)} ne va pas avec 2008.`),
  tooSmall: (t, { documents, keywords }: { documents: number; keywords: number }) =>
    t(
      `The study needs two documents and two keywords or more, and the catalogue has ${t.count(documents, 'document', 'document')} and ${t.count(keywords, 'keyword', 'mot-clé')}.`,
      `Il faut à l’étude au moins deux documents et deux mots-clés, et le catalogue a ${t.count(documents, 'document', 'document')} et ${t.count(keywords, 'keyword', 'mot-clé')}.`,
    ),
  tooLarge: (t) =>
    t(
      `At the study’s lowest threshold, this catalogue has more links or classes than are held in memory. Choose a part of it with ${t.option('category')} or ${t.option('minFrequency')}.`,
      `Au seuil le plus bas de l’étude, ce catalogue a plus de liaisons ou de classes qu’il n’en tient en mémoire. Choisissez-en une partie avec ${t.option('category')} ou ${t.option('minFrequency')}.`,
    ),
});
