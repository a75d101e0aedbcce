/** The processor's state, and what the stepper and the translations both need. */
import type { Storage } from '../emulator/storage.ts';

/** The registers of the standard linkage. */
export const [ARGUMENT_LIST, SAVE_AREA, WAY_BACK, ENTRY_POINT] = [1, 13, 14, 15];
/** Marks the last address of an argument list. */
export const LAST_ARGUMENT = 1 << 31;

export class Processor {
  readonly registers = new Int32Array(new ArrayBuffer(16 * 4));
  conditionCode = 0;
  programMask = 0;
  instructionAddress = 0;

  constructor(readonly storage: Storage) {}
}

/** What BALR leaves in a register: its own length in halfwords, the condition code, the mask, and the way back. */
export const linkWord = (conditionCode: number, programMask: number, next: number): number =>
  (1 << 30) | (conditionCode << 28) | (programMask << 24) | next;

/** The left half of a 64-bit product, from the products of halfwords. */
export function highWord(a: number, b: number): number {
  const low = Math.imul(a & 0xffff, b & 0xffff) >>> 16;
  const middle = (Math.imul(a >> 16, b & 0xffff) + low) | 0;
  const other = (Math.imul(a & 0xffff, b >> 16) + (middle & 0xffff)) | 0;
  return (Math.imul(a >> 16, b >> 16) + (middle >> 16) + (other >> 16)) | 0;
}
