import { parentPort, workerData } from 'node:worker_threads';
import { type FileJob, runTask } from './tasks.node.ts';

// Batches are answered in the order in which they came. JSON crosses threads faster than objects do.
let queue = Promise.resolve();
parentPort?.on('message', (jobs: FileJob[]) => {
  queue = queue.then(async () =>
    parentPort?.postMessage(JSON.stringify(await runTask(workerData.name, jobs, workerData.options))),
  );
});
