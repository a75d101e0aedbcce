/** Builds dist/room.html: one file that holds the page, its worker, its fonts and its data. */
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { build } from 'esbuild';
import { licenceNotices } from '../files/licence-notices.node.ts';
import { packageFile } from '../files/package-file.node.ts';
import { publishFiles } from '../files/write.node.ts';
import { collectionNames } from '../study/reconstruct/thesis.ts';
import { blockId, type Embedded, OPENING_COLLECTION, type SourceFile } from './embedded.ts';
import { runJob, summarise } from './engine/job.ts';
import { pagePath } from './page-file.node.ts';
import { replayResults } from './replay-results.node.ts';

const ROUTINE_FOLDERS: Record<SourceFile['group'], string> = {
  aster: 'fortran-port/aster',
  search: 'fortran-port/search',
  both: 'fortran-port',
  assembler: 'asm',
};

const read = (path: string): string => readFileSync(packageFile(path), 'utf8');

async function bundle(entry: string): Promise<{ text: string; inputs: string[] }> {
  const { outputFiles, metafile } = await build({
    entryPoints: [packageFile('workbench/web', entry)],
    bundle: true,
    minify: true,
    write: false,
    metafile: true,
    format: 'iife',
    target: ['es2023', 'chrome111', 'firefox115', 'safari16.4'],
    loader: { '.woff2': 'dataurl' },
    legalComments: 'none',
    logLevel: 'warning',
  });
  return { text: outputFiles[0].text, inputs: Object.keys(metafile.inputs) };
}

function routineSources(): SourceFile[] {
  return (Object.entries(ROUTINE_FOLDERS) as [SourceFile['group'], string][]).flatMap(([group, folder]) =>
    readdirSync(packageFile(folder))
      .filter((name) => name.endsWith('.ts'))
      .flatMap((name) => {
        const path = `${folder}/${name}`;
        const text = read(path);
        const routine = /= routine\(\s*'(\w+)'/.exec(text)?.[1];
        return routine ? [{ routine, group, path, text }] : [];
      }),
  );
}

const digest = (text: string): string => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

export async function buildPage(): Promise<void> {
  const bundles = await Promise.all(['page/main.tsx', 'page/style/index.css', 'engine/main.ts'].map(bundle));
  const [script, style, worker] = bundles.map(({ text }) => text);
  const decksOf = (name: string) => ({
    aster: read(`data/collections/${name}/aster.deck`),
    search: read(`data/collections/${name}/search.deck`),
  });
  const embedded: Embedded = {
    worker,
    collections: Object.fromEntries(collectionNames.map((name) => [name, decksOf(name)])) as Embedded['collections'],
    opening: summarise(runJob({ ...decksOf(OPENING_COLLECTION), asPrinted: false }, () => {})),
    example: read('data/examples/catalogue.csv'),
    sources: routineSources(),
    replay: await replayResults(),
    licences: licenceNotices(bundles.flatMap(({ inputs }) => inputs)),
  };
  const blocks = Object.entries(embedded).map(([name, content]) => {
    const json = JSON.stringify(content).replaceAll('<', '\\u003c');
    return `<script type="application/json" id="${blockId(name as keyof Embedded)}">${json}</script>`;
  });
  const policy = [
    "default-src 'none'",
    `script-src ${digest(script)}`,
    `style-src ${digest(style)}`,
    'worker-src blob:',
    'img-src data:',
    'font-src data:',
    "base-uri 'none'",
    "form-action 'none'",
  ];
  const page = [
    '<!doctype html>',
    '<html lang="en">',
    '<meta charset="utf-8">',
    `<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">`,
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    '<title>The machine room · essaim</title>',
    '<link rel="icon" href="data:,">',
    `<style>${style}</style>`,
    ...blocks,
    '<body>',
    '<noscript>The machine room needs JavaScript. <span lang="fr">La salle des machines demande JavaScript.</span></noscript>',
    '<div id="room"></div>',
    `<script>${script}</script>`,
  ];
  publishFiles(new Map([[pagePath(), `${page.join('\n')}\n`]]));
}
