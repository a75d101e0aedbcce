/** `npm run bench [-- NAME...]` runs each NAME.bench.ts of this folder, or all of them. */
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';

const wanted = process.argv.slice(2);
const names = readdirSync(new URL('.', import.meta.url)).flatMap((file) => file.match(/^(.*)\.bench\.ts$/)?.[1] ?? []);
const unknown = wanted.filter((name) => !names.includes(name));
if (unknown.length > 0) throw new Error(`No benchmark ${unknown.join(', ')}. There are: ${names.join(', ')}.`);

console.log(`${cpus().length} cores of ${cpus()[0].model}, Node ${process.version}`);
for (const name of wanted.length > 0 ? wanted : names) {
  console.log(`\n## ${name}\n`);
  await import(`./${name}.bench.ts`);
}
