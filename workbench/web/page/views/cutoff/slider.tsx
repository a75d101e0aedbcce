import type { JSX } from 'preact';
import type { Landscape } from '../../../engine/cutoff.ts';
import { useWords } from '../../words.ts';

/** The cosine of a keyword used once to one used twice, in hundredths. */
const BREAK = 100 * Math.SQRT1_2;

interface Props {
  readonly profile: Landscape['profile'];
  readonly hundredths: number;
  onChange(hundredths: number): void;
}

/** The cutoff's slider, under a bar for the number of classes at each of its stops. */
export function CutoffSlider({ profile, hundredths, onChange }: Props): JSX.Element {
  const t = useWords();
  const [lowest, highest] = [profile[0].hundredths, profile[profile.length - 1].hundredths];
  const most = Math.max(1, ...profile.map(({ classes }) => classes ?? 0));
  const at = (stop: number): { left: string } => ({ left: `${(100 * (stop - lowest)) / (highest - lowest)}%` });
  return (
    <div class="cutoff-slider">
      <div class="profile" aria-hidden="true">
        <span class="caption">{t('Classes at each cutoff', 'Classes à chaque seuil')}</span>
        {profile.map(({ hundredths: stop, classes = most }) => (
          <i
            key={stop}
            class={stop === hundredths ? 'current' : undefined}
            style={{ ...at(stop), height: `${(100 * classes) / most}%`, width: `${70 / profile.length}%` }}
          />
        ))}
        <span class="break" style={at(BREAK - 0.2)}>
          {t('the break, at', 'la cassure, à')} {t.number(BREAK / 100, 3)}
        </span>
      </div>
      <input
        type="range"
        aria-label={t('Cutoff', 'Seuil')}
        aria-valuetext={t.number(hundredths / 100, 2)}
        min={lowest}
        max={highest}
        value={hundredths}
        onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber)}
      />
      <div class="scale" aria-hidden="true">
        {profile
          .filter(({ hundredths: stop }) => stop % 10 === 0)
          .map(({ hundredths: stop }) => (
            <span key={stop} style={at(stop)}>
              {t.number(stop / 100, 1)}
            </span>
          ))}
      </div>
    </div>
  );
}
