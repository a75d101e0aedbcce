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
/** The entries of TABLE differ only in the mask of their TM. */
const MASKS = [0x01, 0x80, 0x40, 0x20, 0x10, 0x08, 0x04, 0x02];
/** The instructions of a usual path, with the caller's. */
const INSTRUCTIONS = 30;

/** A few instructions, which return the block that follows. The host compiles a short block whole, which doubles its speed. */
type Block = () => Block | undefined;

function instructions(cpu: Processor): () => void {
  function save(): Block {
    cpu.STM(14, 12, 12, 13); // 15
    cpu.BALR(2, 0); // 16
    cpu.LA(10, 1, 0, 0); // 18
    return fetch;
  }

  /** J into R3 and I into R5. */
  function fetch(): Block {
    cpu.L(3, 4, 1, 0); // 19
    cpu.L(3, 0, 3, 0); // 20
    cpu.L(5, 0, 1, 0); // 21
    cpu.L(5, 0, 5, 0); // 22
    return order;
  }

  /** The table holds the lower triangle, so the greater number is the row. */
  function order(): Block {
    cpu.CR(5, 3); // 23
    if (cpu.BC(HIGH, NEXT, 0, 2)) return next; // 24
    if (cpu.BC(EQUAL, NOSUCCES, 0, 2)) return nosucces; // 25
    cpu.LR(6, 5); // 26
    cpu.LR(5, 3); // 27
    cpu.LR(3, 6); // 28
    return next;
  }

  /** The column's place in its byte into R6, and the row's offset into R5. */
  function next(): Block {
    // Conjecture: the scan has the label NEXT on line 30, and no label TABLE on line 52.
    cpu.L(6, SEVEN, 0, 2); // 29
    cpu.NR(6, 3); // 30
    cpu.SR(5, 10); // 34
    cpu.M(4, LENGTH, 0, 2); // 35
    return locate;
  }

  /** The byte's address into R5, and a branch into TABLE. */
  function locate(): Block {
    cpu.SRL(3, 3, 0); // 38
    cpu.AR(5, 3); // 40
    cpu.A(5, 8, 1, 0); // 41
    cpu.SLL(6, 4, 0); // 50
    cpu.BC(ALWAYS, TABLE, 6, 2); // 51
    return table;
  }

  /** TABLE: eight entries of 16 bytes, one for each bit of a byte. */
  function table(): Block {
    const entry = (((cpu.instructionAddress - cpu.registers[2]) & 0xffffff) - TABLE) >> 4;
    // A column that is a multiple of 8 is the last bit of the byte before.
    if (entry === 0) cpu.SR(5, 10); // 52
    cpu.TM(0, 5, MASKS[entry]); // 53, 57, 62, 67, 72, 77, 82, 87
    if (cpu.BC(ZERO, NOSUCCES, 0, 2)) return nosucces; // 54, 58, 63, 68, 73, 78, 83, 88
    cpu.BC(ALWAYS, FIN, 0, 2); // 55, 59, 64, 69, 74, 79, 84, 89
    return fin;
  }

  /** The scan numbers the last lines from 81 again. */
  function nosucces(): Block {
    cpu.XR(10, 10); // 81
    return fin;
  }

  /** The result goes where LM will find R0. */
  function fin(): undefined {
    cpu.ST(10, 20, 13, 0); // 83
    cpu.LM(14, 12, 12, 13); // 84
    cpu.BCR(ALWAYS, 14); // 85
  }

  return () => {
    for (let block: Block | undefined = save; block !== undefined; ) block = block();
  };
}

/** BITEST(I,J,BIT): 1 if keywords I and J are linked in the bit table at address `bit`. None is linked to itself. */
export const BITEST = routine(
  'BITEST',
  {
    takes: ['i', 'j', 'bit: address of bytes'],
    gives: ['bitest'],
  },
  (machine, declare) => {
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
  },
);
