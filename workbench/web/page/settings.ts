/** A view's settings, which live in the address. One that makes no sense there has its usual value. */
import { address, adjust } from './address.ts';

type Setting<Value> = [value: Value, set: (value: Value) => void];

export function setting<Value>(
  name: string,
  usual: Value,
  read: (text: string) => Value | undefined,
  write: (value: Value) => string = String,
): Setting<Value> {
  const text = address().settings[name];
  return [
    (text === undefined ? undefined : read(text)) ?? usual,
    (value) => adjust({ [name]: write(value) === write(usual) ? undefined : write(value) }),
  ];
}

/** The first is the usual one. */
export const choiceSetting = <const Choice extends string>(name: string, choices: readonly Choice[]): Setting<Choice> =>
  setting(name, choices[0], (text) => choices.find((choice) => choice === text));

export const numberSetting = (name: string, usual: number, accepts: (value: number) => boolean): Setting<number> =>
  setting(name, usual, (text) => (text !== '' && accepts(Number(text)) ? Number(text) : undefined));

/** Accepts the whole numbers from 1 to `last`. */
export const oneTo =
  (last: number) =>
  (value: number): boolean =>
    Number.isInteger(value) && value >= 1 && value <= last;
