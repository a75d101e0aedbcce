import { InputError } from '../../core/errors.ts';
import { type Message, say } from '../../core/message.ts';
import { systemFault } from '../../files/faults.ts';
import { DOCUMENTS } from '../../report/wording/documents.ts';
import { FILES } from '../../report/wording/files.ts';
import { INDEXER } from '../../report/wording/indexer.ts';

export interface SkippedFile {
  readonly path: string;
  /** Why it could not be read, in English. */
  readonly skipped: string;
  /** The same as data. */
  readonly reason: Message;
}

export function skippedFile(path: string, error: unknown): SkippedFile {
  const fault = systemFault(error);
  const detail = fault instanceof InputError ? fault.detail : INDEXER.readerFailed({ cause: (error as Error).message });
  const reason = detail.code === FILES.within.code ? (detail.values as { problem: Message }).problem : detail;
  return { path, skipped: say(reason), reason };
}

export const skippedNote = ({ path, reason }: SkippedFile): Message => INDEXER.skipped({ path, problem: reason });

/** Fails a job that has skipped a file. A scan holds no text to lose, so it counts only where nothing else was read. */
export function requireAllRead(skipped: readonly SkippedFile[], read: number): void {
  const count = skipped.filter(({ reason }) => read === 0 || reason.code !== DOCUMENTS.noTextLayer.code).length;
  if (count > 0) throw new InputError(INDEXER.unread({ count }));
}
