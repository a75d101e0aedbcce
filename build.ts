/** Bundles the command, the library, the worker threads and the machine room into dist/. */
import { chmodSync, cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build } from 'esbuild';
import { licenceNotices } from './workbench/files/licence-notices.node.ts';
import { buildPage } from './workbench/web/build-page.node.ts';

const manifest = JSON.parse(readFileSync('package.json', 'utf8')) as Record<string, object>;

const workers = readdirSync('workbench', { recursive: true, encoding: 'utf8' })
  .filter((path) => path.endsWith('.worker.ts'))
  .map((path) => ({ in: join('workbench', path), out: basename(path, '.ts') }));

rmSync('dist', { recursive: true, force: true });
// The type of the thesis's tables is that of their JSON, which the declarations must find beside them.
cpSync('data/thesis/tables.json', 'dist/types/data/thesis/tables.json');

// The development dependencies that every command loads are bundled, which halves the start-up.
const { metafile } = await build({
  entryPoints: [{ in: 'workbench/cli/main.ts', out: 'essaim' }, { in: 'workbench/index.ts', out: 'index' }, ...workers],
  outdir: 'dist',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  external: Object.keys({ ...manifest.dependencies, ...manifest.optionalDependencies }),
  alias: { 'string-width': './workbench/cli/help-width.ts' },
  // A bundled CommonJS package may require Node's own modules.
  banner: {
    js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
  },
  minifySyntax: true,
  metafile: true,
  logLevel: 'warning',
});
chmodSync('dist/essaim.js', 0o755);
writeFileSync('dist/THIRD-PARTY-NOTICES.txt', licenceNotices(Object.keys(metafile.inputs)));

await buildPage();
