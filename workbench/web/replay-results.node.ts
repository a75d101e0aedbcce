/** The replay's ledger and figures, for the page. They take seconds to compute, so a build keeps them for the next. */
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { build } from 'esbuild';
import type { Language } from '../core/words.ts';
import { packageFile } from '../files/package-file.node.ts';
import { publishFiles } from '../files/write.node.ts';
import { allShippedReconstructions } from '../study/reconstruct/shipped.ts';
import { replayThesis } from '../study/replay/chapter/replay.ts';
import { reportOfThesis } from '../study/replay/report.ts';
import { drawFigures } from '../study/replay/views/files.ts';
import { presentReport } from '../study/replay/views/present.ts';
import type { ReplayResults } from './embedded.ts';

/** Changes with the code that this file reaches, the fits, or the version of a package. */
async function fingerprint(fits: unknown): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [packageFile('workbench/web/replay-results.node.ts')],
    bundle: true,
    write: false,
    platform: 'node',
    format: 'esm',
    packages: 'external',
    minifyWhitespace: true,
  });
  const versions = readFileSync(packageFile('package-lock.json'));
  return createHash('sha256')
    .update(outputFiles[0].contents)
    .update(JSON.stringify(fits))
    .update(versions)
    .digest('hex');
}

export async function replayResults(): Promise<ReplayResults> {
  const fits = allShippedReconstructions();
  const kept = packageFile('node_modules/.cache/essaim', `replay-${await fingerprint(fits)}.json`);
  if (!existsSync(kept)) {
    const inLanguage = async (language: Language): Promise<ReplayResults[Language]> => {
      const report = reportOfThesis(replayThesis(fits, { language }));
      return { ...presentReport(report), figures: await drawFigures(report) };
    };
    const results: ReplayResults = { en: await inLanguage('en'), fr: await inLanguage('fr') };
    publishFiles(new Map([[kept, JSON.stringify(results)]]));
  }
  return JSON.parse(readFileSync(kept, 'utf8')) as ReplayResults;
}
