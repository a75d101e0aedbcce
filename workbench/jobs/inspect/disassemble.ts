/** An executed instruction of BYTBIT or BITEST, back in assembler. */
import type { ExecutedInstruction } from '../../../emulator/probe.ts';
import { hex } from '../../../emulator/storage.ts';

export interface AssemblerLine {
  /** In the printed listing. BITEST's last four instructions are numbered from 81 again. */
  readonly line: number;
  /** Empty if the line has none. */
  readonly label: string;
  /** With the extended mnemonics of the branches, such as BZ. */
  readonly operation: string;
  readonly operands: string;
  /** The registers that the instruction reads or sets. */
  readonly registers: readonly number[];
}

interface Section {
  /** The register of the USING statement. */
  readonly base: number;
  /** Each instruction's line, by its offset. */
  readonly lines: Readonly<Record<number, number>>;
  readonly labels: Readonly<Record<number, string>>;
}

/** Both routines set their base register with their first six bytes. */
const USING = 6;
/** BITEST's one branch on a comparison's equality. The same mask is written BZ everywhere else. */
const BE_LINE = 25;

// biome-ignore format: a table
const SECTIONS: Readonly<Record<string, Section>> = {
  BYTBIT: {
    base: 3,
    lines: {
      0: 16, 4: 17, 6: 19, 10: 20, 14: 21, 18: 22, 22: 23, 26: 24, 30: 25, 32: 26, 34: 27, 38: 28, 40: 29, 44: 30,
      46: 31, 50: 32, 52: 33, 56: 34, 58: 36, 62: 37, 66: 38, 70: 39, 72: 40, 74: 41, 78: 42, 82: 43, 86: 44, 90: 45,
      94: 46,
    },
    labels: { 52: 'SUITE', 58: 'BOUCLE2', 62: 'BOUCLE1', 96: "=F'32'" },
  },
  BITEST: {
    base: 2,
    lines: {
      0: 15, 4: 16, 6: 18, 10: 19, 14: 20, 18: 21, 22: 22, 26: 23, 28: 24, 32: 25, 36: 26, 38: 27, 40: 28, 42: 29,
      46: 30, 48: 34, 50: 35, 54: 38, 58: 40, 60: 41, 64: 50, 68: 51, 72: 52, 74: 53, 78: 54, 82: 55, 88: 57, 92: 58,
      96: 59, 104: 62, 108: 63, 112: 64, 120: 67, 124: 68, 128: 69, 136: 72, 140: 73, 144: 74, 152: 77, 156: 78,
      160: 79, 168: 82, 172: 83, 176: 84, 184: 87, 188: 88, 192: 89, 200: 81, 202: 83, 206: 84, 210: 85,
    },
    labels: {
      42: 'NEXT', 72: 'TABLE', 88: 'FIRST', 104: 'SECOND', 120: 'THIRD', 136: 'FOURTH', 152: 'FIFTH', 168: 'SIXTH',
      184: 'SEVENTH', 200: 'NOSUCCES', 202: 'FIN', 212: 'LENGTH', 216: "=F'7'",
    },
  },
};

const BRANCHES: Readonly<Record<number, string>> = { 2: 'BH', 8: 'BZ', 15: 'B' };
const ALL_REGISTERS = Array.from({ length: 16 }, (_, register) => register);

/** `routine` is `machine.routine` as the probe is told of the instruction. */
export function disassemble(
  routine: string,
  { mnemonic, operands, offset }: Pick<ExecutedInstruction, 'mnemonic' | 'operands' | 'offset'>,
): AssemblerLine {
  const { base, lines, labels } = SECTIONS[routine];
  const line = lines[offset];
  const written = (operation: string, parts: (string | number)[], registers: number[]): AssemblerLine => ({
    line,
    label: labels[offset] ?? '',
    operation,
    operands: parts.join(','),
    registers: [...new Set(registers)],
  });
  const [first, second, third = 0, fourth = 0] = operands;
  // In an address, register 0 means none.
  const index = third === 0 ? [] : [third];
  const address = `${fourth === base ? labels[USING + second] : second}${third === 0 ? '' : `(${third})`}`;

  switch (mnemonic) {
    case 'STM':
    case 'LM':
      return written(mnemonic, [first, second, `${third}(${fourth})`], ALL_REGISTERS);
    case 'TM':
      return written(mnemonic, [`${first}(${second})`, `X'${hex(third, 2)}'`], [second]);
    case 'BC':
      return written(line === BE_LINE ? 'BE' : BRANCHES[first], [address], index);
    case 'BCR':
      return written('BR', [second], [second]);
    case 'BALR':
      return written(mnemonic, [first, second], [first]);
    case 'M':
      return written(mnemonic, [first, address], [first, first + 1, ...index]);
    default:
      return mnemonic.endsWith('R')
        ? written(mnemonic, [first, second], [first, second])
        : written(mnemonic, [first, address], [first, ...index]);
  }
}
