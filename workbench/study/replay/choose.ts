/** The part of a ledger, or the one claim, that a user names. */
import { OptionError } from '../../core/errors.ts';
import { REPLAY } from '../../report/wording/replay.ts';
import { PART_OF_SECTION } from './chapter/parts.ts';
import { type Claim, claimId, type Ledger } from './ledger.ts';
import { PAPER } from './options.ts';

const plain = (name: string): string => name.toLowerCase().replace(/^(tableau|table)|[\s.,-]/g, '');

/** The part that is named, however it is typed: `V.6`, `v6`, `table V.6`, `section V.6`, or by one of its claims. */
export function partNamed(typed: string, parts: readonly string[]): { part: string; isClaim: boolean } {
  const ofSection = Object.entries(PART_OF_SECTION).find(([number]) => plain(`section ${number}`) === plain(typed));
  const wanted = plain(ofSection?.[1] ?? typed.replace(/^section/i, ''));
  const whole = parts.find((name) => plain(name) === wanted);
  const id = typed.toLowerCase().replace(`${PAPER}-`, '');
  const part = whole ?? parts.find((name) => id.startsWith(`${name.toLowerCase()}-`));
  if (part === undefined) throw new OptionError(REPLAY.noPart({ typed, parts }));
  return { part, isClaim: whole === undefined };
}

export function claimNamed(typed: string, part: string, { claims }: Ledger): Claim {
  const wanted = claimId([typed]).toLowerCase();
  const claim = claims.find(({ id }) => id.toLowerCase() === wanted);
  if (claim) return claim;
  const example = claims.find(({ table }) => table === part)?.id as string;
  throw new OptionError(REPLAY.noClaim({ typed, part, example }));
}
