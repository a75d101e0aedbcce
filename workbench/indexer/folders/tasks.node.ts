/** What a thread can be asked to do with one file. */
import { createHash } from 'node:crypto';
import { indexedDocument } from '../indexed.ts';
import { readDocumentFile } from '../read/read.node.ts';
import { documentRecord } from '../store/record.node.ts';
import { analyse, type IndexOptions, score } from '../text-index.node.ts';
import { explanation } from '../views/explain.ts';
import { type SkippedFile, skippedFile } from './list.node.ts';

export interface FileJob {
  readonly path: string;
  readonly size: number;
  /** Of the content that a store already holds. */
  readonly digest?: string;
}

type Content = ReturnType<typeof readDocumentFile>;

const scoreContent = async ({ bytes, format }: Content, { language, ...options }: IndexOptions) =>
  score(await analyse(bytes, { format, language }), options);

const tasks = {
  index: async ({ path }: FileJob, content: Content, options: IndexOptions) =>
    indexedDocument(path, await scoreContent(content, options)),

  explain: async ({ path }: FileJob, content: Content, options: IndexOptions) =>
    explanation(path, await scoreContent(content, options)),

  async record(job: FileJob, content: Content, options: IndexOptions) {
    const digest = createHash('sha256').update(content.bytes).digest('hex');
    return { digest, record: digest === job.digest ? undefined : documentRecord(await scoreContent(content, options)) };
  },
};

export type TaskName = keyof typeof tasks;
export type TaskResult<Name extends TaskName> = Awaited<ReturnType<(typeof tasks)[Name]>> | SkippedFile;

export async function runTask<Name extends TaskName>(
  name: Name,
  jobs: readonly FileJob[],
  options: IndexOptions,
): Promise<TaskResult<Name>[]> {
  const results: TaskResult<Name>[] = [];
  for (const job of jobs) {
    try {
      results.push((await tasks[name](job, readDocumentFile(job.path), options)) as TaskResult<Name>);
    } catch (error) {
      results.push(skippedFile(job.path, error));
    }
  }
  return results;
}
