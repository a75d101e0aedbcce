import { routine } from '../emulator/routine.ts';
import { Linkage } from './linkage.ts';
import { ALWAYS, EQUAL, HIGH, type Processor, ZERO } from './processor.ts';

/** `USING *,2` follows six bytes of code. The labels are displacements from there. */
const USING = 6;
const NEXT = 36;
const TABLE = 66;
const NOSUCCES = 194;
const FIN = 196;
const LENGTH = 206;
const SEVEN = 210;
const SIZE = 220;
/** The instructions of a usual path, with the caller's. */
const INSTRUCTIONS = 30;

function instructions(cpu: Processor): () => void {
  /** Lines 52-91: eight entries of 16 bytes, one for each bit of a byte. True if the entry leaves for FIN. */
  function table(): boolean {
    switch (((cpu.instructionAddress - cpu.registers[2]) & 0xffffff) - TABLE) {
      case 0:
        // A column that is a multiple of 8 is the last bit of the byte before.
        cpu.SR(5, 10); // 52
        cpu.TM(0, 5, 0x01); // 53
        break;
      case 16:
        cpu.TM(0, 5, 0x80); // 57
        break;
      case 32:
        cpu.TM(0, 5, 0x40); // 62
        break;
      case 48:
        cpu.TM(0, 5, 0x20); // 67
        break;
      case 64:
        cpu.TM(0, 5, 0x10); // 72
        break;
      case 80:
        cpu.TM(0, 5, 0x08); // 77
        break;
      case 96:
        cpu.TM(0, 5, 0x04); // 82
        break;
      case 112:
        cpu.TM(0, 5, 0x02); // 87
        break;
    }
    if (cpu.BC(ZERO, NOSUCCES, 0, 2)) return false; // 54, 58, 63, 68, 73, 78, 83, 88
    return cpu.BC(ALWAYS, FIN, 0, 2); // 55, 59, 64, 69, 74, 79, 84, 89
  }

  /** Lines 29-51: the address of the byte that holds row R5 and column R3, and a branch on the bit's place in it. */
  function next(): boolean {
    // Conjecture: the scan has the label NEXT on line 30, and no label TABLE on line 52.
    cpu.L(6, SEVEN, 0, 2); // 29
    cpu.NR(6, 3); // 30
    cpu.SR(5, 10); // 34
    cpu.M(4, LENGTH, 0, 2); // 35
    cpu.SRL(3, 3, 0); // 38
    cpu.AR(5, 3); // 40
    cpu.A(5, 8, 1, 0); // 41
    cpu.SLL(6, 4, 0); // 50
    cpu.BC(ALWAYS, TABLE, 6, 2); // 51
    return table();
  }

  /** The table holds the lower triangle, so the greater number is the row. */
  function entry(): void {
    cpu.STM(14, 12, 12, 13); // 15
    cpu.BALR(2, 0); // 16
    cpu.LA(10, 1, 0, 0); // 18
    cpu.L(3, 4, 1, 0); // 19
    cpu.L(3, 0, 3, 0); // 20
    cpu.L(5, 0, 1, 0); // 21
    cpu.L(5, 0, 5, 0); // 22
    cpu.CR(5, 3); // 23
    fin: {
      nosucces: {
        const inOrder = cpu.BC(HIGH, NEXT, 0, 2); // 24
        if (!inOrder) {
          if (cpu.BC(EQUAL, NOSUCCES, 0, 2)) break nosucces; // 25
          cpu.LR(6, 5); // 26
          cpu.LR(5, 3); // 27
          cpu.LR(3, 6); // 28
        }
        if (next()) break fin;
      }
      // The scan numbers the last lines from 81 again.
      cpu.XR(10, 10); // 81
    }
    // The result goes where LM will find R0.
    cpu.ST(10, 20, 13, 0); // 83
    cpu.LM(14, 12, 12, 13); // 84
    cpu.BCR(ALWAYS, 14); // 85
  }

  return entry;
}

/** BITEST(I,J,BIT): 1 if keywords I and J are linked in the bit table at address `bit`. None is linked to itself. */
export const BITEST = routine('BITEST', (machine, declare) => {
  const linkage = new Linkage(machine, declare, 'BITEST', SIZE);
  const { cpu, integers } = linkage;
  const entry = linkage.load(instructions);
  linkage.defineConstant(USING + LENGTH, 128); // 86
  linkage.defineConstant(USING + SEVEN, 7);

  return (i: number, j: number, bit: number): number => {
    integers.set(1, i);
    integers.set(2, j);
    linkage.enter(integers.address, integers.address + 4, bit);
    entry();
    machine.clock.charge(INSTRUCTIONS);
    return cpu.registers[0];
  };
});
