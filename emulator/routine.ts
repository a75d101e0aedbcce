import type { Real } from './arithmetic.ts';
import type { Bytes, Halfwords } from './arrays.ts';
import type { Area, CommonBlock } from './loader.ts';
import type { Machine } from './machine.ts';

/** What a routine is given as it is linked: its declarations. */
export interface Declarations {
  readonly local: Area;
  common(block: CommonBlock): Area;
  equivalence(address: number): Area;
  /** Links a routine that this one calls. */
  external<Entry extends EntryPoint>(called: Routine<Entry>): Entry;
}

export type EntryPoint = (...args: never[]) => unknown;

/** What a parameter may be. An assembler routine is given the address of an array. */
interface Kinds {
  integer: number;
  real: Real;
  bytes: Bytes;
  halfwords: Halfwords;
  'address of bytes': number;
  'address of halfwords': number;
  lists: readonly (readonly number[])[];
}

export interface Parameter {
  readonly name: string;
  readonly kind: keyof Kinds;
}

/** Each is written `name`, for an INTEGER, or `name: kind`. */
type Written = readonly string[];

interface Heading<Takes extends Written> {
  /** The parameters, in order. */
  readonly takes?: Takes;
  /** What is returned: a function's value, or the scalars that a subroutine changes. Several come as one object. */
  readonly gives?: Written;
}

type NameOf<Text> = Text extends `${infer Name}: ${string}` ? Name : Text & string;
type TypeOf<Text> = Text extends `${string}: ${infer Kind}` ? Kinds[Kind & keyof Kinds] : number;
type TypesOf<Takes extends Written> = { -readonly [Place in keyof Takes]: TypeOf<Takes[Place]> };

/** The arguments of a call, by name. */
export type Named<Takes extends Written> = { readonly [Text in Takes[number] as NameOf<Text>]: TypeOf<Text> };

export interface Routine<Entry extends EntryPoint = EntryPoint, Args = object> {
  readonly name: string;
  readonly takes: readonly Parameter[];
  readonly gives: readonly Parameter[];
  readonly link: (machine: Machine, declare: Declarations) => Entry;
  named(args: readonly unknown[]): Args;
  /** What a call returned, in the order of `gives`. */
  results(returned: unknown): unknown[];
}

function parameter(text: string): Parameter {
  const [name, kind = 'integer'] = text.split(': ');
  return { name, kind: kind as Parameter['kind'] };
}

/**
 * Defines a program, subroutine or function. `link` runs once for each machine: it makes the declarations and
 * returns the executable statements. What it holds in between lasts from call to call, as FORTRAN IV's locals do.
 */
export function routine<const Takes extends Written, Entry extends EntryPoint & ((...args: TypesOf<Takes>) => unknown)>(
  name: string,
  heading: Heading<Takes>,
  link: Routine<Entry>['link'],
): Routine<Entry, Named<Takes>> {
  const takes = (heading.takes ?? []).map(parameter);
  const named = (args: readonly unknown[]): Named<Takes> => {
    const byName: Record<string, unknown> = {};
    for (let place = 0; place < args.length; place++) byName[takes[place].name] = args[place];
    return byName as Named<Takes>;
  };
  const gives = (heading.gives ?? []).map(parameter);
  const results = (returned: unknown): unknown[] =>
    gives.map((given) => (gives.length > 1 ? (returned as Record<string, unknown>)[given.name] : returned));
  return { name, takes, gives, link, named, results };
}
