import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, scratch } from '../../support/cli.ts';

/** A scratch folder with a copy of the example documents in `docs`. */
export function withExamples() {
  const cwd = scratch();
  cpSync(join(root, 'data/examples/documents'), join(cwd, 'docs'), { recursive: true });
  return { cwd, docs: join(cwd, 'docs'), store: join(cwd, 'index.db') };
}

/** Writes documents that each have a term of their own: `zorg0`, `zorg1`… */
export function writeMany(folder, count, paragraphs = 3) {
  mkdirSync(folder, { recursive: true });
  for (let i = 0; i < count; i++) {
    const text = `Le zorg${i} garde la ruche et le miel. La reine pond dans la cire.\n\n`.repeat(paragraphs);
    writeFileSync(join(folder, `${String(i).padStart(5, '0')}.txt`), `Le rucher\n\n${text}`);
  }
}

export async function collect(items) {
  const all = [];
  for await (const item of items) all.push(item);
  return all;
}
