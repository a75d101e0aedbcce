import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { toEbcdic } from '../../emulator/ebcdic.ts';
import { Machine } from '../../emulator/machine.ts';
import { renderListing } from '../../emulator/printer.ts';
import { ProgramCheck } from '../../emulator/program-check.ts';
import { vectors, word } from '../support/fixtures.ts';

function printed(format, ...items) {
  const machine = new Machine();
  machine.print(format, ...items);
  return machine.printer.lines;
}

test("fields are read as IBM's library reads them", () => {
  const rows = vectors('format-in.tsv');
  const machine = new Machine({ cards: rows.map(([, field]) => field.slice(1, -1)) });
  expect(rows.length).toBeGreaterThan(1000);
  expect(rows.filter(([format, , stored]) => machine.read(format, 1)[0] !== word(stored))).toEqual([]);
});

test("fields are written as IBM's library writes them", () => {
  const rows = vectors('format-out.tsv');
  const machine = new Machine();
  for (const [format, value] of rows) machine.print(`1H[,${format},1H]`, word(value));
  expect(rows.length).toBeGreaterThan(1000);
  expect(
    rows.map((row, index) => [...row, machine.printer.lines[index]]).filter(([, , field, line]) => field !== line),
  ).toEqual([]);
});

describe('FORMAT', () => {
  test.each([
    ["1H0,'L''AN',I5", [1975], ["0L'AN 1975"]],
    ['3H,/),I2', [1], [',/) 1']],
    ['T5,I1,T2,I1', [1, 2], [' 2  1']],
    ["'ABCD',T2,2X", [], ['A  D']],
    ['I2/I2//', [1, 2], [' 1', ' 2', '', '']],
    ['2(I2,2(1H*))', [1, 2], [' 1** 2**']],
    ["I2,'A',I2,'B'", [1], [' 1A']],
    ['2I2', [1, 2, 3], [' 1 2', ' 3']],
    ["'X',I2,(T6,2I2)", [1, 2, 3, 4], ['X 1   2 3', '      4']],
    ['I2,2(I3),I4', [1, 2, 3, 4, 5, 6], [' 1  2  3   4', '  5  6']],
  ])('(%s) of %j', (format, items, lines) => {
    expect(printed(format, ...items)).toEqual(lines);
  });

  test('input reverts and skips to new cards', () => {
    const machine = new Machine({ cards: [' 1 2', ' 3 4', 'XX 5', '6'] });
    expect(machine.read('2I2', 3)).toEqual([1, 2, 3]);
    expect(machine.read('2X,I2/I2', 2)).toEqual([5, 60]);
    expect(() => machine.read('I2', 1)).toThrow('deckEnds {"cardsRead":4}');
  });

  test.each([
    ['I5,Q2', 'noDescriptor'],
    ['2(I5', 'noDescriptor'],
    ['9HSHORT', 'hollerith'],
    ['999(999(I1))', 'tooLong'],
    ['(((I1)))', 'nesting'],
    ["'A'", 'noField'],
    ['T133,I2', 'lineTooWide'],
  ])('(%s) is refused', (format, cause) => {
    expect(() => printed(format, 1)).toThrow(cause);
  });

  test('any specification gives lines that fit the printer, or a program check', () => {
    const piece = fc.oneof(
      fc.nat(140).map(String),
      fc.constantFrom(..."(),/'HXTIAFE. €", 'I5', 'F8.3', 'E12.4', 'A1', 'F130.120', '1H0'),
    );
    const property = fc.property(
      fc.array(piece, { maxLength: 12 }),
      fc.array(fc.integer(), { maxLength: 5 }),
      fc.string(),
      (pieces, items, card) => {
        const machine = new Machine({ cards: [card, card] });
        try {
          machine.print(pieces.join(''), ...items);
          machine.read(pieces.join(''), items.length);
        } catch (error) {
          if (!(error instanceof ProgramCheck)) throw error;
        }
        return machine.printer.lines.every(({ length }) => length <= 133);
      },
    );
    fc.assert(property, { numRuns: 1500 });
  });
});

test('EBCDIC is code page 037', () => {
  expect([...toEbcdic(' A9*é¬[')]).toEqual([0x40, 0xc1, 0xf9, 0x5c, 0x51, 0x5f, 0xba]);
});

test('the printer obeys its carriage control', () => {
  const listing = [' A', '0B', '1C', '+D', '-E', '', '7F'];
  expect(renderListing(listing)).toBe('A\n\nB\n\fC\rD\n\n\nE\n\nF\n');
  expect(renderListing(listing, 'asa')).toBe(' A\n0B\n1C\n+D\n-E\n\n7F\n');
});
