import { InputError } from '../core/errors.ts';
import type { Message } from '../core/message.ts';
import { ROOM } from '../report/wording/room.ts';

/** Any error as a message, which can cross between threads and be worded in either language. */
export const problemOf = (error: unknown): Message =>
  error instanceof InputError ? error.detail : ROOM.crashed({ cause: String(error) });
