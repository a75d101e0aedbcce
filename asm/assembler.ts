/** A two-pass assembler for the table of instructions, with just the syntax that BYTBIT and BITEST need. */
import { EXTENDED, INSTRUCTIONS, lengthOf, type Mnemonic } from './instructions.ts';

type Operation = Mnemonic | keyof typeof EXTENDED | 'START' | 'USING' | 'DS' | 'DC' | 'END';

/** `line` is the statement's number in the printed listing. */
export type Statement = readonly [line: number, label: string, operation: Operation, operands: string];

/** A line of the assembly listing. A literal comes after END, as a DC whose label is the literal, with line 0. */
export interface AssemblerLine {
  readonly line: number;
  /** From the start of the routine. */
  readonly offset: number;
  /** The object code. Empty for a statement that makes none. */
  readonly bytes: readonly number[];
  /** Empty if the line has none. */
  readonly label: string;
  /** With the extended mnemonics of the branches, such as BZ. */
  readonly operation: string;
  readonly operands: string;
  /** The registers that the instruction names. */
  readonly registers: readonly number[];
}

export interface Assembly {
  readonly lines: readonly AssemblerLine[];
  /** The whole control section, in whole words. */
  readonly bytes: Uint8Array;
  /** The base register, and the offset that USING promises it to hold. */
  readonly using: { readonly register: number; readonly offset: number };
}

const ALL_REGISTERS = Array.from({ length: 16 }, (_, register) => register);

const alignedTo = (boundary: number, offset: number): number => Math.ceil(offset / boundary) * boundary;

/** A decimal number, or the one in X'1F', F'32' or CL4. */
const numberIn = (text: string): number =>
  text.startsWith("X'") ? Number.parseInt(text.slice(2), 16) : Number(text.replace(/\D/g, ''));

/** An extended branch, written out. */
function basic(operation: string, operands: string): [Mnemonic, string[]] {
  const [mnemonic, ...mask] = EXTENDED[operation as keyof typeof EXTENDED] ?? [operation as Mnemonic];
  return [mnemonic, [...mask.map(String), ...operands.split(',')]];
}

function sizeOf([, , operation, operands]: Statement): number {
  if (operation === 'DS') return numberIn(operands);
  if (operation === 'DC') return 4;
  const instruction = INSTRUCTIONS[basic(operation, operands)[0]];
  return instruction ? lengthOf(instruction) : 0;
}

type Encoded = Pick<AssemblerLine, 'bytes' | 'registers'>;

function encode([, , operation, operands]: Statement, labels: Map<string, number>, using: Assembly['using']): Encoded {
  if (operation === 'DC') return { bytes: [24, 16, 8, 0].map((by) => (numberIn(operands) >> by) & 255), registers: [] };
  const [mnemonic, parts] = basic(operation, operands);
  if (!INSTRUCTIONS[mnemonic]) return { bytes: [], registers: [] };
  const { opcode, format } = INSTRUCTIONS[mnemonic];
  const [first, second] = parts.map(numberIn);
  // In a conditional branch the first field is a mask. BALR with 0 for R2 does not branch.
  const named = mnemonic === 'BC' || mnemonic === 'BCR' ? [] : mnemonic === 'M' ? [first, first + 1] : [first];
  if (format === 'RR')
    return { bytes: [opcode, (first << 4) | second], registers: second > 0 ? [...named, second] : named };

  // D(R), where R is the index in format RX and the base in the others; or LABEL+N(R), on the base of USING.
  const storage = parts[format === 'SI' ? 0 : parts.length - 1];
  const [, symbol, number = 0, bracketed = 0] = /^([A-Z=][^+(]*)?\+?(\d+)?(?:\((\d+)\))?$/.exec(storage) ?? [];
  const target = symbol ? labels.get(symbol) : using.offset;
  if (target === undefined) throw new Error(`${operation} ${operands}: there is no label ${symbol}.`);
  const register = Number(bracketed);
  const base = symbol ? using.register : format === 'RX' ? 0 : register;
  const displacement = target - using.offset + Number(number);
  const isMultiple = parts.length === 3;
  const fields = format === 'SI' ? second : (first << 4) | (format === 'RX' ? register : isMultiple ? second : 0);
  return {
    bytes: [opcode, fields, (base << 4) | (displacement >> 8), displacement & 255],
    registers: isMultiple ? ALL_REGISTERS : [...(format === 'SI' ? [] : named), ...(register > 0 ? [register] : [])],
  };
}

export function assemble(source: readonly Statement[]): Assembly {
  const literals = new Set(source.flatMap(([, , , operands]) => operands.match(/=F'\d+'/) ?? []));
  const statements = [...source, ...Array.from(literals, (literal): Statement => [0, literal, 'DC', literal.slice(1)])];
  const labels = new Map<string, number>();
  let using = { register: 0, offset: 0 };
  let location = 0;
  const offsets = statements.map((statement, place) => {
    const [, label, operation, operands] = statement;
    // The pool of literals starts on a doubleword.
    const offset = alignedTo(place === source.length ? 8 : operation === 'DC' ? 4 : 1, location);
    if (label) labels.set(label, offset);
    if (operation === 'USING') using = { register: numberIn(operands), offset };
    location = offset + sizeOf(statement);
    return offset;
  });

  const section = new Uint8Array(alignedTo(4, location));
  const lines = statements.map((statement, place): AssemblerLine => {
    const [line, label, operation, operands] = statement;
    const { bytes, registers } = encode(statement, labels, using);
    section.set(bytes, offsets[place]);
    return { line, offset: offsets[place], bytes, label, operation, operands, registers: [...new Set(registers)] };
  });
  return { lines, bytes: section, using };
}
