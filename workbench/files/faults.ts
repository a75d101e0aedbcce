import { InputError } from '../core/errors.ts';
import type { Message } from '../core/message.ts';
import { FILES } from '../report/wording/files.ts';

const SYSTEM_CAUSES: Readonly<Record<string, () => Message>> = {
  ENOENT: FILES.missing,
  EISDIR: FILES.folder,
  ENOTDIR: FILES.notFolder,
  EEXIST: FILES.inTheWay,
  EACCES: FILES.denied,
  EPERM: FILES.denied,
  EROFS: FILES.readOnly,
  ENOSPC: FILES.full,
  EDQUOT: FILES.full,
  EFBIG: FILES.full,
  ELOOP: FILES.badName,
  ENAMETOOLONG: FILES.badName,
};

/** A refusal by the operating system, as an `InputError` that names the file. Any other error stays as it is. */
export function systemFault(error: unknown, path?: string): unknown {
  const { code = '', path: source, dest } = Object(error) as { code?: string; path?: string; dest?: string };
  const problem = SYSTEM_CAUSES[code]?.();
  const named = path ?? dest ?? source;
  if (!problem || error instanceof InputError) return error;
  return Object.assign(new InputError(named ? FILES.within({ path: named, problem }) : problem), { code });
}

/** Does some work on a file, which may be asynchronous, and puts the file's name in front of any complaint. */
export function namingFile<Result>(path: string, work: () => Result): Result {
  const fail = (error: unknown): never => {
    throw error instanceof InputError
      ? error.reword(FILES.within({ path, problem: error.detail }))
      : systemFault(error, path);
  };
  try {
    const result = work();
    return result instanceof Promise ? (result.catch(fail) as Result) : result;
  } catch (error) {
    return fail(error);
  }
}
