/** The caller's side of the standard linkage, which the FORTRAN compiler generated for each CALL. */
import type { Words } from '../emulator/arrays.ts';
import type { Machine } from '../emulator/machine.ts';
import type { Probe } from '../emulator/probe.ts';
import type { Declarations } from '../emulator/routine.ts';
import { Processor } from './processor.ts';

const SAVE_AREA_WORDS = 18;
/** Marks the last address of an argument list. */
const LAST_ARGUMENT = 1 << 31;

const processors = new WeakMap<Machine, Processor>();

/** Reports each instruction to the probes that ask for them. */
function watched(cpu: Processor, machine: Machine, watchers: readonly Probe[], origin: number): Processor {
  return new Proxy(cpu, {
    get(_, mnemonic: string) {
      const member: unknown = Reflect.get(cpu, mnemonic);
      if (typeof member !== 'function') return member;
      return (...operands: number[]): unknown => {
        const offset = cpu.instructionAddress - origin;
        const result: unknown = member.apply(cpu, operands);
        const { registers, conditionCode } = cpu;
        for (const probe of watchers)
          probe.onInstruction?.(machine, { mnemonic, operands, offset, registers, conditionCode });
        return result;
      };
    },
  });
}

/** An assembler routine of three arguments, loaded in a machine. */
export class Linkage {
  /** The routine's place in storage. It holds the constants; the instructions are calls, and their bytes stay zero. */
  readonly section: Words;
  /** Where the caller keeps the INTEGER arguments. */
  readonly integers: Words;
  readonly cpu: Processor;
  private readonly argumentList: Words;
  private readonly saveArea: Words;

  constructor(
    private readonly machine: Machine,
    { local }: Declarations,
    private readonly name: string,
    size: number,
  ) {
    this.section = local.words('(code)', size / 4);
    this.integers = local.words('(arguments)', 2);
    this.argumentList = local.words('(argument list)', 3);
    this.saveArea = local.words('(save area)', SAVE_AREA_WORDS);
    this.cpu = processors.get(machine) ?? new Processor(machine.storage);
    processors.set(machine, this.cpu);
  }

  /** Gives the routine's instructions a processor: a watched one only while a probe keeps its hook for them. */
  load(instructions: (cpu: Processor) => () => void): () => void {
    const { cpu, machine, name, section } = this;
    const unwatched = instructions(cpu);
    const watchers = machine.probesOf(name).filter((probe) => probe.onInstruction);
    if (watchers.length === 0) return unwatched;
    const reported = instructions(watched(cpu, machine, watchers, section.address));
    return () => (watchers.some((probe) => probe.onInstruction) ? reported() : unwatched());
  }

  /** DC, at an offset from the start of the routine. */
  defineConstant(offset: number, value: number): void {
    this.section.set(offset / 4 + 1, value);
  }

  /** Enters the routine with the arguments' addresses listed at R1, a save area at R13 and the way back in R14. */
  enter(first: number, second: number, third: number): void {
    const { cpu, argumentList } = this;
    argumentList.set(1, first);
    argumentList.set(2, second);
    argumentList.set(3, third | LAST_ARGUMENT);
    cpu.registers[1] = argumentList.address;
    cpu.registers[13] = this.saveArea.address;
    cpu.registers[15] = this.section.address;
    // The compiled caller is not in storage, so its BALR is taken to stand just before the argument list.
    cpu.instructionAddress = argumentList.address - 2;
    cpu.BALR(14, 15);
  }
}
