import { COST } from '../emulator/clock.ts';
import { routine } from '../emulator/routine.ts';
import { assemble, type Statement } from './assembler.ts';
import { translated } from './generated/bitest.ts';
import { Linkage } from './linkage.ts';

// biome-ignore format: a listing
const SOURCE: readonly Statement[] = [
  [ 1, 'BITEST',   'START', ''],
  [15, '',         'STM',   '14,12,12(13)'],
  [16, '',         'BALR',  '2,0'],
  [17, '',         'USING', '*,2'],
  [18, '',         'LA',    '10,1'],
  // J into R3 and I into R5.
  [19, '',         'L',     '3,4(1)'],
  [20, '',         'L',     '3,0(3)'],
  [21, '',         'L',     '5,0(1)'],
  [22, '',         'L',     '5,0(5)'],
  // The table holds the lower triangle, so the greater number is the row.
  [23, '',         'CR',    '5,3'],
  [24, '',         'BH',    'NEXT'],
  [25, '',         'BE',    'NOSUCCES'],
  [26, '',         'LR',    '6,5'],
  [27, '',         'LR',    '5,3'],
  [28, '',         'LR',    '3,6'],
  // The column's place in its byte into R6, and the byte's address into R5.
  // Conjecture: the scan has the label NEXT on line 30, and no label TABLE on line 52.
  [29, 'NEXT',     'L',     "6,=F'7'"],
  [30, '',         'NR',    '6,3'],
  [34, '',         'SR',    '5,10'],
  [35, '',         'M',     '4,LENGTH'],
  [38, '',         'SRL',   '3,3(0)'],
  [40, '',         'AR',    '5,3'],
  [41, '',         'A',     '5,8(1)'],
  // TABLE has eight entries of 16 bytes, one for each bit of a byte.
  [50, '',         'SLL',   '6,4(0)'],
  [51, '',         'B',     'TABLE+0(6)'],
  // A column that is a multiple of 8 is the last bit of the byte before.
  [52, 'TABLE',    'SR',    '5,10'],
  [53, '',         'TM',    "0(5),X'01'"],
  [54, '',         'BZ',    'NOSUCCES'],
  [55, '',         'B',     'FIN'],
  [56, '',         'DS',    'CL2'],
  [57, 'FIRST',    'TM',    "0(5),X'80'"],
  [58, '',         'BZ',    'NOSUCCES'],
  [59, '',         'B',     'FIN'],
  [61, '',         'DS',    'CL4'],
  [62, 'SECOND',   'TM',    "0(5),X'40'"],
  [63, '',         'BZ',    'NOSUCCES'],
  [64, '',         'B',     'FIN'],
  [66, '',         'DS',    'CL4'],
  [67, 'THIRD',    'TM',    "0(5),X'20'"],
  [68, '',         'BZ',    'NOSUCCES'],
  [69, '',         'B',     'FIN'],
  [71, '',         'DS',    'CL4'],
  [72, 'FOURTH',   'TM',    "0(5),X'10'"],
  [73, '',         'BZ',    'NOSUCCES'],
  [74, '',         'B',     'FIN'],
  [76, '',         'DS',    'CL4'],
  [77, 'FIFTH',    'TM',    "0(5),X'08'"],
  [78, '',         'BZ',    'NOSUCCES'],
  [79, '',         'B',     'FIN'],
  [81, '',         'DS',    'CL4'],
  [82, 'SIXTH',    'TM',    "0(5),X'04'"],
  [83, '',         'BZ',    'NOSUCCES'],
  [84, '',         'B',     'FIN'],
  [86, '',         'DS',    'CL4'],
  [87, 'SEVENTH',  'TM',    "0(5),X'02'"],
  [88, '',         'BZ',    'NOSUCCES'],
  [89, '',         'B',     'FIN'],
  [91, '',         'DS',    'CL4'],
  // The scan numbers the last lines from 81 again.
  [81, 'NOSUCCES', 'XR',    '10,10'],
  // The result goes where LM will find R0.
  [83, 'FIN',      'ST',    '10,20(13)'],
  [84, '',         'LM',    '14,12,12(13)'],
  [85, '',         'BR',    '14'],
  [86, 'LENGTH',   'DC',    "F'128'"],
  [88, '',         'END',   ''],
];

export const BITEST_CODE = assemble(SOURCE);

/** BITEST(I,J,BIT): 1 if keywords I and J are linked in the bit table at address `bit`. None is linked to itself. */
export const BITEST = routine(
  'BITEST',
  { takes: ['i', 'j', 'bit: address of bytes'], gives: ['bitest'] },
  (machine, declare) => {
    const linkage = new Linkage(machine, declare, 'BITEST', BITEST_CODE);
    const { mayTranslate } = linkage;
    const { storage, clock } = machine;

    return (i: number, j: number, bit: number): number => {
      clock.charge(COST.bitTest);
      return mayTranslate() ? translated(storage.view, i, j, bit) : linkage.step(i, j, bit);
    };
  },
);
