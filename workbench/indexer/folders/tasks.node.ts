/** What a thread can be asked to do with one file. */
import type { Message } from '../../core/message.ts';
import { digest } from '../../files/digest.node.ts';
import { FILES } from '../../report/wording/files.ts';
import { indexedDocument } from '../indexed.ts';
import type { LanguageCode } from '../language/language.ts';
import type { IndexOptions } from '../options.ts';
import { readDocumentFile } from '../read/read.node.ts';
import { documentRecord } from '../store/record.node.ts';
import { applyMethod, type Findings } from '../text-index.node.ts';
import { explanation } from '../views/explain.ts';
import { type SkippedFile, skippedFile, skippedNote } from './skipped.ts';

export interface FileJob {
  readonly path: string;
  readonly size: number;
  /** In place of the language of the options. */
  readonly language?: LanguageCode;
  /** Of the content that a store already holds. */
  readonly digest?: string;
}

type Find = () => Promise<Findings>;

const tasks = {
  index: (find: Find, { path }: FileJob) =>
    find().then(({ scoring, keywords }) => indexedDocument(path, scoring, keywords)),

  explain: (find: Find, { path }: FileJob) =>
    find().then(({ scoring, keywords }) => explanation(path, scoring, keywords)),

  async record(find: Find, job: FileJob, bytes: Uint8Array) {
    const content = digest(bytes);
    return { digest: content, record: content === job.digest ? undefined : documentRecord(await find()) };
  },
};

export type TaskName = keyof typeof tasks;
export type TaskResult<Name extends TaskName> = Awaited<ReturnType<(typeof tasks)[Name]>> | SkippedFile;

export interface Batch<Name extends TaskName> {
  readonly results: TaskResult<Name>[];
  readonly notes: Message[];
}

export async function runTask<Name extends TaskName>(
  name: Name,
  jobs: readonly FileJob[],
  options: IndexOptions,
): Promise<Batch<Name>> {
  const { results, notes }: Batch<Name> = { results: [], notes: [] };
  for (const job of jobs) {
    const { path, language = options.language } = job;
    const onMessage = (problem: Message): number => notes.push(FILES.within({ path, problem }));
    try {
      const { bytes, format } = readDocumentFile(path);
      const find = () => applyMethod(bytes, { ...options, format, language, onMessage });
      results.push((await tasks[name](find, job, bytes)) as TaskResult<Name>);
    } catch (error) {
      const skipped = skippedFile(path, error);
      results.push(skipped);
      notes.push(skippedNote(skipped));
    }
  }
  return { results, notes };
}
