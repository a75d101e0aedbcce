import { InputError, LimitError } from '../../core/errors.ts';
import { grouped } from '../../report/grouped.ts';
import { MACHINE_LIMITS } from '../limits.ts';

/** Cards and columns are numbered from 1. */
export interface DeckFault {
  readonly card: number;
  readonly from: number;
  readonly to: number;
  readonly cause: string;
}

export function describeFault({ card, from, to, cause }: DeckFault): string {
  return `card ${card}, ${from === to ? `column ${from}` : `columns ${from}-${to}`}: ${cause}`;
}

const FAULTS_TOLD = 10;

/** A deck that the programs would misread. */
export class DeckError extends InputError {
  override name = 'DeckError';

  constructor(readonly faults: readonly DeckFault[]) {
    const more = faults.length > FAULTS_TOLD ? ['and more faults follow'] : [];
    super([...faults.slice(0, FAULTS_TOLD).map(describeFault), ...more].join('\n'));
  }
}

/** One card for each line of the text. */
export function cardsOf(deck: string): string[] {
  const cards = deck.normalize().split(/\r\n|\r|\n/, MACHINE_LIMITS.cards + 2);
  if (cards.at(-1) === '') cards.pop();
  if (cards.length > MACHINE_LIMITS.cards) {
    throw new LimitError(`The deck has more than ${grouped(MACHINE_LIMITS.cards)} cards.`);
  }
  return cards;
}
