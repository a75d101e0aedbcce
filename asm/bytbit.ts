import { COST } from '../emulator/clock.ts';
import { routine } from '../emulator/routine.ts';
import { assemble, type Statement } from './assembler.ts';
import { translated } from './generated/bytbit.ts';
import { Linkage } from './linkage.ts';

// biome-ignore format: a listing
const SOURCE: readonly Statement[] = [
  [ 1, 'BYTBIT',   'START', ''],
  [16, '',         'STM',   '14,12,12(13)'],
  [17, '',         'BALR',  '3,0'],
  [18, '',         'USING', '*,3'],
  [19, '',         'L',     '4,0(1)'],
  [20, '',         'L',     '5,4(1)'],
  [21, '',         'L',     '6,8(1)'],
  [22, '',         'L',     '6,0(6)'],
  [23, '',         'LA',    '10,1'],
  [24, '',         'LA',    '11,2'],
  [25, '',         'XR',    '8,8'],
  [26, '',         'XR',    '9,9'],
  // R6 becomes the number of words to fill.
  [27, '',         'LA',    '15,31'],
  [28, '',         'NR',    '15,6'],
  [29, '',         'SRL',   '6,5(0)'],
  [30, '',         'LTR',   '15,15'],
  [31, '',         'BZ',    'SUITE'],
  [32, '',         'AR',    '6,10'],
  // These two have no effect, for the 32 shifts push their bit out. Conjecture: line 35 is read as absent.
  [33, 'SUITE',    'LH',    '8,0(4)'],
  [34, '',         'ALR',   '9,8'],
  [36, 'BOUCLE2',  'L',     "7,=F'32'"],
  [37, 'BOUCLE1',  'LH',    '8,0(4)'],
  [38, '',         'SLL',   '9,1(0)'],
  [39, '',         'ALR',   '9,8'],
  [40, '',         'AR',    '4,11'],
  [41, '',         'BCT',   '7,BOUCLE1'],
  [42, '',         'ST',    '9,0(5)'],
  [43, '',         'LA',    '5,4(5)'],
  [44, '',         'BCT',   '6,BOUCLE2'],
  [45, '',         'LM',    '14,12,12(13)'],
  [46, '',         'BR',    '14'],
  [48, '',         'END',   ''],
];

export const BYTBIT_CODE = assemble(SOURCE);

/**
 * BYTBIT(IAUX,ROW,I): packs the I halfwords at address `iaux` into bits at address `row`. It always takes a multiple
 * of 32, and it adds them rather than ORs them, so a leftover above 1 carries into the bits before it (defect D2).
 */
export const BYTBIT = routine(
  'BYTBIT',
  { takes: ['iaux: address of halfwords', 'row: address of bytes', 'i'] },
  (machine, declare) => {
    const linkage = new Linkage(machine, declare, 'BYTBIT', BYTBIT_CODE);
    const { mayTranslate } = linkage;
    const { storage, clock } = machine;

    return (iaux: number, row: number, i: number): void => {
      clock.charge(Math.ceil(i / 32) * 32 * COST.bitPacked);
      if (mayTranslate()) translated(storage.view, iaux, row, i);
      else linkage.step(iaux, row, i);
    };
  },
);
