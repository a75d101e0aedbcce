import { expect, test } from 'vitest';
import { Processor } from '../../asm/processor.ts';
import { Storage } from '../../emulator/storage.ts';
import { fixture, linesOf, word } from '../support/fixtures.ts';

const rows = linesOf(fixture('vectors/fixed.jsonl')).map((line) => JSON.parse(line));
const instructions = Object.getOwnPropertyNames(Processor.prototype).filter((name) => /^[A-Z]+$/.test(name));
const EXCEPTIONS = { specification: 6, fixedPointOverflow: 8 };
const storage = new Storage();
storage.allocate(0x1000);

function stateOf({ r, mem, cc, ia }) {
  const registers = Int32Array.from({ length: 16 }, (_, number) =>
    number in r ? word(r[number]) : 0x1234567 * number,
  );
  const bytes = Buffer.alloc(0x1000, 0xa5);
  for (const [address, digits] of Object.entries(mem)) bytes.write(digits, word(address), 'hex');
  return { registers, bytes, cc, ia: word(ia) };
}

test.each(instructions)('%s does what it does under Hercules', (op) => {
  const own = rows.filter((row) => row.op === op);
  expect(own).toHaveLength(115);
  for (const { asm, before, after } of own) {
    const cpu = new Processor(storage);
    const start = stateOf(before);
    cpu.registers.set(start.registers);
    storage.bytes.set(start.bytes);
    Object.assign(cpu, { conditionCode: start.cc, instructionAddress: start.ia, programMask: before.mask });
    let [taken, exception] = [false, 0];
    try {
      taken = cpu[op](...asm.match(/\d+/g).map(Number)) ?? false;
    } catch (error) {
      exception = EXCEPTIONS[error.fault.code];
    }
    const end = stateOf(after);
    expect([asm, [...cpu.registers], cpu.conditionCode, cpu.instructionAddress, taken, exception]).toEqual([
      asm,
      [...end.registers],
      end.cc,
      end.ia,
      after.taken,
      after.exception,
    ]);
    expect(end.bytes.equals(storage.bytes.subarray(0, 0x1000)), asm).toBe(true);
  }
});
