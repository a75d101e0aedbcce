/** Calls one routine of 1975 alone, on a machine of its own. */
import type { Real } from '../../../emulator/arithmetic.ts';
import type { FortranArray } from '../../../emulator/arrays.ts';
import { DiskFile, DiskRecord } from '../../../emulator/disk.ts';
import { readDecimal } from '../../../emulator/format/fields.ts';
import type { Decimal } from '../../../emulator/hex-float.ts';
import { Machine } from '../../../emulator/machine.ts';
import { ProgramCheck } from '../../../emulator/program-check.ts';
import type { Parameter, Routine } from '../../../emulator/routine.ts';
import { ROUTINES, type RoutineName } from '../../../fortran-port/routines.ts';
import { checkOptions, checkValue } from '../../core/options/check.ts';
import {
  choiceOption,
  type Given,
  type Kind,
  listed,
  listKind,
  numberKind,
  objectKind,
  STRING,
} from '../../core/options/option.ts';
import { programCheckMessage } from '../../report/wording/program-checks.ts';
import { ROUTINE_CALL } from '../../report/wording/routine-call.ts';
import { JobError, type JobRecord } from '../job.ts';
import { MACHINE_LIMITS } from '../limits.ts';
import { defectsOf, JOB_OPTIONS, MACHINE_OPTIONS } from '../options.ts';

/** An argument has room for the programs' largest array of its kind, and a record for their longest. */
const ROOM = { bytes: 128_000, halfwords: 4000, record: 2000 };

type Values = Readonly<Record<string, number | readonly number[]>>;
type Records = readonly (readonly number[])[];

function elementsKind(bits: number, most: number): Kind<readonly number[]> {
  const [min, max] = bits === 8 ? [0, 255] : [-(2 ** (bits - 1)), 2 ** (bits - 1) - 1];
  const { accepts } = numberKind({ min, max, whole: true });
  return {
    wanted: ROUTINE_CALL.elements({ most, min, max }),
    accepts: (value): value is number[] => Array.isArray(value) && value.length <= most && value.every(accepts),
  };
}

const INTEGER = numberKind({ min: -(2 ** 31), max: 2 ** 31 - 1, whole: true });
const REAL = numberKind({ min: -7e75, max: 7e75 });
const RECORD = elementsKind(16, ROOM.record);

/** The drivers are ours, and read whole decks. */
const NAME = choiceOption(
  '',
  Object.keys(ROUTINES).filter((name) => !['CLASSE', 'COMPLE', 'KEYTRE'].includes(name)),
).kind;

const FILES = objectKind<Readonly<Record<number, Records>>>(
  (files) =>
    Object.entries(files).every(
      ([unit, records]) => /^\d+$/.test(unit) && Array.isArray(records) && records.every(RECORD.accepts),
    ),
  ROUTINE_CALL.files(),
);

const CALL_OPTIONS = {
  ...MACHINE_OPTIONS,
  probes: JOB_OPTIONS.probes,
  cards: { kind: listKind(STRING), describe: 'The cards in the reader' },
  files: { kind: FILES, describe: 'For each unit number, the records of its file, as halfwords' },
};

export interface RoutineCall extends JobRecord {
  /** What the routine returned and the arrays as it left them, by name. Zeros after the last element set are left out. */
  readonly values: Values;
}

function fileOf(unit: string, records: Records): [number, DiskFile] {
  const file = new DiskFile(`unit ${unit}`, 2 * ROOM.record, MACHINE_LIMITS.classes + 1);
  for (const [place, halfwords] of records.entries()) {
    const view = new DataView(new ArrayBuffer(file.recordLength));
    for (const [index, halfword] of halfwords.entries()) view.setInt16(2 * index, halfword);
    file.records[place + 1] = new DiskRecord(new Uint8Array(view.buffer));
  }
  return [Number(unit), file];
}

const isScalar = ({ kind }: Parameter): boolean => kind === 'integer' || kind === 'real';

/**
 * `args` are named as in the listing, in lower case, and one that is left out is zeros. They may also fill the arrays
 * that the routine declares, such as those in COMMON. As in FORTRAN, nothing checks that they make sense together.
 */
export function callRoutine(name: RoutineName, args: Values = {}, given?: Given<typeof CALL_OPTIONS>): RoutineCall {
  const routine: Routine = ROUTINES[checkValue('routine', NAME, name) as RoutineName];
  const options = checkOptions(CALL_OPTIONS, given);
  const machine = new Machine({
    cards: listed(options.cards),
    units: new Map(Object.entries(options.files ?? {}).map(([unit, records]) => fileOf(unit, records))),
    arithmetic: options.arithmetic,
    switches: defectsOf(options),
    capacity: options.asPrinted ? 'printed' : 'raised',
    probes: listed(options.probes),
  });
  const { loader, real, printer } = machine;
  machine.link(routine);
  for (const { name, kind } of routine.takes.filter((parameter) => !isScalar(parameter))) {
    const size = kind.endsWith('bytes') ? 'bytes' : 'halfwords';
    loader.local(routine.name)[size](name.toUpperCase(), ROOM[size]);
  }
  const arrays = loader.map.filter((entry) => entry.routine === routine.name && /^\w+$/.test(entry.name));
  const arrayNamed = new Map(arrays.map((entry) => [entry.name.toLowerCase(), entry]));
  const kinds = [
    ...routine.takes.filter(isScalar).map(({ name, kind }) => [name, { kind: kind === 'real' ? REAL : INTEGER }]),
    ...Array.from(arrayNamed, ([name, { array, length }]) => [
      name,
      { kind: elementsKind(8 * array.elementSize, length) },
    ]),
  ];
  checkOptions(Object.fromEntries(kinds), checkValue('arguments', objectKind(), args));

  for (const [name, { array }] of arrayNamed)
    for (const [place, value] of listed(args[name]).entries()) array.set(place + 1, value);
  const passed = routine.takes.map(({ name, kind }) => {
    if (kind === 'integer') return args[name] ?? 0;
    if (kind === 'real') return real.fromDecimal(readDecimal(String(args[name] ?? 0).toUpperCase(), 0) as Decimal);
    const array = arrayNamed.get(name)?.array as FortranArray;
    return kind.startsWith('address') ? array.address : array;
  });

  const record = { listing: printer.lines, machines: [machine] };
  let returned: unknown;
  try {
    returned = machine.run(routine as Routine<(...passed: unknown[]) => unknown>, ...passed);
  } catch (error) {
    throw error instanceof ProgramCheck ? new JobError(programCheckMessage(error), record) : error;
  }
  const results = routine.results(returned).map((result, place) => {
    const { name, kind } = routine.gives[place];
    return [name, kind === 'real' ? real.value(result as Real) : result];
  });
  const left = Array.from(arrayNamed, ([name, { array, length }]) => {
    const elements = array.values(length);
    return [name, elements.slice(0, Math.max(listed(args[name]).length, elements.findLastIndex(Boolean) + 1))];
  });
  return { ...record, values: Object.fromEntries([...results, ...left]) };
}
