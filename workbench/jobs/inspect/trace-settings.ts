/** What the command's help needs of the tracer, which loads every routine. */
export const TRACE_KINDS = ['calls', 'disk', 'instructions'] as const;

export const TRACE_LIMIT = 1000;
