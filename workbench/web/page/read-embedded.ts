import { blockId, type Embedded } from '../embedded.ts';

const parsed: Partial<Embedded> = {};

/** A block is parsed when it is first wanted, so that the large ones do not delay the first listing. */
export function embedded<Name extends keyof Embedded>(name: Name): Embedded[Name] {
  parsed[name] ??= JSON.parse(document.getElementById(blockId(name))?.textContent ?? '');
  return parsed[name] as Embedded[Name];
}
