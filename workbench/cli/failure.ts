import { complain } from './terminal.ts';

/** The command line itself is wrong. */
export class UsageError extends Error {}

const systemCauses: Record<string, string> = {
  ENOENT: 'no such file or folder',
  EISDIR: 'this is a folder, and a file is needed',
  ENOTDIR: 'a part of this path is a file, and a folder is needed',
  EEXIST: 'a file of this name is in the way',
  EACCES: 'permission denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk is full for this user',
  EFBIG: 'the disk is full, or takes no file this large',
};

function describe(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const { code, path, dest } = error as NodeJS.ErrnoException & { dest?: string };
  const cause = systemCauses[code ?? ''];
  return cause ? [dest ?? path, cause].filter(Boolean).join(': ') : error.message;
}

/** Exit status 2 for a wrong command line, and 1 for every other failure. */
export function reportFailure(error: unknown): void {
  const isUsage = error instanceof UsageError;
  complain(isUsage ? `${error.message}\nAdd --help to see the options and an example.` : describe(error));
  if (process.env.ESSAIM_DEBUG) console.error(error);
  process.exitCode = isUsage ? 2 : 1;
}
