/** The arguments and results of the running routine, in the listing's names. */
import type { Real } from '../../../emulator/arithmetic.ts';
import type { Linked, Machine } from '../../../emulator/machine.ts';
import type { Parameter, Routine } from '../../../emulator/routine.ts';
import { hex } from '../../../emulator/storage.ts';

/** By name. An array is given by the name that its owner declared, and an address as `X'0003E8'`. */
export type TracedValues = Readonly<Record<string, number | string>>;

function shown({ real, loader }: Machine, { name, kind }: Parameter, value: unknown): number | string {
  if (kind === 'integer') return value as number;
  if (kind === 'real') return Number(real.value(value as Real).toPrecision(7));
  if (kind === 'lists') return (value as unknown[]).length;
  if (typeof value === 'number') return `X'${hex(value, 6)}'`;
  return loader.map.find(({ array }) => array === value)?.name ?? name.toUpperCase();
}

const valuesOf = (machine: Machine, parameters: readonly Parameter[], values: readonly unknown[]): TracedValues =>
  Object.fromEntries(
    values.map((value, place) => [parameters[place].name.toUpperCase(), shown(machine, parameters[place], value)]),
  );

const running = ({ linked, routine }: Machine): Routine => (linked.get(routine) as Linked).routine;

export const argumentsOf = (machine: Machine, args: readonly unknown[]): TracedValues =>
  valuesOf(machine, running(machine).takes, args);

export function resultsOf(machine: Machine, result: unknown): TracedValues {
  const routine = running(machine);
  return valuesOf(machine, routine.gives, routine.results(result));
}
