/** Shares files among the cores, and gives the results back in order, holding only a few at a time. */
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { packageFile } from '../../common/package-file.node.ts';
import type { Progress } from '../../common/progress.ts';
import type { IndexOptions } from '../text-index.node.ts';
import { type FileJob, runTask, type TaskName, type TaskResult } from './tasks.node.ts';

export interface FilesOptions extends IndexOptions {
  /** By default one for each core, where there is text enough to pay for starting them. */
  readonly threads?: number;
  readonly progress?: Progress;
}

const BYTES_PER_BATCH = 64 * 1024;
/** Each thread learns the vocabulary and compiles the code for itself. */
const BYTES_WORTH_A_THREAD = 2 * 2 ** 20;
/** What opening a file costs, as a length of text. */
const BYTES_PER_FILE = 256;
const MOST_THREADS = 8;
const BATCHES_AHEAD_PER_THREAD = 4;

function batchesOf(jobs: readonly FileJob[]): FileJob[][] {
  const batches: FileJob[][] = [];
  let room = 0;
  for (const job of jobs) {
    if (room <= 0) {
      batches.push([]);
      room = BYTES_PER_BATCH;
    }
    batches[batches.length - 1].push(job);
    room -= job.size + BYTES_PER_FILE;
  }
  return batches;
}

class Thread {
  readonly waiting: { resolve(json: string): void; reject(error: Error): void }[] = [];
  readonly worker: Worker;
  private failure?: Error;

  constructor(name: TaskName, options: IndexOptions) {
    this.worker = new Worker(packageFile('dist', 'indexer.worker.js'), { workerData: { name, options }, execArgv: [] });
    this.worker.on('message', (json: string) => {
      this.waiting.shift()?.resolve(json);
      // An idle thread must not keep alive a program that has stopped asking for results.
      if (this.waiting.length === 0) this.worker.unref();
    });
    this.worker.on('error', (error) => {
      this.failure = error;
      for (const { reject } of this.waiting.splice(0)) reject(error);
    });
  }

  run(jobs: readonly FileJob[]): Promise<string> {
    this.worker.ref();
    this.worker.postMessage(jobs);
    const answer = new Promise<string>((resolve, reject) =>
      this.failure ? reject(this.failure) : this.waiting.push({ resolve, reject }),
    );
    // A failure is reported when this batch's turn comes.
    answer.catch(() => {});
    return answer;
  }
}

async function* inThreads<Name extends TaskName>(
  name: Name,
  batches: readonly FileJob[][],
  options: IndexOptions,
  count: number,
): AsyncGenerator<TaskResult<Name>[]> {
  const threads = Array.from({ length: count }, () => new Thread(name, options));
  const answers: Promise<string>[] = [];
  try {
    for (let sent = 0; sent < batches.length || answers.length > 0; ) {
      while (sent < batches.length && answers.length < count * BATCHES_AHEAD_PER_THREAD)
        answers.push(threads.reduce((a, b) => (b.waiting.length < a.waiting.length ? b : a)).run(batches[sent++]));
      yield JSON.parse(await (answers.shift() as Promise<string>));
    }
  } finally {
    await Promise.all(threads.map(({ worker }) => worker.terminate()));
  }
}

async function* inThisThread<Name extends TaskName>(name: Name, batches: readonly FileJob[][], options: IndexOptions) {
  for (const batch of batches) yield runTask(name, batch, options);
}

/** One result for each job, in order. */
export async function* eachFile<Name extends TaskName>(
  name: Name,
  jobs: readonly FileJob[],
  { threads, progress, language, ontology, queries, pairs, strict, reduction, keywords }: FilesOptions,
): AsyncGenerator<TaskResult<Name>> {
  const options = { language, ontology, queries, pairs, strict, reduction, keywords };
  const batches = batchesOf(jobs);
  const worthwhile = Math.floor(jobs.reduce((bytes, { size }) => bytes + size, 0) / BYTES_WORTH_A_THREAD);
  const count = Math.min(batches.length, threads ?? Math.min(availableParallelism(), MOST_THREADS, worthwhile));
  let done = 0;
  for await (const results of count > 1
    ? inThreads(name, batches, options, count)
    : inThisThread(name, batches, options)) {
    yield* results;
    done += results.length;
    progress?.('Indexing', done, jobs.length);
  }
}
