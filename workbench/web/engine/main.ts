/** The page's worker. It answers one request at a time. */
import { problemOf } from '../problem.ts';
import { createOperations, type Reply, type Request } from './operations.ts';

const REPORT_EVERY_MS = 100;

const reply = (message: Reply): void => postMessage(message);
let nextReport = 0;

const operations = createOperations((phase) => (_, done, total) => {
  const now = performance.now();
  if (now < nextReport) return;
  nextReport = now + REPORT_EVERY_MS;
  reply({ kind: 'progress', phase, share: total > 0 ? Math.min(1, done / total) : 0 });
});

addEventListener('message', async ({ data: { name, args } }: MessageEvent<Request>) => {
  try {
    reply({ kind: 'result', value: await Reflect.apply(operations[name], undefined, args) });
  } catch (error) {
    reply({ kind: 'failure', problem: problemOf(error) });
  }
});
