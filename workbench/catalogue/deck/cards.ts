import { InputError, LimitError } from '../../core/errors.ts';
import { checkValue } from '../../core/options/check.ts';
import { type Kind, TEXT } from '../../core/options/option.ts';
import { DECK, type DeckFault } from '../../report/wording/decks.ts';
import { DECK_LIMITS } from './limits.ts';

export type { DeckFault };

/** A deck that the programs would misread. */
export class DeckError extends InputError {
  override name = 'DeckError';

  constructor(readonly faults: readonly DeckFault[]) {
    super(DECK.faults({ faults }));
  }
}

/** An empty deck is left to the check, which says what its first card should hold. */
const DECK_TEXT: Kind<string> = { ...TEXT, accepts: (value) => typeof value === 'string' };

/** One card for each line of the text. */
export function cardsOf(deck: string): string[] {
  const cards = checkValue('deck', DECK_TEXT, deck)
    .replace(/^\ufeff/, '')
    .normalize()
    .split(/\r\n|\r|\n/, DECK_LIMITS.cards + 2);
  if (cards.at(-1) === '') cards.pop();
  if (cards.length > DECK_LIMITS.cards) throw new LimitError(DECK.tooManyCards({ limit: DECK_LIMITS.cards }));
  return cards;
}
