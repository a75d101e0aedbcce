/** Labelled controls. */
import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { useRoom } from '../room-state.ts';
import { useWords } from '../words.ts';

interface Common<Value> {
  readonly label: string;
  readonly value: Value;
  onChange(value: Value): void;
}

interface NumberProps extends Common<number> {
  readonly min: number;
  readonly max: number;
  readonly step?: number | 'any';
}

/** Tells of a number once it is typed whole. One out of range stays in the field, with a message. */
export function NumberField({ label, value, min, max, step = 1, onChange }: NumberProps): JSX.Element {
  const t = useWords();
  const id = useId();
  const field = useRef<HTMLInputElement>(null);
  const [isRefused, setRefused] = useState(false);
  useLayoutEffect(() => {
    if (field.current) field.current.valueAsNumber = value;
    setRefused(false);
  }, [value, max]);
  const commit = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    setRefused(!currentTarget.validity.valid);
    if (currentTarget.validity.valid) onChange(currentTarget.valueAsNumber);
  };
  const [from, to, kept] = [min, max, value].map((number) => t.number(number));
  const isWhole = step === 1;
  return (
    <>
      <label class="field">
        <span>{label}</span>
        <input
          ref={field}
          type="number"
          required
          min={min}
          max={max}
          step={step}
          aria-invalid={isRefused}
          aria-describedby={isRefused ? id : undefined}
          onChange={commit}
        />
      </label>
      {isRefused && (
        <p id={id} class="notice fault refusal" role="alert">
          {t(
            `“${label}” takes a ${isWhole ? 'whole ' : ''}number from ${from} to ${to}, so it stays at ${kept}.`,
            `« ${label} » demande un nombre ${isWhole ? 'entier ' : ''}de ${from} à ${to}, et reste donc à ${kept}.`,
          )}
        </p>
      )}
    </>
  );
}

/** A keyword, by its number from 1. */
export function KeywordField({ label, value, onChange }: Common<number>): JSX.Element {
  const { keywords } = useRoom();
  const options = useMemo(
    () =>
      keywords.map((keyword, index) => (
        <option key={index} value={index + 1}>
          {index + 1} · {keyword}
        </option>
      )),
    [keywords],
  );
  return (
    <label class="field">
      <span>{label}</span>
      <select value={value} onChange={({ currentTarget }) => onChange(Number(currentTarget.value))}>
        {options}
      </select>
    </label>
  );
}

interface ChoiceProps<Value> extends Common<Value> {
  readonly options: readonly (readonly [value: Value, text: string, hint?: string])[];
}

/** One of a few, side by side. */
export function Choice<Value>({ label, value, options, onChange }: ChoiceProps<Value>): JSX.Element {
  return (
    <fieldset class="choice" aria-label={label}>
      {options.map(([option, text, hint]) => (
        <button
          key={option}
          type="button"
          title={hint}
          aria-pressed={option === value}
          onClick={() => onChange(option)}
        >
          {text}
        </button>
      ))}
    </fieldset>
  );
}

interface FileProps {
  readonly label: string;
  readonly multiple?: boolean;
  onFiles(files: File[]): void;
}

export function FileButton({ label, multiple, onFiles }: FileProps): JSX.Element {
  const take = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    if (currentTarget.files?.length) onFiles([...currentTarget.files]);
    // So that the same file, saved again, can be chosen again.
    currentTarget.value = '';
  };
  return (
    <label class="button">
      {label}
      <input type="file" class="unseen" multiple={multiple} onChange={take} />
    </label>
  );
}

interface ActionProps {
  readonly class?: string;
  readonly isOff: boolean;
  onClick(): void;
  readonly children: ComponentChildren;
}

/** A button that may have nothing to do. A `disabled` one would drop the keyboard's focus. */
export function Action({ class: kind, isOff, onClick, children }: ActionProps): JSX.Element {
  return (
    <button type="button" class={kind} aria-disabled={isOff} onClick={() => isOff || onClick()}>
      {children}
    </button>
  );
}
