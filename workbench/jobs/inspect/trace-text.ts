import { hex } from '../../../emulator/storage.ts';
import { checkValue } from '../../core/options/check.ts';
import { objectKind } from '../../core/options/option.ts';
import type { TracedValues } from './trace-values.ts';
import type { JobTraceEvent } from './tracer.ts';

const EVENT = objectKind(({ kind, depth }) => typeof kind === 'string' && typeof depth === 'number');

const listed = (values: TracedValues): string =>
  Object.entries(values)
    .map(([name, value]) => (value === name ? name : `${name}=${value}`))
    .join(', ');

/** The lines of one event. Registers go four to a line, for STM and LM name all sixteen. */
function linesOf(event: JobTraceEvent): string[] {
  const { routine } = event;
  switch (event.kind) {
    case 'call':
      return [event.depth === 0 ? routine : `${routine}(${listed(event.values)})`];
    case 'return':
      return [`${routine} returns ${event.values[routine] ?? listed(event.values)}`];
    case 'read':
    case 'write':
      return [`${routine} ${event.kind}s ${event.file} record ${event.record}, ${event.length} bytes`];
    case 'instruction': {
      const { line, label, operation, operands, registers } = event.instruction;
      const text = `${routine} ${line} ${label.padEnd(8)} ${operation.padEnd(4)} ${operands.padEnd(12)}`;
      const values = registers.map((register) => `${`R${register}`.padStart(3)}=${hex(event.registers[register], 8)}`);
      const head = `${text} CC=${event.conditionCode}`;
      const rows = [0, 4, 8, 12].map((from) => values.slice(from, from + 4).join(' '));
      return [
        `${head} ${rows[0]}`.trimEnd(),
        ...rows.slice(1).flatMap((row) => (row ? `${' '.repeat(head.length)} ${row}` : [])),
      ];
    }
  }
}

/** An event under its number, indented by the depth of the call. */
export function renderTraceEvent(event: JobTraceEvent): string {
  checkValue('event', EVENT, event);
  const margin = `${String(event.number).padStart(6)}  ${'  '.repeat(event.depth)}`;
  return margin + linesOf(event).join(`\n${' '.repeat(margin.length)}`);
}
