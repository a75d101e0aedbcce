import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** Text as people save it: UTF-8 or UTF-16 by its mark, UTF-8 where it is valid, or else Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return legacyHookDecode(bytes, 'windows-1252');
  }
}
