/** Labelled controls. */
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { useRoom } from '../room-state.ts';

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

/** Tells only of values in range. What is half typed stays in the field, marked as invalid. */
export function NumberField({ label, value, min, max, step = 1, onChange }: NumberProps): JSX.Element {
  const follow = (field: HTMLInputElement | null): void => {
    if (field && field !== document.activeElement) field.valueAsNumber = value;
  };
  return (
    <label class="field">
      <span>{label}</span>
      <input
        ref={follow}
        type="number"
        required
        min={min}
        max={max}
        step={step}
        onInput={({ currentTarget }) => currentTarget.validity.valid && onChange(currentTarget.valueAsNumber)}
        onBlur={({ currentTarget }) => follow(currentTarget)}
      />
    </label>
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
  readonly options: readonly (readonly [value: Value, text: string])[];
}

/** One of a few, side by side. */
export function Choice<Value>({ label, value, options, onChange }: ChoiceProps<Value>): JSX.Element {
  return (
    <fieldset class="choice" aria-label={label}>
      {options.map(([option, text]) => (
        <button key={option} type="button" aria-pressed={option === value} onClick={() => onChange(option)}>
          {text}
        </button>
      ))}
    </fieldset>
  );
}

export function FileButton({ label, onFile }: { readonly label: string; onFile(file: File): void }): JSX.Element {
  const take = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    const file = currentTarget.files?.[0];
    if (file) onFile(file);
    // So that the same file, saved again, can be chosen again.
    currentTarget.value = '';
  };
  return (
    <label class="button">
      {label}
      <input type="file" class="unseen" onChange={take} />
    </label>
  );
}
