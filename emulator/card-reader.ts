import { NOT_EBCDIC } from './ebcdic.ts';
import { programCheck } from './program-check.ts';

export const CARD_COLUMNS = 80;

/** Reads 80-column cards. A shorter line is padded with blanks, and a longer one is cut. */
export class CardReader {
  cardsRead = 0;

  constructor(private readonly cards: readonly string[]) {}

  /** For `END=`. */
  get atEnd(): boolean {
    return this.cardsRead >= this.cards.length;
  }

  feed(): string {
    if (this.atEnd) programCheck('deckEnds', { cardsRead: this.cardsRead });
    const card = this.cards[this.cardsRead++].slice(0, CARD_COLUMNS).padEnd(CARD_COLUMNS);
    const foreign = NOT_EBCDIC.exec(card);
    if (foreign) programCheck('notEbcdic', { card: this.cardsRead, column: foreign.index + 1, character: foreign[0] });
    return card;
  }
}
