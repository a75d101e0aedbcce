import { LimitError } from '../core/errors.ts';

/** Past these a job is refused, so that it stays within about a gigabyte. */
export const THESAURUS_LIMITS = { links: 10_000_000, classes: 2_000_000, memberships: 20_000_000 } as const;

export function refuse(what: keyof typeof THESAURUS_LIMITS): never {
  const things = { links: 'links', classes: 'classes', memberships: 'members in all its classes' }[what];
  throw new LimitError(
    `The cutoff is too low for this catalogue: the thesaurus would have more than ` +
      `${THESAURUS_LIMITS[what].toLocaleString('en')} ${things}, which is the limit of what is held in memory. ` +
      'Raise the cutoff, or use the method components, which has no such limit.',
  );
}
