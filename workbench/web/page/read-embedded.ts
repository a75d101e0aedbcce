import { inflateSync, strFromU8, strToU8 } from 'fflate';
import { blockId, type Embedded, PACKED } from '../embedded.ts';

const parsed: Partial<Record<keyof Embedded, unknown>> = {};

/** A block is read when it is first wanted, so that the large ones do not delay the first listing. */
export function embedded<Name extends keyof Embedded>(name: Name): Embedded[Name] {
  if (!(name in parsed)) {
    const { type, text } = document.getElementById(blockId(name)) as HTMLScriptElement;
    parsed[name] = JSON.parse(type === PACKED ? strFromU8(inflateSync(strToU8(atob(text), true))) : text);
  }
  return parsed[name] as Embedded[Name];
}
