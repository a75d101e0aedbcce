/** The page's worker. It answers one request at a time. */
import { createOperations, type Reply, type Request } from './operations.ts';

const REPORT_EVERY_MS = 100;

const reply = (message: Reply): void => postMessage(message);
let nextReport = 0;

const operations = createOperations((stage, done, total) => {
  const now = performance.now();
  if (now < nextReport) return;
  nextReport = now + REPORT_EVERY_MS;
  reply({ kind: 'progress', stage, share: total > 0 ? Math.min(1, done / total) : 0 });
});

addEventListener('message', ({ data: { name, args } }: MessageEvent<Request>) => {
  try {
    reply({ kind: 'result', value: Reflect.apply(operations[name], undefined, args) });
  } catch (error) {
    reply({ kind: 'failure', message: (error as Error).message });
  }
});
