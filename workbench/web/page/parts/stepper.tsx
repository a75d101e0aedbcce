import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useWords } from '../words.ts';

const BEAT_MS = 700;

interface Props {
  /** From 0. */
  readonly step: number;
  readonly count: number;
  /** -1 where an overview comes before the first step. */
  readonly first?: number;
  onStep(step: number): void;
}

/** A step in a recording, which starts over with each new recording. */
export function useStep(recording: unknown, first = 0): [number, (step: number) => void] {
  const [place, setPlace] = useState({ recording, step: first });
  return [place.recording === recording ? place.step : first, (step) => setPlace({ recording, step })];
}

export function Stepper({ step, count, first = 0, onStep }: Props): JSX.Element {
  const t = useWords();
  const [playing, setPlaying] = useState(false);
  const atEnd = step >= count - 1;
  useEffect(() => {
    if (atEnd) setPlaying(false);
    if (!playing || atEnd) return;
    const timer = setTimeout(() => onStep(step + 1), BEAT_MS);
    return () => clearTimeout(timer);
  }, [playing, step, atEnd]);
  const play = (): void => {
    if (atEnd) onStep(0);
    setPlaying(!playing);
  };
  // A disabled button would drop the keyboard's focus at either end.
  return (
    <div class="stepper">
      <button type="button" aria-disabled={step === first} onClick={() => onStep(Math.max(first, step - 1))}>
        {t('Back', 'Reculer')}
      </button>
      <button type="button" class="primary" aria-disabled={atEnd} onClick={() => onStep(Math.min(count - 1, step + 1))}>
        {t('Step', 'Avancer')}
      </button>
      <button type="button" class="play" onClick={play}>
        {playing ? 'Pause' : t('Play', 'Animer')}
      </button>
      <input
        type="range"
        aria-label={t('Step number', 'Numéro du pas')}
        min={first + 1}
        max={count}
        value={step + 1}
        onInput={({ currentTarget }) => onStep(currentTarget.valueAsNumber - 1)}
      />
      <span class="figure">
        {t.number(step + 1)} / {t.number(count)}
      </span>
    </div>
  );
}
