/** A punched card whose printed line is a text field. One column is 10 units of the drawing. */
import type { JSX, Ref } from 'preact';
import { useImperativeHandle, useRef, useState } from 'preact/hooks';
import { CARD_COLUMNS } from '../../../../../emulator/card-reader.ts';
import { ebcdicAt, NOT_EBCDIC } from '../../../../../emulator/ebcdic.ts';
import { hex } from '../../../../../emulator/storage.ts';
import type { DeckFault } from '../../../../catalogue/deck/cards.ts';
import type { Field } from '../../../../catalogue/deck/inspector.ts';
import { say } from '../../../../core/message.ts';
import type { Words } from '../../../../core/words.ts';
import { Scroller } from '../../parts/scroller.tsx';
import { useWords } from '../../words.ts';
import { CARD_ROWS, holesOf } from './hollerith.ts';

const COLUMNS = Array.from({ length: CARD_COLUMNS }, (_, index) => index + 1);
const CENTRES = COLUMNS.map((column) => 10 * column - 5).join(' ');
const rowY = (row: number): number => 52 + 25 * (CARD_ROWS as readonly number[]).indexOf(row);
const HEIGHT = 352;

const STOCK = (
  <>
    <path class="stock" d={`M-4 0H812q8 0 8 8V${HEIGHT - 8}q0 8-8 8H-12q-8 0-8-8V28z`} />
    {CARD_ROWS.slice(2).map((row) => (
      <text key={row} class="digits" x={CENTRES} y={rowY(row) + 4}>
        {String(row).repeat(CARD_COLUMNS)}
      </text>
    ))}
    {COLUMNS.filter((column) => column === 1 || column % 5 === 0).map((column) => (
      <text key={column} class="column" x={10 * column - 5} y={HEIGHT - 6}>
        {column}
      </text>
    ))}
  </>
);

const fieldName = ({ name }: Field, t: Words): string => say(name, t);

/** As much of a field's name as fits above its columns. */
function caption(field: Field, t: Words): string {
  const name = fieldName(field, t);
  const fits = name.length <= 1.5 * (field.to + 1 - field.from);
  return fits ? name : (name.match(/\d+$/)?.[0] ?? t('no.', 'nº'));
}

const spanOf = ({ from, to }: Omit<Field, 'name'>): { x: number; width: number } => ({
  x: 10 * (from - 1),
  width: 10 * (Math.min(to, CARD_COLUMNS + 1) + 1 - from),
});

const byteOf = (character: string): number | undefined =>
  NOT_EBCDIC.test(character) ? undefined : ebcdicAt(character, 0);

/** As on a keypunch, typing and erasing leave the other columns where they are. */
function overtype(event: InputEvent & { currentTarget: HTMLInputElement }): boolean {
  const { currentTarget: field, inputType, data } = event;
  const [start, end] = [field.selectionStart ?? 0, field.selectionEnd ?? 0];
  if ((inputType === 'insertText' || inputType === 'insertFromPaste') && data) {
    const typed = data.replace(/[\r\n].*/s, '').slice(0, CARD_COLUMNS - start);
    field.setRangeText(typed.padEnd(end - start), start, Math.max(end, start + typed.length));
    field.setSelectionRange(start + typed.length, start + typed.length);
  } else if (inputType === 'deleteContentBackward') {
    const from = start === end ? Math.max(0, start - 1) : start;
    field.setRangeText(' '.repeat(end - from), from, end, 'start');
  } else return false;
  event.preventDefault();
  return true;
}

export interface Keypunch {
  /** While a key is edited in, the column where it struck. */
  column(): number | undefined;
  /** Takes the focus, at this column. */
  moveTo(column: number): void;
}

interface Props {
  readonly handle: Ref<Keypunch>;
  readonly text: string;
  readonly name: string;
  readonly fields: readonly Field[];
  readonly faults: readonly DeckFault[];
  onEdit(text: string): void;
  /** Asks for the card before or after. */
  onTurn(by: number): void;
}

export function Card({ handle, text, name, fields, faults, onEdit, onTurn }: Props): JSX.Element {
  const t = useWords();
  const [column, setColumn] = useState(1);
  /** While a dead key or a phone's keyboard composes, the field is left alone. */
  const composing = useRef(false);
  const line = useRef<HTMLInputElement | null>(null);
  /** The column in which the edit under way began. */
  const struck = useRef<number>(undefined);
  const placeCaret = (at: number): void => line.current?.setSelectionRange(at - 1, at - 1);
  useImperativeHandle(handle, () => ({
    column: () => struck.current,
    moveTo(at) {
      line.current?.focus();
      placeCaret(at);
      setColumn(Math.min(at, CARD_COLUMNS));
    },
  }));
  const padded = text.padEnd(CARD_COLUMNS);
  const byte = byteOf(padded[column - 1]);
  const field = fields.find(({ from, to }) => from <= column && column <= to);
  const followCaret = ({ currentTarget }: { currentTarget: HTMLInputElement }): void =>
    setColumn(Math.min(CARD_COLUMNS, (currentTarget.selectionStart ?? 0) + 1));
  const edited = (event: { currentTarget: HTMLInputElement }): void => {
    onEdit(event.currentTarget.value.trimEnd());
    struck.current = undefined;
    followCaret(event);
  };
  const composed = (event: { currentTarget: HTMLInputElement }): void => {
    const { currentTarget: input } = event;
    const caret = input.selectionStart ?? 0;
    const gained = input.value.length - padded.length;
    input.setRangeText(' '.repeat(Math.max(0, -gained)), caret, caret + Math.max(0, gained), 'start');
    composing.current = false;
    edited(event);
  };
  const turn = (event: KeyboardEvent & { currentTarget: HTMLInputElement }): void => {
    const by = { ArrowUp: -1, ArrowDown: 1, Enter: 1 }[event.key];
    if (!by) return;
    event.preventDefault();
    onTurn(by);
  };
  const pointAt = (event: MouseEvent & { currentTarget: HTMLInputElement }): void => {
    const { currentTarget: input, offsetX } = event;
    const index = Math.min(CARD_COLUMNS - 1, Math.floor((offsetX / input.clientWidth) * (CARD_COLUMNS + 1)));
    if (input.selectionStart === input.selectionEnd) input.setSelectionRange(index, index);
    followCaret(event);
  };
  /** A new value would send the caret to the end. */
  const fill = (input: HTMLInputElement | null): void => {
    line.current = input;
    if (!input || composing.current || input.value === padded) return;
    const caret = input.selectionStart ?? 0;
    input.value = padded;
    input.setSelectionRange(caret, caret);
  };

  return (
    <div class="keypunch">
      <Scroller name={t('Punched card', 'Carte perforée')} follow={column}>
        <div class="card">
          <svg viewBox={`-20 -26 840 ${HEIGHT + 26}`} aria-hidden="true">
            {STOCK}
            {fields.map((each) => (
              <g key={each.from} class="zone">
                <path d={`M${spanOf(each).x + 1} -2v-4h${spanOf(each).width - 2}v4M${10 * each.to} 0V${HEIGHT - 16}`} />
                <text x={5 * (each.from - 1 + each.to)} y={-11}>
                  {caption(each, t)}
                </text>
              </g>
            ))}
            {faults.map((fault) => (
              <rect key={fault.from} class="faulty" {...spanOf(fault)} height={HEIGHT} />
            ))}
            <rect class="caret" aria-current="true" {...spanOf({ from: column, to: column })} height={HEIGHT} />
            {COLUMNS.flatMap((at) => {
              const code = byteOf(padded[at - 1]);
              return (code === undefined ? [] : holesOf(code)).map((row) => (
                <rect key={`${at} ${row}`} class="hole" x={10 * at - 8} y={rowY(row) - 7} width={6} height={14} />
              ));
            })}
          </svg>
          <input
            ref={fill}
            type="text"
            aria-label={name}
            aria-invalid={faults.length > 0}
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
            onBeforeInput={(event) => {
              struck.current ??= (event.currentTarget.selectionStart ?? 0) + 1;
              if (overtype(event)) edited(event);
            }}
            // The Tab key selects the whole line, which the next key would erase.
            onFocus={() => placeCaret(column)}
            onInput={(event) => composing.current || edited(event)}
            onCompositionStart={() => {
              composing.current = true;
            }}
            onCompositionEnd={composed}
            onKeyDown={turn}
            onKeyUp={followCaret}
            onClick={pointAt}
          />
        </div>
      </Scroller>
      <p class="readout">
        {t('Column', 'Colonne')} <b>{column}</b>
        {field && ` · ${fieldName(field, t)}`}
        {byte !== undefined &&
          ` · EBCDIC ${hex(byte, 2)} · ${
            holesOf(byte).length > 0 ? `${t('holes', 'trous')} ${holesOf(byte).join('-')}` : t('no hole', 'aucun trou')
          }`}
      </p>
    </div>
  );
}
