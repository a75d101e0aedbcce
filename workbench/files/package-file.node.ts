import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

/** The path of a file that ships with essaim, such as `data/…`, from the sources or from the bundle. */
export function packageFile(...parts: string[]): string {
  return join(dirname(createRequire(import.meta.url).resolve('essaim/package.json')), ...parts);
}
