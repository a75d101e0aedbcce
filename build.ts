/** Bundles the command, the library, the worker threads and the machine room into dist/. */
import { spawnSync } from 'node:child_process';
import { chmodSync, cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { type BuildOptions, build, type Plugin } from 'esbuild';
import { licenceNotices } from './workbench/files/licence-notices.node.ts';
import { buildPage } from './workbench/web/build-page.node.ts';

const manifest = JSON.parse(readFileSync('package.json', 'utf8')) as Record<string, object>;

const OPTIONS = {
  bundle: true,
  platform: 'node',
  target: 'node20',
  minifySyntax: true,
  minifyWhitespace: true,
  lineLimit: 120,
  metafile: true,
  logLevel: 'warning',
} satisfies BuildOptions;

/** The small packages that are part of the command's own bundle. It loads any other from dist/packages/, when needed. */
const INSIDE_COMMAND = [
  'yargs',
  'chalk',
  'signal-exit',
  'papaparse',
  'pure-rand',
  'fastest-levenshtein',
  'fflate',
  'stemmer',
  'stopword',
  '@orama/stemmers',
  '@exodus/bytes/encoding-lite.js',
];

/** By the name of its file in dist/packages/. */
const outside = new Map<string, string>();

const packagesOutside: Plugin = {
  name: 'packages outside',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^\.\/packages\//, namespace: 'outside' }, ({ path }) => ({ path, external: true }));
    onResolve({ filter: /^[^.]/ }, ({ path, importer, kind }) => {
      const stays = kind === 'entry-point' || importer.includes('node_modules') || isBuiltin(path);
      return stays || INSIDE_COMMAND.some((name) => `${path}/`.startsWith(`${name}/`))
        ? undefined
        : { path, namespace: 'outside' };
    });
    onLoad({ filter: /./, namespace: 'outside' }, ({ path }) => {
      const file = path.replace('@', '').replace(/\W+/g, '-');
      outside.set(file, path);
      return { contents: `export * from './packages/${file}.js'; export { default } from './packages/${file}.js';` };
    });
  },
};

/** `require` of an ES module gives what it exports as `module.exports`. */
const packageEntries: Plugin = {
  name: 'package entries',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^package:/ }, ({ path }) => ({ path: `${path}.mjs`, namespace: 'entry' }));
    onLoad({ filter: /./, namespace: 'entry' }, ({ path }) => ({
      resolveDir: '.',
      contents: `import * as all from '${path.slice('package:'.length, -'.mjs'.length)}';
        const exported = { ...all, __esModule: true };
        export { exported as 'module.exports' };`,
    }));
  },
};

/** One script, which can start from bytecode as an ES module cannot. Each command's part runs only when it is asked for. */
async function buildCommand(): Promise<string[]> {
  const outfile = 'dist/command.cjs';
  const { metafile } = await build({
    ...OPTIONS,
    entryPoints: ['workbench/cli/main.ts'],
    outfile,
    format: 'cjs',
    supported: { 'dynamic-import': false, 'template-literal': false },
    define: { 'import.meta.url': 'commandUrl' },
    banner: { js: '(function (require, commandUrl) { "use strict";' },
    footer: { js: '})' },
    legalComments: 'none',
    alias: { 'string-width': './workbench/cli/help-width.ts' },
    plugins: [packagesOutside],
  });
  // ASCII needs no decoding. With no templates left, only regular expressions hold anything else.
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  writeFileSync(outfile, readFileSync(outfile, 'utf8').replace(/[\u0080-\uffff]/g, escaped));
  return Object.keys(metafile.inputs);
}

/** The library, the workers and the command's packages, which share their chunks. */
async function buildModules(): Promise<string[]> {
  const workers = readdirSync('workbench', { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.worker.ts'))
    .map((path) => ({ in: join('workbench', path), out: basename(path, '.ts') }));
  const packages = Array.from(outside, ([file, name]) => ({ in: `package:${name}`, out: `packages/${file}` }));
  const { metafile } = await build({
    ...OPTIONS,
    entryPoints: [{ in: 'workbench/index.ts', out: 'index' }, ...workers, ...packages],
    outdir: 'dist',
    chunkNames: 'chunks/[name]-[hash]',
    splitting: true,
    format: 'esm',
    external: Object.keys({ ...manifest.dependencies, ...manifest.optionalDependencies }),
    // A bundled CommonJS package may require Node's own modules.
    banner: { js: "const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);" },
    plugins: [packageEntries],
  });
  return Object.keys(metafile.inputs);
}

/** Runs the usual commands on the examples, and keeps the bytecode of what they needed. */
function keepBytecode(): void {
  const folder = mkdtempSync(join(tmpdir(), 'essaim-'));
  const [catalogue, pack] = ['data/examples/catalogue.csv', ['--pack', join(folder, 'pack')]];
  for (const words of [
    ['punch', catalogue, '--ask', 'clustering', '--out', folder],
    ['aster', join(folder, 'aster.deck'), ...pack],
    ['search', join(folder, 'search.deck'), ...pack],
    ['thesaurus', catalogue],
    ['ask', catalogue, 'clustering'],
  ]) {
    spawnSync(process.execPath, ['dist/essaim.js', ...words], { env: { ...process.env, ESSAIM_KEEP_BYTECODE: '1' } });
  }
  rmSync(folder, { recursive: true });
}

rmSync('dist', { recursive: true, force: true });
// The type of the thesis's tables is that of their JSON, which the declarations must find beside them.
cpSync('data/thesis/tables.json', 'dist/types/data/thesis/tables.json');

const inputs = [...(await buildCommand()), ...(await buildModules())];
writeFileSync('dist/THIRD-PARTY-NOTICES.txt', licenceNotices(inputs));

await build({ ...OPTIONS, entryPoints: ['workbench/cli/launch.ts'], outfile: 'dist/essaim.js', format: 'esm' });
chmodSync('dist/essaim.js', 0o755);
keepBytecode();

await buildPage();
