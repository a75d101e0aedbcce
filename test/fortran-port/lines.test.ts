import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { root } from '../support/cli.ts';
import { hasShared, shared } from '../support/needs.ts';

const DECLARATION =
  /^(PROGRAM|SUBROUTINE|FUNCTION|INTEGER|LOGICAL|REAL|CHARACTER|COMMON|EQUIVALENCE|EXTERNAL|DATA|END$)/;

/** For each routine, the line numbers and defect tags of its executable statements and FORMATs. */
function listedLines() {
  const routines = new Map();
  let tags = new Set();
  let executable = false;
  for (const card of ['aster.f', 'search.f', 'both.f'].flatMap((file) =>
    readFileSync(shared(`reference/${file}`), 'utf8').split('\n'),
  )) {
    if (card.trim() === '' || card[0] === 'C') continue;
    const statement = card.slice(6, 72).trim();
    const name = /^(?:PROGRAM|SUBROUTINE|(?:INTEGER )?FUNCTION) (\w+)/.exec(statement)?.[1];
    if (name) tags = routines.set(name, new Set()).get(name);
    if (card[5] === ' ') executable = !DECLARATION.test(statement);
    const tag = card.slice(72).trim();
    if (executable && tag !== 'HOST') tags.add(tag);
  }
  return routines;
}

/** The tags in a file's trailing comments, such as `// 19, 22-23, D1`. */
function citedLines(path) {
  const comments = [...readFileSync(path, 'utf8').matchAll(/\S \/\/ ([\dD, -]+)$/gm)].flatMap(([, list]) =>
    list.split(', '),
  );
  return new Set(
    comments.flatMap((cited) => {
      const [from, to] = cited.split('-').map(Number);
      return to ? Array.from({ length: to - from + 1 }, (_, step) => String(from + step)) : [cited];
    }),
  );
}

describe.skipIf(!hasShared)('every executable line of the listing is accounted for', () => {
  test('in the 26 FORTRAN routines', () => {
    const files = readdirSync(join(root, 'fortran-port'), { recursive: true });
    const routines = listedLines();
    expect(routines.size).toBe(26);
    const gaps = [...routines].flatMap(([name, lines]) => {
      const cited = citedLines(
        join(
          root,
          'fortran-port',
          files.find((file) => basename(file) === `${name.toLowerCase()}.ts`),
        ),
      );
      return [
        ...[...lines].filter((line) => !cited.has(line)).map((line) => `${name} ${line} is missing`),
        ...[...cited]
          .filter((line) => !lines.has(line) && !line.startsWith('D'))
          .map((line) => `${name} ${line} is not executable`),
      ];
    });
    expect(gaps).toEqual([]);
  });
});
