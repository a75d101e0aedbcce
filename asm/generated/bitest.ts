// biome-ignore-all format: generated
// biome-ignore-all lint: generated
// Written by ../generate/ from ../instructions.ts. Do not edit.
import { programCheck } from '../../emulator/program-check.ts';
import { highWord, linkWord } from '../processor.ts';

export function translated(view: DataView, i: number, j: number, bit: number): number {
  const origin = 0, mask = 0;
  let r0 = 0, r1 = 0, r2 = 0, r3 = 0, r4 = 0, r5 = 0, r6 = 0, r7 = 0, r8 = 0, r9 = 0, r10 = 0, r11 = 0, r12 = 0, r14 = 16777214, r15 = 0, cc = 0;
  let saved12: number, saved16: number, saved20: number, saved24: number, saved28: number, saved32: number, saved36: number, saved40: number, saved44: number, saved48: number, saved52: number, saved56: number, saved60: number, saved64: number, saved68: number;
  let address = 0, result = 0, next = origin + 212;
  run: { FIN: { NOSUCCES: { SEVENTH: { SIXTH: { FIFTH: { FOURTH: { THIRD: { SECOND: { FIRST: { TABLE: { NEXT: {
  // 15          STM   14,12,12(13)
  saved12 = r14; saved16 = r15; saved20 = r0; saved24 = r1; saved28 = r2; saved32 = r3; saved36 = r4; saved40 = r5; saved44 = r6; saved48 = r7; saved52 = r8; saved56 = r9; saved60 = r10; saved64 = r11; saved68 = r12;
  // 16          BALR  2,0
  address = r0 & 0xffffff;
  r2 = linkWord(cc, mask, origin + 6);
  if (0 > 0) { next = address; break run; }
  // 18          LA    10,1
  address = (1) & 0xffffff;
  r10 = address;
  // 19          L     3,4(1)
  r3 = 0 /* the address of j */;
  // 20          L     3,0(3)
  r3 = j;
  // 21          L     5,0(1)
  r5 = 0 /* the address of i */;
  // 22          L     5,0(5)
  r5 = i;
  // 23          CR    5,3
  cc = r5 === r3 ? 0 : r5 < r3 ? 1 : 2;
  // 24          BH    NEXT
  if ((2 > 14 || (2 & (8 >> cc)) !== 0)) break NEXT;
  // 25          BE    NOSUCCES
  if ((8 > 14 || (8 & (8 >> cc)) !== 0)) break NOSUCCES;
  // 26          LR    6,5
  r6 = r5;
  // 27          LR    5,3
  r5 = r3;
  // 28          LR    3,6
  r3 = r6;
  }
  // 29 NEXT     L     6,=F'7'
  r6 = 7;
  // 30          NR    6,3
  r6 &= r3;
  // 34          SR    5,10
  result = r5 - r10; r5 = result | 0;
  if (result !== r5 && (mask & 8) !== 0) programCheck('fixedPointOverflow', {});
  // 35          M     4,LENGTH
  if (4 % 2 === 1) programCheck('specification', {}); result = 128; r4 = highWord(r5, result); r5 = Math.imul(r5, result);
  // 38          SRL   3,3(0)
  address = (3) & 0xffffff;
  r3 = (address & 63) > 31 ? 0 : (r3 >>> address) | 0;
  // 40          AR    5,3
  result = r5 + r3; r5 = result | 0;
  if (result !== r5 && (mask & 8) !== 0) programCheck('fixedPointOverflow', {});
  // 41          A     5,8(1)
  result = r5 + (bit | -2147483648); r5 = result | 0;
  cc = result !== r5 ? 3 : r5 === 0 ? 0 : r5 < 0 ? 1 : 2;
  if (result !== r5 && (mask & 8) !== 0) programCheck('fixedPointOverflow', {});
  // 50          SLL   6,4(0)
  address = (4) & 0xffffff;
  r6 = (address & 63) > 31 ? 0 : (r6 << address) | 0;
  // 51          B     TABLE+0(6)
  address = (66 + r6 + r2) & 0xffffff;
  if ((15 > 14 || (15 & (8 >> cc)) !== 0)) switch (address - origin) {
    case 72: break TABLE;
    case 88: break FIRST;
    case 104: break SECOND;
    case 120: break THIRD;
    case 136: break FOURTH;
    case 152: break FIFTH;
    case 168: break SIXTH;
    case 184: break SEVENTH;
    case 200: break NOSUCCES;
    case 202: break FIN;
    default: { next = address; break run; }
  }
  }
  // 52 TABLE    SR    5,10
  result = r5 - r10; r5 = result | 0;
  if (result !== r5 && (mask & 8) !== 0) programCheck('fixedPointOverflow', {});
  // 53          TM    0(5),X'01'
  address = (0 + r5) & 0xffffff;
  result = view.getUint8(address) & 1;
  cc = result === 0 ? 0 : result === 1 ? 3 : 1;
  // 54          BZ    NOSUCCES
  if ((8 > 14 || (8 & (8 >> cc)) !== 0)) break NOSUCCES;
  // 55          B     FIN
  if ((15 > 14 || (15 & (8 >> cc)) !== 0)) break FIN;
  }
  // 57 FIRST    TM    0(5),X'80'
  address = (0 + r5) & 0xffffff;
  result = view.getUint8(address) & 128;
  cc = result === 0 ? 0 : result === 128 ? 3 : 1;
  // 58          BZ    NOSUCCES
  if ((8 > 14 || (8 & (8 >> cc)) !== 0)) break NOSUCCES;
  // 59          B     FIN
  if ((15 > 14 || (15 & (8 >> cc)) !== 0)) break FIN;
  }
  // 62 SECOND   TM    0(5),X'40'
  address = (0 + r5) & 0xffffff;
  result = view.getUint8(address) & 64;
  cc = result === 0 ? 0 : result === 64 ? 3 : 1;
  // 63          BZ    NOSUCCES
  if ((8 > 14 || (8 & (8 >> cc)) !== 0)) break NOSUCCES;
  // 64          B     FIN
  if ((15 > 14 || (15 & (8 >> cc)) !== 0)) break FIN;
  }
  // 67 THIRD    TM    0(5),X'20'
  address = (0 + r5) & 0xffffff;
  result = view.getUint8(address) & 32;
  cc = result === 0 ? 0 : result === 32 ? 3 : 1;
  // 68          BZ    NOSUCCES
  if ((8 > 14 || (8 & (8 >> cc)) !== 0)) break NOSUCCES;
  // 69          B     FIN
  if ((15 > 14 || (15 & (8 >> cc)) !== 0)) break FIN;
  }
  // 72 FOURTH   TM    0(5),X'10'
  address = (0 + r5) & 0xffffff;
  result = view.getUint8(address) & 16;
  cc = result === 0 ? 0 : result === 16 ? 3 : 1;
  // 73          BZ    NOSUCCES
  if ((8 > 14 || (8 & (8 >> cc)) !== 0)) break NOSUCCES;
  // 74          B     FIN
  if ((15 > 14 || (15 & (8 >> cc)) !== 0)) break FIN;
  }
  // 77 FIFTH    TM    0(5),X'08'
  address = (0 + r5) & 0xffffff;
  result = view.getUint8(address) & 8;
  cc = result === 0 ? 0 : result === 8 ? 3 : 1;
  // 78          BZ    NOSUCCES
  if ((8 > 14 || (8 & (8 >> cc)) !== 0)) break NOSUCCES;
  // 79          B     FIN
  if ((15 > 14 || (15 & (8 >> cc)) !== 0)) break FIN;
  }
  // 82 SIXTH    TM    0(5),X'04'
  address = (0 + r5) & 0xffffff;
  result = view.getUint8(address) & 4;
  cc = result === 0 ? 0 : result === 4 ? 3 : 1;
  // 83          BZ    NOSUCCES
  if ((8 > 14 || (8 & (8 >> cc)) !== 0)) break NOSUCCES;
  // 84          B     FIN
  if ((15 > 14 || (15 & (8 >> cc)) !== 0)) break FIN;
  }
  // 87 SEVENTH  TM    0(5),X'02'
  address = (0 + r5) & 0xffffff;
  result = view.getUint8(address) & 2;
  cc = result === 0 ? 0 : result === 2 ? 3 : 1;
  // 88          BZ    NOSUCCES
  if ((8 > 14 || (8 & (8 >> cc)) !== 0)) break NOSUCCES;
  // 89          B     FIN
  if ((15 > 14 || (15 & (8 >> cc)) !== 0)) break FIN;
  }
  // 81 NOSUCCES XR    10,10
  r10 ^= r10;
  cc = r10 === 0 ? 0 : 1;
  }
  // 83 FIN      ST    10,20(13)
  saved20 = r10;
  // 84          LM    14,12,12(13)
  r14 = saved12; r15 = saved16; r0 = saved20; r1 = saved24; r2 = saved28; r3 = saved32; r4 = saved36; r5 = saved40; r6 = saved44; r7 = saved48; r8 = saved52; r9 = saved56; r10 = saved60; r11 = saved64; r12 = saved68;
  // 85          BR    14
  address = r14 & 0xffffff;
  if (14 > 0 && (15 > 14 || (15 & (8 >> cc)) !== 0)) { next = address; break run; }
  }
  if (next !== 16777214) programCheck('specification', {});
  return r0;
}
