/** Translates object code into one host function, with the registers in local variables. */
import type { Parameter } from '../../emulator/routine.ts';
import type { AssemblerLine, Assembly } from '../assembler.ts';
import { type Fields, INSTRUCTIONS, type Instruction, type Mnemonic, mnemonicOf } from '../instructions.ts';
import { ARGUMENT_LIST, LAST_ARGUMENT, SAVE_AREA } from '../processor.ts';
import { addressing, execution, IN_STORAGE, indented, moduleOf } from './source.ts';

export const REGISTERS = Array.from({ length: 16 }, (_, number) => `r${number}`);

type Code = Pick<Assembly, 'lines' | 'using'>;

interface Decoded {
  readonly line: AssemblerLine;
  readonly instruction: Instruction;
  readonly n1: number;
  readonly n2: number;
  readonly displacement: number;
  /** The index and base registers that are added to the displacement. */
  readonly added: readonly number[];
  /** The offset that a label names, where the base is that of USING. */
  readonly target: number | undefined;
}

/** Names the variable or constant that stands for a word of storage, `words` after an instruction's operand. */
type Homes = (decoded: Decoded, previous: Decoded | undefined) => ((words: number) => string) | undefined;

function decode(line: AssemblerLine, using: Code['using']): Decoded {
  const [opcode, fields, high = 0, low = 0] = line.bytes;
  const instruction = INSTRUCTIONS[mnemonicOf(opcode) as Mnemonic];
  const [n1, n2, base, displacement] = [fields >> 4, fields & 15, high >> 4, ((high & 15) << 8) | low];
  const added = [instruction.format === 'RX' ? n2 : 0, base].filter((register) => register > 0);
  const target = base > 0 && base === using.register ? using.offset + displacement : undefined;
  return { line, instruction, n1, n2, displacement, added, target };
}

const fieldsOf = ({ line, n1, n2 }: Decoded, home: ReturnType<Homes>): Fields => ({
  r1: REGISTERS[n1],
  r2: REGISTERS[n2],
  afterR1: REGISTERS[(n1 + 1) & 15],
  n1: String(n1),
  n2: String(n2),
  immediate: String(line.bytes[1]),
  next: `origin + ${line.offset + line.bytes.length}`,
  load: home ? (words = '0') => home(Number(words)) : IN_STORAGE.load,
  store: home ? (value, words = '0') => `${home(Number(words))} = ${value};` : IN_STORAGE.store,
  each: (statement) =>
    Array.from({ length: ((n2 - n1) & 15) + 1 }, (_, n) => statement(REGISTERS[(n1 + n) & 15], String(n))).join(' '),
});

/** Whether the code that one instruction sets may be read before another sets it. Only a branch reads it. */
const isCodeRead = (following: readonly Decoded[]): boolean =>
  !following.find(({ instruction }) => instruction.code ?? instruction.branches)?.instruction.code;

/**
 * The statements that run object code which lies at `origin`, on the variables `r0` to `r15` and `cc`. A branch forward
 * leaves the block that ends at its label, and one backward turns a loop. Any other ends them, with its address in `next`.
 */
export function translation({ lines, using }: Code, homes: Homes = () => undefined): string[] {
  const instructions = lines.filter(({ bytes, operation }) => bytes.length > 0 && operation !== 'DC');
  const code = instructions.map((line) => decode(line, using));
  const goesBack = ({ instruction, line, target = Infinity }: Decoded): boolean =>
    instruction.branches !== undefined && target <= line.offset;
  const loops = code.filter(goesBack).map(({ target }) => target);
  const blocks = instructions.filter(({ label, offset }) => label && !loops.includes(offset));
  const leave = '{ next = address; break run; }';

  function branch(decoded: Decoded, when: string): string[] {
    const { line, target, added } = decoded;
    if (target === undefined) return [`if (${when}) ${leave}`];
    if (goesBack(decoded)) return [`} while (${when});`];
    if (added.length === 1) return [`if (${when}) break ${blocks.find(({ offset }) => offset === target)?.label};`];
    const ahead = blocks.filter(({ offset }) => offset > line.offset);
    const cases = ahead.map(({ offset, label }) => `case ${offset}: break ${label};`);
    return [`if (${when}) switch (address - origin) {`, ...indented([...cases, `default: ${leave}`]), '}'];
  }

  const body = code.flatMap((decoded, place) => {
    const { line, instruction, displacement, added, target } = decoded;
    const home = instruction.boundary === 4 ? homes(decoded, code[place - 1]) : undefined;
    const fields = fieldsOf(decoded, home);
    const isResolved = home ?? (instruction.branches && target !== undefined && added.length === 1);
    const sum = [displacement, ...added.map((number) => REGISTERS[number])].join(' + ');
    return [
      ...(line.label ? [loops.includes(line.offset) ? 'do {' : '}'] : []),
      `// ${line.line} ${line.label.padEnd(8)} ${line.operation.padEnd(5)} ${line.operands}`,
      ...(isResolved ? [] : addressing(instruction, fields, sum)),
      ...execution(instruction, fields, isCodeRead(code.slice(place + 1))),
      ...(instruction.branches ? branch(decoded, instruction.branches(fields)) : []),
    ];
  });
  return [
    `let address = 0, result = 0, next = ${fieldsOf(code[code.length - 1], undefined).next};`,
    ['run', ...blocks.map(({ label }) => label).reverse()].map((label) => `${label}: {`).join(' '),
    ...body,
    '}',
  ];
}

/** In a translation the routine lies at 0, and nothing else has an address. This one stands for the way back. */
const CALLER = 0xfffffe;

/**
 * A routine under the standard linkage, as a function of its arguments that returns R0. Its argument list, its save
 * area and its constants are private to it, so they are variables too. Only the caller's arrays are reached in storage.
 */
export function translationModule(assembly: Assembly, takes: readonly Parameter[]): string {
  const saved = new Set<string>();
  const listed = ({ added, displacement }: Decoded): Parameter | undefined =>
    added.join() === String(ARGUMENT_LIST) ? takes[displacement / 4] : undefined;

  const homes: Homes = (decoded, previous) => {
    const { added, displacement, target } = decoded;
    if (added.length !== 1) return undefined;
    if (target !== undefined) return () => String(new DataView(assembly.bytes.buffer).getInt32(target));
    if (added[0] === SAVE_AREA) {
      return (words) => {
        const name = `saved${displacement + 4 * words}`;
        saved.add(name);
        return name;
      };
    }
    // An INTEGER is reached by two loads: its address from the list, and at once its value.
    const fetched = previous?.n1 === added[0] ? listed(previous) : undefined;
    if (fetched?.kind === 'integer') return () => fetched.name;
    const argument = listed(decoded);
    if (argument?.kind === 'integer') return () => `0 /* the address of ${argument.name} */`;
    return argument && (() => `(${argument.name} | ${argument === takes.at(-1) ? LAST_ARGUMENT : 0})`);
  };

  const body = translation(assembly, homes);
  const used = REGISTERS.filter((name) => body.some((line) => line.split(/\W/).includes(name)));
  return moduleOf(`translated(view: DataView, ${takes.map(({ name }) => `${name}: number`).join(', ')}): number`, [
    'const origin = 0, mask = 0;',
    `let ${used.map((name) => `${name} = ${name === 'r14' ? CALLER : 0}`).join(', ')}, cc = 0;`,
    `let ${Array.from(saved, (name) => `${name}: number`).join(', ')};`,
    ...body,
    `if (next !== ${CALLER}) programCheck('specification', {});`,
    'return r0;',
  ]);
}
