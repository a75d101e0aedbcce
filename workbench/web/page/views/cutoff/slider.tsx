import type { JSX } from 'preact';
import type { Landscape } from '../../../engine/cutoff.ts';
import { showCutoff, useWords } from '../../words.ts';

interface Props {
  readonly landscape: Landscape;
  readonly cutoff: number;
  onChange(cutoff: number): void;
}

/** The cutoff's slider, under a bar for the number of classes at each of its stops. */
export function CutoffSlider({ landscape: { profile, hasBreak }, cutoff, onChange }: Props): JSX.Element {
  const t = useWords();
  const stops = profile.map((stop) => stop.cutoff);
  const most = Math.max(1, ...profile.map(({ classes }) => classes ?? 0));
  const at = (place: number): { left: string } => ({ left: `${(100 * place) / (stops.length - 1)}%` });
  return (
    <div class="cutoff-slider">
      <div class="profile" aria-hidden="true">
        <span class="caption">{t('Classes at each cutoff', 'Classes à chaque seuil')}</span>
        {profile.map(({ cutoff: stop, classes = most }, place) => (
          <i
            key={stop}
            class={stop === cutoff ? 'current' : undefined}
            style={{ ...at(place), height: `${(100 * classes) / most}%`, width: `${70 / stops.length}%` }}
          />
        ))}
        {hasBreak && (
          <span class="break" style={at(stops.findIndex((stop) => stop > Math.SQRT1_2) - 0.5)}>
            {t('the break, at', 'la cassure, à')} {t.number(Math.SQRT1_2, 3)}
          </span>
        )}
      </div>
      <input
        type="range"
        aria-label={t('Cutoff', 'Seuil')}
        aria-valuetext={showCutoff(cutoff, t)}
        min={0}
        max={stops.length - 1}
        value={stops.findLastIndex((stop) => stop <= cutoff)}
        onInput={({ currentTarget }) => onChange(stops[currentTarget.valueAsNumber])}
      />
      <div class="scale" aria-hidden="true">
        {stops.map(
          (stop, place) =>
            Number(stop.toFixed(1)) === stop && (
              <span key={stop} style={at(place)}>
                {t.number(stop, 1)}
              </span>
            ),
        )}
      </div>
    </div>
  );
}
