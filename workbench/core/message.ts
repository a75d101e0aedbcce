/** What the library has to say, as plain data that any front end can word in its own voice. */
import type { Progress } from './progress.ts';
import { ENGLISH, type Worded, type Words } from './words.ts';

export interface Message {
  /** Such as `files.isInput`. A program tests this, and never the sentence. */
  readonly code: string;
  readonly values?: object;
}

type Wording = (t: Words, values: never) => Worded;

type Makers<Wordings> = {
  readonly [Name in keyof Wordings]: { readonly code: string } & (Wordings[Name] extends (t: Words) => Worded
    ? () => Message
    : Wordings[Name] extends (t: Words, values: infer Values) => Worded
      ? (values: Values) => Message
      : never);
};

const known = new Map<string, Wording>();

/** Declares the wordings of one topic, and gives a function that makes each message from its values. */
export function messages<Wordings extends Record<string, Wording>>(
  topic: string,
  wordings: Wordings,
): Makers<Wordings> {
  const makers = Object.entries(wordings).map(([name, wording]) => {
    const code = `${topic}.${name}`;
    known.set(code, wording);
    return [name, Object.assign((values?: object): Message => (values ? { code, values } : { code }), { code })];
  });
  return Object.fromEntries(makers);
}

export const isKnownCode = (code: unknown): boolean => known.has(code as string);

/** The sentence of a message. A thread that did not make the message must have imported its topic. */
export function say({ code, values }: Message, t: Words = ENGLISH): string {
  const wording = known.get(code);
  if (!wording) throw new Error(`The wording of ${code} is not loaded.`);
  return wording(t, values as never);
}

/** Whom a job tells what happens. Every function that takes options takes these. */
export interface Listeners {
  readonly onProgress?: Progress;
  /** Told, in English, what the user should know, such as how many documents were left out. */
  readonly onNote?: (sentence: string) => void;
  /** Told the same as a code with values. */
  readonly onMessage?: (message: Message) => void;
}

export function tell({ onNote, onMessage }: Listeners, message: Message): void {
  onMessage?.(message);
  onNote?.(say(message));
}
