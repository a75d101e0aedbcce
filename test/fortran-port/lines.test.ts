import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { Machine } from '../../emulator/machine.ts';
import { ROUTINES } from '../../fortran-port/routines.ts';
import { root } from '../support/cli.ts';
import { hasShared, shared } from '../support/needs.ts';

const HEADING = /^(?:PROGRAM|SUBROUTINE|(?:INTEGER )?FUNCTION) (\w+)/;
const DECLARATION =
  /^(PROGRAM|SUBROUTINE|FUNCTION|INTEGER|LOGICAL|REAL|CHARACTER|COMMON|EQUIVALENCE|EXTERNAL|DATA|END$)/;
/** What the port cites where it takes effect: a FORMAT at its PRINT, a jump at its loop's head, a value at its return. */
const UNPLACED = /^(FORMAT|GO TO \d|GO TO [A-Z]|CONTINUE|RETURN|STOP|GAMMA=)/;

/** Each routine's statements, with the line numbers or the defect tag of their cards. */
function listedStatements() {
  const routines = new Map();
  let statements = [];
  const files = ['aster.f', 'search.f', 'both.f'].map((file) => readFileSync(shared(`reference/${file}`), 'utf8'));
  for (const card of files.join('').split('\n')) {
    const [text, tag] = [card.slice(6, 72).trim(), card.slice(72).trim()];
    if (text === '' || card[0] === 'C' || tag === 'HOST') continue;
    if (HEADING.test(text)) {
      statements = [];
      routines.set(HEADING.exec(text)[1], statements);
    }
    if (card[5] === ' ') statements.push({ text: '', tags: [] });
    statements.at(-1).text += text;
    statements.at(-1).tags.push(tag);
  }
  // The reference keeps the 46 of SEARCH 89 in a variable, which it sets before line 87.
  routines.set(
    'SEARCH',
    routines.get('SEARCH').filter(({ text }) => text !== 'NBCLUS=46'),
  );
  return routines;
}

/** The tags in a routine's trailing comments, such as `// 19, 22-23, D1`, from the top of its file down. */
function citedLines(name) {
  const folder = join(root, 'fortran-port');
  const file = readdirSync(folder, { recursive: true }).find((path) => basename(path) === `${name.toLowerCase()}.ts`);
  const comments = [...readFileSync(join(folder, file), 'utf8').matchAll(/\S \/\/ ([\dD, -]+)$/gm)];
  return comments
    .flatMap(([, list]) => list.split(', '))
    .flatMap((cited) => {
      const [from, to] = cited.split('-').map(Number);
      return to ? Array.from({ length: to - from + 1 }, (_, step) => String(from + step)) : [cited];
    });
}

describe.skipIf(!hasShared)('the port, beside the listing of the 26 FORTRAN routines,', () => {
  let routines = [];
  beforeAll(() => {
    routines = [...listedStatements()];
    expect(routines).toHaveLength(26);
  });
  const executable = (statements) => statements.filter(({ text }) => !DECLARATION.test(text));

  test('cites every executable line, and no other', () => {
    const gaps = routines.flatMap(([name, statements]) => {
      const lines = executable(statements).flatMap(({ tags }) => tags);
      const cited = citedLines(name);
      return [
        ...lines.filter((line) => !cited.includes(line)).map((line) => `${name} ${line} is missing`),
        ...cited
          .filter((line) => !lines.includes(line) && line[0] !== 'D')
          .map((line) => `${name} ${line} is not executable`),
      ];
    });
    expect(gaps).toEqual([]);
  });

  test('has each statement once and in order, but for the three that the reconstruction card names', () => {
    const misplaced = routines.flatMap(([name, statements]) => {
      const placed = executable(statements).flatMap(({ text, tags }) => (UNPLACED.test(text) ? [] : tags));
      const cited = citedLines(name)
        .filter((line) => placed.includes(line) && line[0] !== 'D')
        .map(Number);
      return cited.flatMap((line, place) =>
        line <= cited[place - 1] ? `${name} ${line} after ${cited[place - 1]}` : [],
      );
    });
    expect(misplaced).toEqual(['ASTER 67 after 67', 'COSINE 38 after 40', 'SEARCH 87 after 87']);
  });

  test('declares every array that is not an argument', () => {
    const missing = routines.flatMap(([name, [heading, ...statements]]) => {
      const machine = new Machine();
      machine.link(ROUTINES[name]);
      const ours = machine.loader.map.filter(({ routine }) => routine === name).map((entry) => entry.name);
      // REST pads a COMMON block for gfortran.
      const known = [...ours, ...heading.text.match(/\w+/g), 'REST'];
      const typed = statements.filter(({ text }) => /^(INTEGER|LOGICAL)\*/.test(text));
      const arrays = typed.flatMap(({ text }) => text.match(/[A-Z]\w*(?=\()/g) ?? []);
      return arrays.filter((array) => !known.includes(array)).map((array) => `${name} ${array}`);
    });
    expect(missing).toEqual([]);
  });
});
