/**
 * Writes the source of `generated/` from the table of instructions. Nothing is compiled at run time, so a page that
 * forbids `eval` can run it. `npx vitest run test/asm --update` writes the files again, and the test fails if they are old.
 */
import type { AssemblerLine, Assembly } from './assembler.ts';
import { type Fields, INSTRUCTIONS, type Instruction, lengthOf, type Mnemonic, mnemonicOf } from './instructions.ts';

const REGISTERS = Array.from({ length: 16 }, (_, number) => `r${number}`);

/** All but the branch. `operand` is the sum that gives a storage operand's address. */
function statementsOf(instruction: Instruction, fields: Fields, operand: string, setsCode = true): string[] {
  const { format, boundary, does, code, traps, branches } = instruction;
  return [
    format === 'RR' ? branches && `address = ${fields.r2} & 0xffffff;` : `address = (${operand}) & 0xffffff;`,
    boundary && `if ((address & ${boundary - 1}) !== 0) programCheck('specification', {});`,
    does?.(fields),
    setsCode && code && `cc = ${code(fields)};`,
    traps?.(fields),
  ].filter((statement) => typeof statement === 'string');
}

const indented = (lines: readonly string[]): string[] => lines.map((line) => `  ${line}`);

const DECODED: Fields = {
  r1: 'registers[n1]',
  r2: 'registers[n2]',
  afterR1: 'registers[n1 + 1]',
  n1: 'n1',
  n2: 'n2',
  immediate: 'immediate',
  next: 'cpu.instructionAddress',
  each: (statement) =>
    `for (let n = 0; n <= ((n2 - n1) & 15); n++) ${statement('registers[(n1 + n) & 15]', 'address + 4 * n')}`,
};

/** The body of a function that executes the instruction at `cpu.instructionAddress`. */
function stepper(): string[] {
  const cases = Object.entries(INSTRUCTIONS).flatMap(([mnemonic, instruction]) => [
    `case 0x${instruction.opcode.toString(16)}: // ${mnemonic}`,
    ...indented([
      `cpu.instructionAddress = at + ${lengthOf(instruction)};`,
      ...statementsOf(
        instruction,
        DECODED,
        instruction.format === 'RX' ? 'based() + (n2 && registers[n2])' : 'based()',
      ),
      ...(instruction.branches ? [`if (${instruction.branches(DECODED)}) cpu.instructionAddress = address;`] : []),
      'break;',
    ]),
  ]);
  return [
    'const { registers, programMask: mask, instructionAddress: at, storage: { view } } = cpu;',
    "if ((at & 1) !== 0) programCheck('specification', {});",
    'const [opcode, immediate] = [view.getUint8(at), view.getUint8(at + 1)];',
    'const [n1, n2] = [immediate >> 4, immediate & 15];',
    '// As an index or a base, register 0 means none.',
    'const based = (half = view.getUint16(at + 2)): number => (half & 0xfff) + (half >> 12 && registers[half >> 12]);',
    'let [cc, address, result] = [cpu.conditionCode, 0, 0];',
    'try {',
    ...indented([
      'switch (opcode) {',
      ...indented([...cases, "default: programCheck('operation', { address: at, byte: opcode });"]),
      '}',
    ]),
    '} finally {',
    '  cpu.conditionCode = cc;',
    '}',
  ];
}

/** An instruction of the object code, with its fields known. */
interface Decoded {
  readonly line: AssemblerLine;
  readonly instruction: Instruction;
  readonly fields: Fields;
  readonly operand: string;
  /** For a branch on the base register of USING: the offset that it names, and whether an index is added. */
  readonly target?: { readonly offset: number; readonly isIndexed: boolean };
}

function decode(line: AssemblerLine, using: Assembly['using']): Decoded {
  const [opcode, immediate, high = 0, low = 0] = line.bytes;
  const instruction = INSTRUCTIONS[mnemonicOf(opcode) as Mnemonic];
  const [n1, n2, base, displacement] = [immediate >> 4, immediate & 15, high >> 4, ((high & 15) << 8) | low];
  const index = instruction.format === 'RX' ? n2 : 0;
  const fields: Fields = {
    r1: REGISTERS[n1],
    r2: REGISTERS[n2],
    afterR1: REGISTERS[(n1 + 1) & 15],
    n1: String(n1),
    n2: String(n2),
    immediate: String(immediate),
    next: `origin + ${line.offset + line.bytes.length}`,
    each: (statement) =>
      REGISTERS.slice(0, ((n2 - n1) & 15) + 1)
        .map((_, n) => statement(REGISTERS[(n1 + n) & 15], `address + ${4 * n}`))
        .join('\n  '),
  };
  const isBased = instruction.branches && base > 0 && base === using.register;
  return {
    line,
    instruction,
    fields,
    operand: [displacement, ...[index, base].flatMap((number) => (number > 0 ? REGISTERS[number] : []))].join(' + '),
    target: isBased ? { offset: using.offset + displacement, isIndexed: index > 0 } : undefined,
  };
}

/** Whether the code that one instruction sets may be read before another sets it. Only a branch reads it. */
function isCodeRead(following: readonly Decoded[]): boolean {
  const next = following.find(({ instruction }) => instruction.code ?? instruction.branches);
  return !next?.instruction.code;
}

/**
 * The body of a function that runs object code from its first byte, with the registers in local variables. Every load
 * and store is kept. A branch forward leaves the block that ends at its label, and one backward turns a loop. Any
 * other branch returns, with the instruction address set.
 */
export function translation({ lines, using }: Pick<Assembly, 'lines' | 'using'>): string[] {
  const code = lines
    .filter(({ bytes, operation }) => bytes.length > 0 && operation !== 'DC')
    .map((line) => decode(line, using));
  const labelled = code.map(({ line }) => line).filter(({ label }) => label);
  const labelAt = (offset: number): string | undefined => labelled.find((line) => line.offset === offset)?.label;
  const goesBack = ({ line, target }: Decoded): boolean => target !== undefined && target.offset <= line.offset;
  const loops = new Set(code.filter(goesBack).map(({ target }) => target?.offset));
  const blocks = labelled.filter(({ offset }) => !loops.has(offset));
  const leave = '{ next = address; break run; }';

  function branch(decoded: Decoded, when: string): string[] {
    const { line, target } = decoded;
    if (!target) return [`if (${when}) ${leave}`];
    if (goesBack(decoded)) return [`} while (${when});`];
    if (!target.isIndexed) return [`if (${when}) break ${labelAt(target.offset)};`];
    const ahead = blocks.filter(({ offset }) => offset > line.offset);
    const cases = ahead.map(({ offset, label }) => `case ${offset}: break ${label};`);
    return [`if (${when}) switch (address - origin) {`, ...indented([...cases, `default: ${leave}`]), '}'];
  }

  const body = code.flatMap((decoded, place) => {
    const { line, instruction, fields, operand } = decoded;
    return [
      ...(line.label ? [loops.has(line.offset) ? 'do {' : '}'] : []),
      `// ${line.line} ${line.label.padEnd(8)} ${line.operation.padEnd(5)} ${line.operands}`,
      ...statementsOf(instruction, fields, operand, isCodeRead(code.slice(place + 1))),
      ...(instruction.branches ? branch(decoded, instruction.branches(fields)) : []),
    ];
  });
  return [
    'const { registers, programMask: mask, instructionAddress: origin, storage: { view } } = cpu;',
    ...REGISTERS.map((name, number) => `let ${name} = registers[${number}];`),
    `let cc = cpu.conditionCode, address = 0, result = 0, next = ${code[code.length - 1].fields.next};`,
    ['run', ...blocks.map(({ label }) => label).reverse()].map((label) => `${label}: {`).join(' '),
    ...body,
    '}',
    ...REGISTERS.map((name, number) => `registers[${number}] = ${name};`),
    'cpu.conditionCode = cc;',
    'cpu.instructionAddress = next;',
  ];
}

function moduleOf(name: string, body: readonly string[]): string {
  const helpers = ['highWord', 'linkWord'].filter((helper) => body.some((line) => line.includes(helper)));
  return [
    '// biome-ignore-all format: generated',
    '// biome-ignore-all lint: generated',
    '// Generated by ../generate.ts from ../instructions.ts. Do not edit.',
    "import { programCheck } from '../../emulator/program-check.ts';",
    `import { ${[...helpers, 'type Processor'].join(', ')} } from '../processor.ts';`,
    '',
    `export function ${name}(cpu: Processor): void {`,
    ...indented(body),
    '}',
    '',
  ].join('\n');
}

export const stepperModule = (): string => moduleOf('step', stepper());

export const translationModule = (assembly: Assembly): string => moduleOf('translated', translation(assembly));
