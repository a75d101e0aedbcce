/**
 * What the two generators share. They write `generated/` ahead of time, so that a page that forbids `eval` can run it.
 * A test fails if those files are old, and `npx vitest run test/asm --update` writes them again.
 */
import type { Fields, Instruction } from '../instructions.ts';

const wordAt = (words = '0'): string => (words === '0' ? 'address' : `address + 4 * ${words}`);

export const IN_STORAGE: Pick<Fields, 'load' | 'store'> = {
  load: (words) => `view.getInt32(${wordAt(words)})`,
  store: (value, words) => `view.setInt32(${wordAt(words)}, ${value});`,
};

/** Sets `address`. `sum` gives that of a storage operand. */
export function addressing({ format, boundary, branches }: Instruction, { r2 }: Fields, sum: string): string[] {
  if (format === 'RR') return branches ? [`address = ${r2} & 0xffffff;`] : [];
  const check = boundary ? [`if ((address & ${boundary - 1}) !== 0) programCheck('specification', {});`] : [];
  return [`address = (${sum}) & 0xffffff;`, ...check];
}

/** All that an instruction does between finding its address and branching. */
export function execution({ does, code, traps }: Instruction, fields: Fields, setsCode = true): string[] {
  const statements = [does?.(fields), setsCode && code && `cc = ${code(fields)};`, traps?.(fields)];
  return statements.filter((statement) => typeof statement === 'string');
}

export const indented = (lines: readonly string[]): string[] => lines.map((line) => `  ${line}`);

export function moduleOf(heading: string, body: readonly string[]): string {
  const used = ['highWord', 'linkWord', 'type Processor'].filter((name) =>
    [heading, ...body].some((line) => line.includes(name.replace('type ', ''))),
  );
  return [
    '// biome-ignore-all format: generated',
    '// biome-ignore-all lint: generated',
    '// Written by ../generate/ from ../instructions.ts. Do not edit.',
    "import { programCheck } from '../../emulator/program-check.ts';",
    `import { ${used.join(', ')} } from '../processor.ts';`,
    '',
    `export function ${heading} {`,
    ...indented(body),
    '}',
    '',
  ].join('\n');
}
