import { parentPort, workerData } from 'node:worker_threads';
import { type FileJob, runTask } from './tasks.node.ts';

// Batches are answered in the order in which they came.
let queue = Promise.resolve();
parentPort?.on('message', (jobs: FileJob[]) => {
  queue = queue.then(async () => {
    const batch = await runTask(workerData.name, jobs, workerData.options);
    // Many small objects cross threads faster as JSON. A record is a few long strings.
    parentPort?.postMessage(workerData.name === 'record' ? batch : JSON.stringify(batch));
  });
});
