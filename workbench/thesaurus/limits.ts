import { LimitError } from '../core/errors.ts';
import { THESAURUS } from '../report/wording/thesaurus.ts';

/** Past these a job is refused, so that it stays within about a gigabyte. */
export const THESAURUS_LIMITS = { links: 10_000_000, classes: 2_000_000, memberships: 20_000_000 } as const;

export function refuse(what: keyof typeof THESAURUS_LIMITS): never {
  throw new LimitError(THESAURUS.lowCutoff({ what, limit: THESAURUS_LIMITS[what] }));
}
