// biome-ignore-all format: generated
// biome-ignore-all lint: generated
// Written by ../generate/ from ../instructions.ts. Do not edit.
import { programCheck } from '../../emulator/program-check.ts';
import { linkWord } from '../processor.ts';

export function translated(view: DataView, iaux: number, row: number, i: number): number {
  const origin = 0, mask = 0;
  let r0 = 0, r1 = 0, r2 = 0, r3 = 0, r4 = 0, r5 = 0, r6 = 0, r7 = 0, r8 = 0, r9 = 0, r10 = 0, r11 = 0, r12 = 0, r14 = 16777214, r15 = 0, cc = 0;
  let saved12: number, saved16: number, saved20: number, saved24: number, saved28: number, saved32: number, saved36: number, saved40: number, saved44: number, saved48: number, saved52: number, saved56: number, saved60: number, saved64: number, saved68: number;
  let address = 0, result = 0, next = origin + 96;
  run: { SUITE: {
  // 16          STM   14,12,12(13)
  saved12 = r14; saved16 = r15; saved20 = r0; saved24 = r1; saved28 = r2; saved32 = r3; saved36 = r4; saved40 = r5; saved44 = r6; saved48 = r7; saved52 = r8; saved56 = r9; saved60 = r10; saved64 = r11; saved68 = r12;
  // 17          BALR  3,0
  address = r0 & 0xffffff;
  r3 = linkWord(cc, mask, origin + 6);
  if (0 > 0) { next = address; break run; }
  // 19          L     4,0(1)
  r4 = (iaux | 0);
  // 20          L     5,4(1)
  r5 = (row | 0);
  // 21          L     6,8(1)
  r6 = 0 /* the address of i */;
  // 22          L     6,0(6)
  r6 = i;
  // 23          LA    10,1
  address = (1) & 0xffffff;
  r10 = address;
  // 24          LA    11,2
  address = (2) & 0xffffff;
  r11 = address;
  // 25          XR    8,8
  r8 ^= r8;
  // 26          XR    9,9
  r9 ^= r9;
  // 27          LA    15,31
  address = (31) & 0xffffff;
  r15 = address;
  // 28          NR    15,6
  r15 &= r6;
  // 29          SRL   6,5(0)
  address = (5) & 0xffffff;
  r6 = (address & 63) > 31 ? 0 : (r6 >>> address) | 0;
  // 30          LTR   15,15
  r15 = r15;
  cc = r15 === 0 ? 0 : r15 < 0 ? 1 : 2;
  // 31          BZ    SUITE
  if ((8 > 14 || (8 & (8 >> cc)) !== 0)) break SUITE;
  // 32          AR    6,10
  result = r6 + r10; r6 = result | 0;
  if (result !== r6 && (mask & 8) !== 0) programCheck('fixedPointOverflow', {});
  }
  // 33 SUITE    LH    8,0(4)
  address = (0 + r4) & 0xffffff;
  if ((address & 1) !== 0) programCheck('specification', {});
  r8 = view.getInt16(address);
  // 34          ALR   9,8
  result = r9; r9 = (r9 + r8) | 0;
  do {
  // 36 BOUCLE2  L     7,=F'32'
  r7 = 32;
  do {
  // 37 BOUCLE1  LH    8,0(4)
  address = (0 + r4) & 0xffffff;
  if ((address & 1) !== 0) programCheck('specification', {});
  r8 = view.getInt16(address);
  // 38          SLL   9,1(0)
  address = (1) & 0xffffff;
  r9 = (address & 63) > 31 ? 0 : (r9 << address) | 0;
  // 39          ALR   9,8
  result = r9; r9 = (r9 + r8) | 0;
  // 40          AR    4,11
  result = r4 + r11; r4 = result | 0;
  cc = result !== r4 ? 3 : r4 === 0 ? 0 : r4 < 0 ? 1 : 2;
  if (result !== r4 && (mask & 8) !== 0) programCheck('fixedPointOverflow', {});
  // 41          BCT   7,BOUCLE1
  r7 = (r7 - 1) | 0;
  } while (r7 !== 0);
  // 42          ST    9,0(5)
  address = (0 + r5) & 0xffffff;
  if ((address & 3) !== 0) programCheck('specification', {});
  view.setInt32(address, r9);
  // 43          LA    5,4(5)
  address = (4 + r5) & 0xffffff;
  r5 = address;
  // 44          BCT   6,BOUCLE2
  r6 = (r6 - 1) | 0;
  } while (r6 !== 0);
  // 45          LM    14,12,12(13)
  r14 = saved12; r15 = saved16; r0 = saved20; r1 = saved24; r2 = saved28; r3 = saved32; r4 = saved36; r5 = saved40; r6 = saved44; r7 = saved48; r8 = saved52; r9 = saved56; r10 = saved60; r11 = saved64; r12 = saved68;
  // 46          BR    14
  address = r14 & 0xffffff;
  if (14 > 0 && (15 > 14 || (15 & (8 >> cc)) !== 0)) { next = address; break run; }
  }
  if (next !== 16777214) programCheck('specification', {});
  return r0;
}
