/** Shares files among the cores, and gives the results back in order, holding only a few at a time. */
import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { tell } from '../../core/message.ts';
import { packageFile } from '../../files/package-file.node.ts';
import type { FolderOptions, IndexOptions } from '../options.ts';
import { type Batch, type FileJob, runTask, type TaskName, type TaskResult } from './tasks.node.ts';

const BYTES_PER_BATCH = 64 * 1024;
/** Each thread learns the vocabulary and compiles the code for itself, which takes this many batches to pay. */
const BATCHES_WORTH_A_THREAD = 40;
/** What opening a file costs, as a length of text. */
const BYTES_PER_FILE = 256;
/** What a byte of PDF or of a Word file costs. */
const PACKED_BYTE = 8;
const MOST_THREADS = 8;
/** Enough to keep a thread busy while this one writes. */
const BATCHES_QUEUED_PER_THREAD = 5;
const BATCHES_HELD_PER_THREAD = 8;

function* batchesOf<Job extends FileJob>(jobs: Iterable<Job>): Generator<Job[], undefined> {
  let batch: Job[] = [];
  let bytes = 0;
  for (const job of jobs) {
    batch.push(job);
    bytes += job.size * (/\.(?:pdf|docx)$/i.test(job.path) ? PACKED_BYTE : 1) + BYTES_PER_FILE;
    if (bytes < BYTES_PER_BATCH) continue;
    yield batch;
    batch = [];
    bytes = 0;
  }
  if (batch.length > 0) yield batch;
}

/** A batch that was handed out, and its results once they are in. */
interface Slot<Name extends TaskName, Job> {
  readonly jobs: Job[];
  done?: Batch<Name>;
}

/** `ahead` holds the first batches, and `rest` the others. This thread works too, while the next results are not in. */
async function* eachBatch<Name extends TaskName, Job extends FileJob>(
  name: Name,
  ahead: Job[][],
  rest: Iterator<Job[], undefined>,
  options: IndexOptions,
  threads: number,
): AsyncGenerator<Required<Slot<Name, Job>>> {
  let failure: Error | undefined;
  let wake = (): void => {};
  const helpers = Array.from({ length: threads - 1 }, () => {
    const worker = new Worker(packageFile('dist', 'indexer.worker.js'), {
      workerData: { name, options },
      execArgv: [],
    });
    const waiting: Slot<Name, Job>[] = [];
    worker.on('message', (batch: Batch<Name> | string) => {
      (waiting.shift() as Slot<Name, Job>).done = typeof batch === 'string' ? JSON.parse(batch) : batch;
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

  const slots: Slot<Name, Job>[] = [];
  function nextSlot(): Slot<Name, Job> | undefined {
    const jobs = slots.length < threads * BATCHES_HELD_PER_THREAD ? (ahead.shift() ?? rest.next().value) : undefined;
    return jobs && slots[slots.push({ jobs }) - 1];
  }

  try {
    for (;;) {
      if (failure) throw failure;
      for (const { worker, waiting } of helpers)
        while (waiting.length < BATCHES_QUEUED_PER_THREAD) {
          const slot = nextSlot();
          if (!slot) break;
          waiting.push(slot);
          worker.ref();
          worker.postMessage(slot.jobs);
        }
      if (slots[0]?.done) {
        yield slots.shift() as Required<Slot<Name, Job>>;
        continue;
      }
      const own = nextSlot();
      if (own) {
        own.done = await runTask(name, own.jobs, options);
        await setImmediate();
      } else if (slots.length === 0) return;
      else
        await new Promise<void>((resolve) => {
          wake = resolve;
        });
    }
  } finally {
    await Promise.all(helpers.map(({ worker }) => worker.terminate()));
  }
}

/** Each job with its result, in order. By default there is a thread for each core, where the text pays for it. */
export async function* eachFile<Name extends TaskName, Job extends FileJob>(
  name: Name,
  jobs: Iterable<Job>,
  { threads, onProgress, onNote, onMessage, ...options }: FolderOptions,
): AsyncGenerator<[Job, TaskResult<Name>]> {
  const most = threads ?? Math.min(availableParallelism(), MOST_THREADS);
  const each = threads ? 1 : BATCHES_WORTH_A_THREAD;
  const rest = batchesOf(jobs);
  const ahead: Job[][] = [];
  while (ahead.length < most * each) {
    const { value } = rest.next();
    if (!value) break;
    ahead.push(value);
  }
  const count = Math.max(1, Math.floor(ahead.length / each));
  for await (const { jobs, done } of eachBatch(name, ahead, rest, options, count)) {
    for (const note of done.notes) tell({ onNote, onMessage }, note);
    for (const [i, job] of jobs.entries()) yield [job, done.results[i]];
  }
}
