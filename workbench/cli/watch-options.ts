import type { Argv } from 'yargs';

export type WatchArguments = object;

export function withWatching<Before>(cli: Argv<Before>): Argv<Before & WatchArguments> {
  return cli as Argv<Before & WatchArguments>;
}
