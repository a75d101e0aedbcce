/** The formats that list the classes. */

import { counted } from '../../catalogue/spelling.ts';
import { documentId } from '../../core/collection.ts';
import { InputError } from '../../core/errors.ts';
import { toCsv } from '../../report/csv.ts';
import { settingsInUse } from '../settings.ts';
import { summarise } from '../summary.ts';
import { describeSettings, type View } from './view.ts';

export function* text({ collection, names, classes, settings }: View): Iterable<string> {
  const { classed, inSeveral, largest } = summarise(classes, names.length);
  const noun = settings.of.slice(0, -1);
  yield `${describeSettings(settings)}: ${counted(collection.titles.length, 'document')}, ${counted(collection.keywords.length, 'keyword')}\n\n`;
  if (classes.length === 0) {
    yield `No two ${settings.of} form a class. Try a lower cutoff.\n`;
    return;
  }
  const width = Math.max(5, String(classes.length).length);
  const sizeWidth = Math.max(4, String(largest).length);
  yield `${'Class'.padStart(width)}  ${'Size'.padStart(sizeWidth)}  ${settings.of === 'keywords' ? 'Keywords' : 'Documents'}\n`;
  const between = settings.of === 'keywords' ? '; ' : `\n${' '.repeat(width + sizeWidth + 4)}`;
  const show = (member: number): string =>
    settings.of === 'keywords' ? names[member] : `[${documentId(collection, member)}] ${names[member]}`;
  for (const [i, members] of classes.entries()) {
    yield `${String(i + 1).padStart(width)}  ${String(members.length).padStart(sizeWidth)}  ${members.map(show).join(between)}\n`;
  }
  yield `\n${counted(classes.length, 'class', 'classes')} of ${counted(classed, noun)}, ${counted(inSeveral, noun)} in several and ${counted(names.length - classed, noun)} in none.\n`;
}

function* jsonRows(classes: readonly number[][], show: (member: number) => string): Iterable<string> {
  yield '[';
  for (const [i, members] of classes.entries()) yield `${i === 0 ? '' : ','}${JSON.stringify(members.map(show))}`;
  yield ']';
}

export function* json({ collection, names, classes, settings }: View): Iterable<string> {
  const counts = { documentCount: collection.titles.length, keywordCount: collection.keywords.length };
  yield `${JSON.stringify({ ...settingsInUse(settings), ...counts }).slice(0, -1)},"classes":`;
  yield* jsonRows(classes, (member) => names[member]);
  if (settings.of === 'documents') {
    yield ',"ids":';
    yield* jsonRows(classes, (member) => documentId(collection, member));
  }
  yield '}\n';
}

export function* csv({ collection, names, classes, settings }: View): Iterable<string> {
  const ofKeywords = settings.of === 'keywords';
  yield toCsv([ofKeywords ? ['class', 'keyword'] : ['class', 'id', 'title']]);
  // An object may lie in many classes, so its cells are quoted once.
  const cells: string[] = new Array(names.length);
  for (const [i, members] of classes.entries()) {
    for (const member of members) {
      cells[member] ??= toCsv([ofKeywords ? [names[member]] : [documentId(collection, member), names[member]]]);
    }
    yield members.map((member) => `${i + 1},${cells[member]}`).join('');
  }
}

/** Solr's synonyms.txt, which Elasticsearch reads too: each line lists equivalent terms. */
export function* synonyms({ names, classes, settings }: View): Iterable<string> {
  if (settings.of !== 'keywords')
    throw new InputError('Synonym lines are for a thesaurus of keywords, not of documents.');
  const escaped = names.map((name) =>
    name.replace(/[\\,]|=>|^#/g, (mark) => mark.replace(/./g, '\\$&')).replace(/[\r\n]+/g, ' '),
  );
  for (const members of classes) yield `${members.map((member) => escaped[member]).join(', ')}\n`;
}
