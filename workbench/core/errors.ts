import { type Message, say } from './message.ts';

/** A fault in what the user gave. `message` names the cause in English, and `detail` is the same as data. */
export class InputError extends Error {
  override name = 'InputError';
  detail: Message;

  constructor(detail: Message, options?: ErrorOptions) {
    super(say(detail), options);
    this.detail = detail;
  }

  /** Adds context, such as the name of the file, and stays the same kind of error. */
  reword(detail: Message): this {
    this.detail = detail;
    this.message = say(detail);
    return this;
  }
}

/** A job refused because it is past a stated limit. */
export class LimitError extends InputError {
  override name = 'LimitError';
}

/** An argument or option that is wrong, unknown, or would have no effect. */
export class OptionError extends InputError {
  override name = 'OptionError';
}
