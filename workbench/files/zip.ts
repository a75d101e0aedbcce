import { unzipSync } from 'fflate';
import { LimitError } from '../core/errors.ts';
import { FILES } from '../report/wording/files.ts';

/** Refuses a Word or Excel file whose XML would swell past the limit. It reads the directory, and unpacks nothing. */
export function checkUnpackedSize(bytes: Uint8Array, limit: number): void {
  let size = 0;
  unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (name.endsWith('.xml')) size += originalSize;
      return false;
    },
  });
  if (size > limit * 1e6) throw new LimitError(FILES.unpacksTooLarge({ limit }));
}
