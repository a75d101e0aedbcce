import { routine } from '../emulator/routine.ts';
import { Linkage } from './linkage.ts';
import { ALWAYS, type Processor, ZERO } from './processor.ts';

/** `USING *,3` follows six bytes of code. The labels are displacements from there. */
const USING = 6;
const SUITE = 46;
const BOUCLE2 = 52;
const BOUCLE1 = 56;
const THIRTY_TWO = 90;
const SIZE = 100;
const INSTRUCTIONS_PER_BIT = 5;

function entry(cpu: Processor): void {
  cpu.STM(14, 12, 12, 13); // 16
  cpu.BALR(3, 0); // 17
  cpu.L(4, 0, 1, 0); // 19
  cpu.L(5, 4, 1, 0); // 20
  cpu.L(6, 8, 1, 0); // 21
  cpu.L(6, 0, 6, 0); // 22
  cpu.LA(10, 1, 0, 0); // 23
  cpu.LA(11, 2, 0, 0); // 24
  cpu.XR(8, 8); // 25
  cpu.XR(9, 9); // 26
  // R6 becomes the number of words to fill.
  cpu.LA(15, 31, 0, 0); // 27
  cpu.NR(15, 6); // 28
  cpu.SRL(6, 5, 0); // 29
  cpu.LTR(15, 15); // 30
  const wholeWords = cpu.BC(ZERO, SUITE, 0, 3); // 31
  if (!wholeWords) cpu.AR(6, 10); // 32
  // These two have no effect, for the 32 shifts push their bit out. Line 35 is read as absent.
  cpu.LH(8, 0, 4, 0); // 33
  cpu.ALR(9, 8); // 34
  do {
    cpu.L(7, THIRTY_TWO, 0, 3); // 36
    do {
      cpu.LH(8, 0, 4, 0); // 37
      cpu.SLL(9, 1, 0); // 38
      cpu.ALR(9, 8); // 39
      cpu.AR(4, 11); // 40
    } while (cpu.BCT(7, BOUCLE1, 0, 3)); // 41
    cpu.ST(9, 0, 5, 0); // 42
    cpu.LA(5, 4, 5, 0); // 43
  } while (cpu.BCT(6, BOUCLE2, 0, 3)); // 44
  cpu.LM(14, 12, 12, 13); // 45
  cpu.BCR(ALWAYS, 14); // 46
}

/**
 * BYTBIT(IAUX,ROW,I): packs the I halfwords at address `iaux` into bits at address `row`. It always takes a multiple
 * of 32, and it adds them rather than ORs them, so a leftover above 1 carries into the bits before it (defect D2).
 */
export const BYTBIT = routine(
  'BYTBIT',
  {
    takes: ['iaux: address of halfwords', 'row: address of bytes', 'i'],
  },
  (machine, declare) => {
    const linkage = new Linkage(machine, declare, 'BYTBIT', SIZE);
    const { integers } = linkage;
    const run = linkage.load((cpu) => () => entry(cpu));
    linkage.defineConstant(USING + THIRTY_TWO, 32);

    return (iaux: number, row: number, i: number): void => {
      integers.set(1, i);
      linkage.enter(iaux, row, integers.address);
      run();
      machine.clock.charge(Math.ceil(i / 32) * 32 * INSTRUCTIONS_PER_BIT);
    };
  },
);
