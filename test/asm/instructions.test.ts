import { describe, expect, test } from 'vitest';
import { REGISTERS, translation } from '../../asm/generate/translator.ts';
import { step } from '../../asm/generated/step.ts';
import { INSTRUCTIONS } from '../../asm/instructions.ts';
import { highWord, linkWord, Processor } from '../../asm/processor.ts';
import { programCheck } from '../../emulator/program-check.ts';
import { Storage } from '../../emulator/storage.ts';
import { fixture, linesOf, word } from '../support/fixtures.ts';

const rows = linesOf(fixture('vectors/fixed.jsonl')).map((line) => JSON.parse(line));
const EXCEPTIONS = { specification: 6, fixedPointOverflow: 8 };
/** The vectors' operands lie below their instruction. */
const DATA = 0x1000;
const storage = new Storage();
storage.allocate(DATA + 8);

function stateOf({ r, mem, cc, ia }) {
  const registers = Array.from({ length: 16 }, (_, number) => (number in r ? word(r[number]) : 0x1234567 * number));
  const bytes = Buffer.alloc(DATA, 0xa5);
  for (const [address, digits] of Object.entries(mem)) bytes.write(digits, word(address), 'hex');
  return { registers, bytes, cc, ia: word(ia) };
}

function translate(bytes) {
  const lines = [{ line: 1, offset: 0, bytes: [...bytes], label: '', operation: '', operands: '' }];
  const body = [
    'const { programMask: mask, instructionAddress: origin, storage: { view } } = cpu;',
    `let cc = cpu.conditionCode, [${REGISTERS}] = cpu.registers;`,
    ...translation({ lines, using: { register: 0, offset: 0 } }),
    `cpu.registers.set([${REGISTERS}]); cpu.conditionCode = cc; cpu.instructionAddress = next;`,
  ].join('\n');
  return (cpu) =>
    new Function('cpu', 'highWord', 'linkWord', 'programCheck', body)(cpu, highWord, linkWord, programCheck);
}

describe.each([
  ['stepped', () => step],
  ['translated', translate],
])('%s', (path, prepare) => {
  test.each(Object.keys(INSTRUCTIONS))('%s does what it does under Hercules', (op) => {
    const own = rows.filter((row) => row.op === op);
    expect(own).toHaveLength(115);
    for (const { asm, code, before, after, unaligned } of own) {
      const cpu = new Processor(storage);
      const start = stateOf(before);
      const bytes = Buffer.from(code, 'hex');
      cpu.registers.set(start.registers);
      storage.bytes.set(start.bytes);
      storage.bytes.set(bytes, start.ia);
      Object.assign(cpu, { conditionCode: start.cc, instructionAddress: start.ia, programMask: before.mask });
      let exception = 0;
      try {
        prepare(bytes)(cpu);
      } catch (error) {
        exception = EXCEPTIONS[error.fault.code];
      }
      // Hercules is a System/370, which lets an operand lie off its boundary. RCA's machine does not.
      const end = unaligned ? { ...start, ia: start.ia + bytes.length } : stateOf(after);
      expect(exception, asm).toBe(unaligned ? EXCEPTIONS.specification : after.exception);
      expect(end.bytes.equals(storage.bytes.subarray(0, DATA)), asm).toBe(true);
      // A check ends the program, so a translation does not put its registers back.
      if (exception && path === 'translated') continue;
      const state = [...cpu.registers, cpu.conditionCode, cpu.instructionAddress];
      expect(state.join(), asm).toBe([...end.registers, end.cc, end.ia].join());
    }
  });
});

test('a byte that is no instruction is a program check', () => {
  const cpu = new Processor(storage);
  storage.bytes[0] = 0xc1;
  expect(() => step(cpu)).toThrow(
    expect.objectContaining({ fault: { code: 'operation', values: { address: 0, byte: 0xc1 } } }),
  );
});
