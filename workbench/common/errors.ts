/** A fault in what the user gave. Its message names the cause, and is shown without a stack trace. */
export class InputError extends Error {
  override name = 'InputError';
}

/** A job refused because it is past a stated limit. */
export class LimitError extends InputError {
  override name = 'LimitError';
}
