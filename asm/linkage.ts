/** The caller's side of the standard linkage, which the FORTRAN compiler generated for each CALL. */
import type { Words } from '../emulator/arrays.ts';
import type { Linked, Machine } from '../emulator/machine.ts';
import type { Probe } from '../emulator/probe.ts';
import type { Declarations } from '../emulator/routine.ts';
import type { Assembly } from './assembler.ts';
import { step } from './generated/step.ts';
import { mnemonicOf } from './instructions.ts';
import { ARGUMENT_LIST, ENTRY_POINT, LAST_ARGUMENT, linkWord, Processor, SAVE_AREA, WAY_BACK } from './processor.ts';

const SAVE_AREA_WORDS = 18;

const processors = new WeakMap<Machine, Processor>();

/** An assembler routine of three arguments, with its object code loaded in a machine's storage. */
export class Linkage {
  /** The translation may stand for the bytes while no probe wants each instruction. A probe may let go at any time. */
  readonly mayTranslate: () => boolean;
  private readonly cpu: Processor;
  private readonly origin: number;
  /** Where the caller keeps the INTEGER arguments. */
  private readonly integers: Words;
  private readonly argumentList: Words;
  private readonly saveArea: Words;
  private readonly watchers: readonly Probe[];

  constructor(
    private readonly machine: Machine,
    { local }: Declarations,
    private readonly name: string,
    assembly: Assembly,
  ) {
    this.origin = local.words('(code)', assembly.bytes.length / 4).address;
    machine.storage.bytes.set(assembly.bytes, this.origin);
    this.integers = local.words('(arguments)', 2);
    this.argumentList = local.words('(argument list)', 3);
    this.saveArea = local.words('(save area)', SAVE_AREA_WORDS);
    this.cpu = processors.get(machine) ?? new Processor(machine.storage);
    processors.set(machine, this.cpu);
    const { storage } = machine;
    const watchers = machine.probesOf(name).filter((probe) => probe.onInstruction);
    this.watchers = watchers;
    this.mayTranslate =
      watchers.length === 0
        ? () => storage.takesShortcuts()
        : () => storage.takesShortcuts() && !watchers.some((probe) => probe.onInstruction);
  }

  /** Executes the bytes in storage, one instruction at a time, until the routine has returned. Gives R0. */
  step(...args: number[]): number {
    const { cpu, machine, origin } = this;
    this.enter(args);
    while (cpu.instructionAddress !== this.argumentList.address) {
      const at = cpu.instructionAddress;
      step(cpu);
      const { registers, conditionCode } = cpu;
      for (const probe of this.watchers) {
        const mnemonic = mnemonicOf(machine.storage.bytes[at]) ?? '';
        probe.onInstruction?.(machine, { mnemonic, offset: at - origin, registers, conditionCode });
      }
    }
    return cpu.registers[0];
  }

  private enter(args: readonly number[]): void {
    const { cpu, integers, argumentList } = this;
    const { takes } = (this.machine.linked.get(this.name) as Linked).routine;
    let kept = 0;
    for (const [place, argument] of args.entries()) {
      const isInteger = takes[place].kind === 'integer';
      if (isInteger) integers.set(++kept, argument);
      const address = isInteger ? integers.addressOf(kept) : argument;
      argumentList.set(place + 1, place + 1 < args.length ? address : address | LAST_ARGUMENT);
    }
    cpu.registers[ARGUMENT_LIST] = argumentList.address;
    cpu.registers[SAVE_AREA] = this.saveArea.address;
    // The compiled caller is not in storage, so its BALR 14,15 is taken to stand just before the argument list.
    cpu.registers[WAY_BACK] = linkWord(cpu.conditionCode, cpu.programMask, argumentList.address);
    cpu.registers[ENTRY_POINT] = this.origin;
    cpu.instructionAddress = this.origin;
  }
}
