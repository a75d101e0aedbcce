import { setTimeout } from 'node:timers/promises';
import type { Listeners } from '../../core/message.ts';
import type { Store, StoredFile } from './store.node.ts';

/** A kill loses at most about this much work, and other jobs get their turn this often. */
export const COMMIT_MILLISECONDS = 400;
/** Long enough for a waiting job to find the store free now and then. */
const PAUSE_MILLISECONDS = 30;

/** Works through documents in short transactions, passing over those that another job has removed. */
export async function inTurns(
  store: Store,
  stage: string,
  files: readonly StoredFile[],
  { onProgress }: Listeners,
  work: (current: StoredFile, listed: StoredFile) => void,
): Promise<void> {
  for (let done = 0; done < files.length; onProgress?.(stage, done, files.length)) {
    if (done > 0) await setTimeout(PAUSE_MILLISECONDS);
    const due = performance.now() + COMMIT_MILLISECONDS;
    store.database.write(() => {
      do {
        const listed = files[done++];
        const current = store.file(listed.id);
        if (current?.path === listed.path) work(current, listed);
      } while (done < files.length && performance.now() < due);
    });
  }
}
