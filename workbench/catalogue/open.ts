/** Reads one catalogue from any number of files, and loads only the parsers that they need. */
import type { Collection } from '../core/collection.ts';
import { InputError } from '../core/errors.ts';
import { type Message, tell } from '../core/message.ts';
import { namingFile } from '../files/faults.ts';
import { CATALOGUE } from '../report/wording/catalogue.ts';
import { FILES } from '../report/wording/files.ts';
import { assemble } from './assemble.ts';
import type { Entries } from './entries.ts';
import { openEntries } from './formats/entries-of.ts';
import { type Source, sourceOf } from './formats/source.ts';
import { checkReading, type ReadingOptions } from './options.ts';

export interface NamedBytes {
  readonly name: string;
  readonly bytes: Uint8Array;
}

export async function openSources(
  names: readonly string[],
  open: (name: string, place: number) => Source,
  given?: ReadingOptions,
): Promise<Collection> {
  const options = checkReading(given);
  if (names.length === 0) throw new InputError(CATALOGUE.noFile());
  const isOneOfSeveral = names.length > 1;
  const files: Entries[] = [];
  for (const [place, path] of names.entries()) {
    const source = open(path, place);
    const onMessage = (problem: Message): void =>
      tell(options, isOneOfSeveral ? FILES.within({ path, problem }) : problem);
    files.push(await namingFile(path, () => openEntries(source, { ...options, onNote: undefined, onMessage })));
  }
  return namingFile(names.join(', '), () => assemble(files, options));
}

export function readCatalogueFiles(files: readonly NamedBytes[], options?: ReadingOptions): Promise<Collection> {
  const names = files.map(({ name }) => name);
  return openSources(names, (name, place) => namingFile(name, () => sourceOf(files[place].bytes)), options);
}
