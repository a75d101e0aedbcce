/** The caller's side of the standard linkage, which the FORTRAN compiler generated for each CALL. */
import type { Words } from '../emulator/arrays.ts';
import type { Machine } from '../emulator/machine.ts';
import type { Probe } from '../emulator/probe.ts';
import type { Declarations } from '../emulator/routine.ts';
import type { Assembly } from './assembler.ts';
import { step } from './generated/step.ts';
import { mnemonicOf } from './instructions.ts';
import { linkWord, Processor } from './processor.ts';

const SAVE_AREA_WORDS = 18;
/** Marks the last address of an argument list. */
const LAST_ARGUMENT = 1 << 31;

const processors = new WeakMap<Machine, Processor>();

/** An assembler routine of three arguments, with its object code loaded in a machine's storage. */
export class Linkage {
  /** Where the caller keeps the INTEGER arguments. */
  readonly integers: Words;
  readonly cpu: Processor;
  private readonly origin: number;
  private readonly argumentList: Words;
  private readonly saveArea: Words;
  private readonly watchers: readonly Probe[];

  constructor(
    private readonly machine: Machine,
    { local }: Declarations,
    name: string,
    private readonly assembly: Assembly,
  ) {
    this.origin = local.words('(code)', assembly.bytes.length / 4).address;
    machine.storage.bytes.set(assembly.bytes, this.origin);
    this.integers = local.words('(arguments)', 2);
    this.argumentList = local.words('(argument list)', 3);
    this.saveArea = local.words('(save area)', SAVE_AREA_WORDS);
    this.cpu = processors.get(machine) ?? new Processor(machine.storage);
    processors.set(machine, this.cpu);
    this.watchers = machine.probesOf(name).filter((probe) => probe.onInstruction);
  }

  /** Enters the routine with the arguments' addresses listed at R1, a save area at R13 and the way back in R14. */
  enter(first: number, second: number, third: number): void {
    const { cpu, argumentList } = this;
    argumentList.set(1, first);
    argumentList.set(2, second);
    argumentList.set(3, third | LAST_ARGUMENT);
    cpu.registers[1] = argumentList.address;
    cpu.registers[13] = this.saveArea.address;
    // The compiled caller is not in storage, so its BALR 14,15 is taken to stand just before the argument list.
    cpu.registers[14] = linkWord(cpu.conditionCode, cpu.programMask, argumentList.address);
    cpu.registers[15] = this.origin;
    cpu.instructionAddress = this.origin;
  }

  /** The translation may stand for the bytes while no probe wants each instruction, and no overrun has changed them. */
  get mayTranslate(): boolean {
    const { machine, watchers } = this;
    if (!machine.shortcuts || (watchers.length > 0 && watchers.some((probe) => probe.onInstruction))) return false;
    return !machine.extents.anyPassed || this.isIntact();
  }

  /** Executes the bytes in storage, one instruction at a time, until the routine has returned. */
  stepToReturn(): void {
    while (this.cpu.instructionAddress !== this.argumentList.address) this.stepOnce();
  }

  private stepOnce(): void {
    const { cpu, machine } = this;
    const at = cpu.instructionAddress;
    step(cpu);
    for (const probe of this.watchers) {
      probe.onInstruction?.(machine, {
        mnemonic: mnemonicOf(machine.storage.bytes[at]) ?? '',
        offset: at - this.origin,
        registers: cpu.registers,
        conditionCode: cpu.conditionCode,
      });
    }
  }

  private isIntact(): boolean {
    const { bytes } = this.machine.storage;
    return this.assembly.bytes.every((byte, offset) => bytes[this.origin + offset] === byte);
  }
}
