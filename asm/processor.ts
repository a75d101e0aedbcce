/**
 * The System/360 problem-state instructions that BYTBIT and BITEST use. Operands come in the assembler's order:
 * `L 3,4(1)` is `L(3, 4, 1, 0)`. A branch moves the instruction address and returns whether it was taken.
 */
import { programCheck } from '../emulator/program-check.ts';
import type { Storage } from '../emulator/storage.ts';

/** Masks of BC and BCR, behind the extended mnemonics B, BE or BZ, and BH. */
export const ALWAYS = 15;
export const EQUAL = 8;
export const ZERO = 8;
export const HIGH = 2;

const FIXED_POINT_OVERFLOW = 8;

const signCode = (value: number): number => (value === 0 ? 0 : value < 0 ? 1 : 2);

export class Processor {
  readonly registers = new Int32Array(new ArrayBuffer(16 * 4));
  conditionCode = 0;
  programMask = 0;
  instructionAddress = 0;

  constructor(private readonly storage: Storage) {}

  L(r1: number, d2: number, x2: number, b2: number): void {
    this.registers[r1] = this.storage.view.getInt32(this.operand(d2, x2, b2));
  }

  LH(r1: number, d2: number, x2: number, b2: number): void {
    this.registers[r1] = this.storage.view.getInt16(this.operand(d2, x2, b2));
  }

  LA(r1: number, d2: number, x2: number, b2: number): void {
    this.registers[r1] = this.operand(d2, x2, b2);
  }

  LR(r1: number, r2: number): void {
    this.registers[r1] = this.register(r2);
  }

  LTR(r1: number, r2: number): void {
    this.setSigned(r1, this.register(r2));
  }

  ST(r1: number, d2: number, x2: number, b2: number): void {
    this.storage.view.setInt32(this.operand(d2, x2, b2), this.registers[r1]);
  }

  STM(r1: number, r3: number, d2: number, b2: number): void {
    const { registers, storage } = this;
    const { view } = storage;
    const count = ((r3 - r1) & 15) + 1;
    const address = this.operand(d2, 0, b2);
    for (let index = 0; index < count; index++) view.setInt32(address + 4 * index, registers[(r1 + index) & 15]);
  }

  LM(r1: number, r3: number, d2: number, b2: number): void {
    const { registers, storage } = this;
    const { view } = storage;
    const count = ((r3 - r1) & 15) + 1;
    const address = this.operand(d2, 0, b2);
    for (let index = 0; index < count; index++) registers[(r1 + index) & 15] = view.getInt32(address + 4 * index);
  }

  A(r1: number, d2: number, x2: number, b2: number): void {
    this.setSigned(r1, this.registers[r1] + this.storage.view.getInt32(this.operand(d2, x2, b2)));
  }

  AR(r1: number, r2: number): void {
    this.setSigned(r1, this.registers[r1] + this.register(r2));
  }

  SR(r1: number, r2: number): void {
    this.setSigned(r1, this.registers[r1] - this.register(r2));
  }

  ALR(r1: number, r2: number): void {
    const sum = (this.registers[r1] >>> 0) + (this.register(r2) >>> 0);
    this.registers[r1] = sum;
    this.conditionCode = (sum > 0xffffffff ? 2 : 0) + ((sum | 0) === 0 ? 0 : 1);
  }

  /** The 64-bit product of the odd register and the operand fills the even-odd pair. */
  M(r1: number, d2: number, x2: number, b2: number): void {
    const address = this.operand(d2, x2, b2);
    if (r1 & 1) programCheck('specification', {});
    const multiplicand = this.registers[r1 + 1];
    const multiplier = this.storage.view.getInt32(address);
    const low = Math.imul(multiplicand, multiplier);
    this.registers[r1] = Math.round((multiplicand * multiplier - (low >>> 0)) / 2 ** 32);
    this.registers[r1 + 1] = low;
  }

  CR(r1: number, r2: number): void {
    this.conditionCode = signCode(this.registers[r1] - this.register(r2));
  }

  NR(r1: number, r2: number): void {
    this.setLogical(r1, this.registers[r1] & this.register(r2));
  }

  XR(r1: number, r2: number): void {
    this.setLogical(r1, this.registers[r1] ^ this.register(r2));
  }

  SLL(r1: number, d2: number, b2: number): void {
    const count = this.operand(d2, 0, b2) & 63;
    this.registers[r1] = count > 31 ? 0 : this.registers[r1] << count;
  }

  SRL(r1: number, d2: number, b2: number): void {
    const count = this.operand(d2, 0, b2) & 63;
    this.registers[r1] = count > 31 ? 0 : this.registers[r1] >>> count;
  }

  TM(d1: number, b1: number, mask: number): void {
    const selected = this.storage.view.getUint8(this.operand(d1, 0, b1)) & mask;
    this.conditionCode = selected === 0 ? 0 : selected === mask ? 3 : 1;
  }

  BC(mask: number, d2: number, x2: number, b2: number): boolean {
    return this.branch(this.operand(d2, x2, b2), (mask & (8 >> this.conditionCode)) !== 0);
  }

  BCR(mask: number, r2: number): boolean {
    return this.branch(this.register(r2), r2 !== 0 && (mask & (8 >> this.conditionCode)) !== 0);
  }

  BCT(r1: number, d2: number, x2: number, b2: number): boolean {
    const target = this.operand(d2, x2, b2);
    this.registers[r1]--;
    return this.branch(target, this.registers[r1] !== 0);
  }

  BALR(r1: number, r2: number): boolean {
    const target = this.register(r2);
    this.registers[r1] = (1 << 30) | (this.conditionCode << 28) | (this.programMask << 24) | this.instructionAddress;
    return this.branch(target, r2 !== 0);
  }

  /** Decodes a two-byte instruction's second operand. */
  private register(r2: number): number {
    this.instructionAddress += 2;
    return this.registers[r2];
  }

  /** Decodes a four-byte instruction's 24-bit address. Register 0 as an index or a base means none. */
  private operand(displacement: number, index: number, base: number): number {
    this.instructionAddress += 4;
    return (
      (displacement + (index === 0 ? 0 : this.registers[index]) + (base === 0 ? 0 : this.registers[base])) & 0xffffff
    );
  }

  private setSigned(r1: number, exact: number): void {
    this.registers[r1] = exact;
    if (exact === (exact | 0)) this.conditionCode = signCode(exact);
    else this.overflow();
  }

  private overflow(): void {
    this.conditionCode = 3;
    if (this.programMask & FIXED_POINT_OVERFLOW) programCheck('fixedPointOverflow', {});
  }

  private setLogical(r1: number, result: number): void {
    this.registers[r1] = result;
    this.conditionCode = result === 0 ? 0 : 1;
  }

  private branch(target: number, taken: boolean): boolean {
    if (taken) this.instructionAddress = target & 0xffffff;
    return taken;
  }
}
