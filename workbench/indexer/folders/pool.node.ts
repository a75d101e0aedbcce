/** Shares files among the cores, and gives the results back in order, holding only a few at a time. */
import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import type { Progress } from '../../core/progress.ts';
import { packageFile } from '../../files/package-file.node.ts';
import type { IndexOptions } from '../text-index.node.ts';
import { type FileJob, runTask, type TaskName, type TaskResult } from './tasks.node.ts';

export interface FilesOptions extends IndexOptions {
  /** By default one for each core, where there is text enough to pay for starting them. */
  readonly threads?: number;
  readonly progress?: Progress;
}

const BYTES_PER_BATCH = 64 * 1024;
/** Each thread learns the vocabulary and compiles the code for itself. */
const BYTES_WORTH_A_THREAD = 2 ** 20;
/** What opening a file costs, as a length of text. */
const BYTES_PER_FILE = 256;
const MOST_THREADS = 8;
const BATCHES_QUEUED_PER_THREAD = 2;
const BATCHES_HELD_PER_THREAD = 6;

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

/** A batch that was handed out, and its results once they are in. */
interface Slot<Name extends TaskName> {
  results?: TaskResult<Name>[];
}

/** This thread works too, whenever the next results are not in yet. */
async function* eachBatch<Name extends TaskName>(
  name: Name,
  batches: readonly FileJob[][],
  options: IndexOptions,
  threads: number,
): AsyncGenerator<TaskResult<Name>[]> {
  let failure: Error | undefined;
  let wake = (): void => {};
  const helpers = Array.from({ length: threads - 1 }, () => {
    const worker = new Worker(packageFile('dist', 'indexer.worker.js'), {
      workerData: { name, options },
      execArgv: [],
      resourceLimits: { maxYoungGenerationSizeMb: 12 },
    });
    const waiting: Slot<Name>[] = [];
    worker.on('message', (json: string) => {
      (waiting.shift() as Slot<Name>).results = JSON.parse(json);
      // An idle thread must not keep alive a program that has stopped asking for results.
      if (waiting.length === 0) worker.unref();
      wake();
    });
    worker.on('error', (error) => {
      failure = error;
      wake();
    });
    return { worker, waiting };
  });

  const slots: Slot<Name>[] = [];
  let next = 0;
  const hasRoom = (): boolean => next < batches.length && slots.length < threads * BATCHES_HELD_PER_THREAD;
  try {
    while (next < batches.length || slots.length > 0) {
      if (failure) throw failure;
      for (const { worker, waiting } of helpers)
        while (waiting.length < BATCHES_QUEUED_PER_THREAD && hasRoom()) {
          const slot = {};
          slots.push(slot);
          waiting.push(slot);
          worker.ref();
          worker.postMessage(batches[next++]);
        }
      const ready = slots[0]?.results;
      if (ready) {
        slots.shift();
        yield ready;
      } else if (hasRoom()) {
        slots.push({ results: await runTask(name, batches[next++], options) });
        await setImmediate();
      } else
        await new Promise<void>((resolve) => {
          wake = resolve;
        });
    }
  } finally {
    await Promise.all(helpers.map(({ worker }) => worker.terminate()));
  }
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
  for await (const results of eachBatch(name, batches, options, Math.max(1, count))) {
    yield* results;
    done += results.length;
    progress?.('Indexing', done, jobs.length);
  }
}
