/** Goes through a deck as a program would, and notes each card's fields and whatever would be misread. */
import { ARITHMETICS } from '../../../emulator/arithmetic.ts';
import { CARD_COLUMNS } from '../../../emulator/card-reader.ts';
import { NOT_EBCDIC } from '../../../emulator/ebcdic.ts';
import { readDecimal, readInteger } from '../../../emulator/format/fields.ts';
import type { Decimal } from '../../../emulator/hex-float.ts';
import type { Message } from '../../core/message.ts';
import { CAUSE, FIELD } from '../../report/wording/decks.ts';
import { cardsOf, DeckError, type DeckFault } from './cards.ts';

export interface Field {
  readonly name: Message;
  readonly from: number;
  readonly to: number;
}

export type CardKind =
  'sizes' | 'units' | 'cutoff' | 'severities' | 'keywords' | 'title' | 'document' | 'question' | 'weight' | 'end';

export interface CardLayout {
  readonly kind: CardKind;
  readonly fields: Field[];
}

export interface Inspection<Deck> {
  /** Undefined unless there is no fault. */
  readonly deck: Deck | undefined;
  readonly faults: readonly DeckFault[];
  /** For each card, up to a fault that hides what the rest are. */
  readonly layout: readonly CardLayout[];
}

/** A variable of the program goes by its own name. */
type FieldName = Message | string;

const MOST_FAULTS = 50;
/** An overflow of the exponent, near 7.2E75, ends a program. This leaves room for the sums made with it. */
const LARGEST_REAL = 1e71;
const NO_FIELD: Field = { name: FIELD.variable({ name: '' }), from: 1, to: 0 };
/** Columns 73-80 were commonly left to sequence numbers. */
const SEQUENCE_COLUMN = 73;

const decimalValue = (decimal: Decimal): number => ARITHMETICS.ieee.value(ARITHMETICS.ieee.fromDecimal(decimal));

export class Inspector {
  readonly faults: DeckFault[] = [];
  readonly layout: CardLayout[] = [];
  /** The field last read. */
  private field = NO_FIELD;
  private card = '';
  private hint?: Message;
  private readonly lastPunched: number;

  constructor(private readonly cards: readonly string[]) {
    this.lastPunched = cards.findLastIndex((card) => card.trim() !== '') + 1;
  }

  /** True when only the empty lines that editors leave at the end of a file remain. */
  get atEnd(): boolean {
    return this.layout.length >= this.lastPunched;
  }

  get isBlank(): boolean {
    return this.card.trim() === '';
  }

  /** The cards taken so far. */
  get taken(): string[] {
    return this.cards.slice(0, this.layout.length);
  }

  fault(cause: Message, { from, to }: Omit<Field, 'name'> = this.field): void {
    const { hint } = this;
    this.faults.push({ card: this.layout.length, from, to, cause: hint ? CAUSE.hinted({ cause, hint }) : cause });
    this.hint = undefined;
    if (this.faults.length >= MOST_FAULTS) this.stopAtFault();
  }

  faultOnCard(cause: Message): void {
    this.fault(cause, { from: 1, to: CARD_COLUMNS });
  }

  /** Ends the inspection if there is a fault so far, where the next cards cannot be told without it. */
  stopAtFault(): void {
    if (this.faults.length > 0) throw new DeckError(this.faults);
  }

  /** `hint` goes with the card's first fault, for a card that may have been meant as another kind. */
  next(kind: CardKind, expected: Message, hint?: Message): void {
    this.hint = undefined;
    const line = this.cards[this.layout.length];
    this.layout.push({ kind, fields: [] });
    if (line === undefined) {
      this.faultOnCard(CAUSE.cutShort({ expected }));
      this.stopAtFault();
    }
    this.hint = line.trim() === '' ? undefined : hint;
    this.card = line.padEnd(CARD_COLUMNS);
    this.field = NO_FIELD;
    if (kind === 'sizes' && this.isBlank) {
      this.faultOnCard(CAUSE.emptyCard({ expected }));
      this.stopAtFault();
    }
    const foreign = NOT_EBCDIC.exec(line);
    if (foreign) {
      const column = foreign.index + 1;
      this.fault(CAUSE.notEbcdic({ character: foreign[0] }), { from: column, to: column });
    }
    const length = line.trimEnd().length;
    if (length > CARD_COLUMNS) this.fault(CAUSE.tooLong(), { from: CARD_COLUMNS + 1, to: length });
  }

  /** For a card whose first field shows it to be of another kind. */
  recast(kind: CardKind): void {
    this.layout[this.layout.length - 1] = { kind, fields: this.layout[this.layout.length - 1].fields.slice(0, 1) };
  }

  text(given: FieldName, width: number): string {
    const name = typeof given === 'string' ? FIELD.variable({ name: given }) : given;
    this.field = { name, from: this.field.to + 1, to: this.field.to + width };
    this.layout[this.layout.length - 1].fields.push(this.field);
    return this.card.slice(this.field.from - 1, this.field.to);
  }

  /** NaN after a fault, which then passes no test of range. */
  integer(name: FieldName, width: number): number {
    const text = this.text(name, width);
    if (/^ *\d*$/.test(text)) return Number(text);
    const value = readInteger(text);
    // Any negative number ends a list, wherever it stands in its field.
    if (value !== undefined && value < 0 && /^ *-\d+ *$/.test(text)) return Number(text);
    return this.vet(text, value, readInteger(text.replaceAll(' ', '')));
  }

  integerIn(name: string, width: number, min: number, max: number): number {
    const value = this.integer(name, width);
    if (value < min || value > max) this.fault(CAUSE.outOfRange({ name, value, min, max }));
    return value;
  }

  real(name: string, decimals: number): { value: number; decimal: Decimal } {
    const text = this.text(name, 5);
    const [decimal, meant] = [text, text.replaceAll(' ', '')].map((field) => readDecimal(field, decimals));
    const value = this.vet(text, decimal && decimalValue(decimal), meant && decimalValue(meant), true);
    if (Math.abs(value) > LARGEST_REAL) this.fault(CAUSE.pastReal({ name }));
    return { value, decimal: decimal ?? { negative: false, digits: 0n, exponent: 0 } };
  }

  /** What follows the last field is ignored by the program, which is seldom what was meant. */
  restIsBlank(): void {
    const rest = this.card.slice(this.field.to, SEQUENCE_COLUMN - 1);
    const start = rest.search(/[^ ]/);
    if (start < 0) return;
    const columns = { from: this.field.to + start + 1, to: this.field.to + rest.replace(/ +$/, '').length };
    this.fault(CAUSE.ignored({ field: this.field.name, text: rest.trim() }), columns);
  }

  private vet(text: string, read: number | undefined, meant: number | undefined, isReal = false): number {
    const field = this.field.name;
    if (text.includes('\t')) this.fault(CAUSE.tab({ field }));
    else if (read === undefined || /^ *[+.-]+ *$/.test(text))
      this.fault((isReal ? CAUSE.notNumber : CAUSE.notWhole)({ field, text }));
    else if (read === meant) return read;
    else this.fault((isReal ? CAUSE.noPoint : CAUSE.notJustified)({ field, text, value: read }));
    return Number.NaN;
  }
}

export function inspect<Deck>(text: string, read: (inspector: Inspector) => Deck): Inspection<Deck> {
  const inspector = new Inspector(cardsOf(text));
  const { faults, layout } = inspector;
  try {
    const deck = read(inspector);
    return { deck: faults.length === 0 ? deck : undefined, faults, layout };
  } catch (error) {
    if (!(error instanceof DeckError)) throw error;
    return { deck: undefined, faults, layout };
  }
}

export function faultless<Deck>({ deck, faults }: Inspection<Deck>): Deck {
  if (deck === undefined) throw new DeckError(faults);
  return deck;
}
