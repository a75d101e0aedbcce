/** Writes the stepper: a function that decodes and executes the instruction at the instruction address. */
import { type Fields, INSTRUCTIONS, type Instruction, lengthOf } from '../instructions.ts';
import { addressing, execution, IN_STORAGE, indented, moduleOf } from './source.ts';

const DECODED: Fields = {
  ...IN_STORAGE,
  r1: 'registers[n1]',
  r2: 'registers[n2]',
  afterR1: 'registers[n1 + 1]',
  n1: 'n1',
  n2: 'n2',
  immediate: 'immediate',
  next: 'cpu.instructionAddress',
  each: (statement) => `for (let n = 0; n <= ((n2 - n1) & 15); n++) ${statement('registers[(n1 + n) & 15]', 'n')}`,
};

const caseOf = ([mnemonic, instruction]: [string, Instruction]): string[] => [
  `case 0x${instruction.opcode.toString(16)}: // ${mnemonic}`,
  ...indented([
    `cpu.instructionAddress = at + ${lengthOf(instruction)};`,
    ...addressing(instruction, DECODED, instruction.format === 'RX' ? 'based + (n2 && registers[n2])' : 'based'),
    ...execution(instruction, DECODED),
    ...(instruction.branches ? [`if (${instruction.branches(DECODED)}) cpu.instructionAddress = address;`] : []),
    'break;',
  ]),
];

export const stepperModule = (): string =>
  moduleOf('step(cpu: Processor): void', [
    'const { registers, programMask: mask, instructionAddress: at, storage: { view } } = cpu;',
    "if ((at & 1) !== 0) programCheck('specification', {});",
    'const opcode = view.getUint8(at), immediate = view.getUint8(at + 1), n1 = immediate >> 4, n2 = immediate & 15;',
    '// Format RR has the low opcodes, and two bytes. As an index or a base, register 0 means none.',
    'const rest = opcode < 0x40 ? 0 : view.getUint16(at + 2), based = (rest & 0xfff) + (rest >> 12 && registers[rest >> 12]);',
    'let cc = cpu.conditionCode, address = 0, result = 0;',
    'try {',
    ...indented([
      'switch (opcode) {',
      ...indented(Object.entries(INSTRUCTIONS).flatMap(caseOf)),
      "  default: programCheck('operation', { address: at, byte: opcode });",
      '}',
    ]),
    '} finally {',
    '  cpu.conditionCode = cc;',
    '}',
  ]);
