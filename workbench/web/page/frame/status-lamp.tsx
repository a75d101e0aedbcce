import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Phase } from '../../engine/phase.ts';
import { type Activity, engine } from '../engine-client.ts';
import { type Pair, useWords } from '../words.ts';

const PHASES: Record<Phase, Pair> = {
  reading: ['Reading the catalogue', 'Lecture du catalogue'],
  aster: ['ASTER is running', 'ASTER tourne'],
  search: ['SEARCH is running', 'SEARCH tourne'],
  counting: ['Counting classes', 'Décompte des classes'],
  drawing: ['Drawing the graph', 'Tracé du graphe'],
  mending: ['Mending the defects one by one', 'Correction des défauts un à un'],
};

/** What the worker is doing, and the button that stops it. The style sheet hides it during a short job. */
export function StatusLamp(): JSX.Element | null {
  const t = useWords();
  const [activity, setActivity] = useState<Activity>();
  useLayoutEffect(() => {
    engine.onActivity = setActivity;
  }, []);
  const isBusy = activity !== undefined;
  useLayoutEffect(() => {
    if (!isBusy) return;
    const cancel = ({ key }: KeyboardEvent): void => {
      if (key === 'Escape') engine.cancel();
    };
    addEventListener('keydown', cancel);
    return () => removeEventListener('keydown', cancel);
  }, [isBusy]);
  if (!activity) return null;
  return (
    <aside class="lamp">
      <span role="status">
        {activity.phase ? t(...PHASES[activity.phase]) : t('The machine is working', 'La machine travaille')}
      </span>
      <progress key={activity.share === undefined} value={activity.share} aria-label={t('Progress', 'Avancement')} />
      <button type="button" aria-keyshortcuts="Escape" onClick={() => engine.cancel()}>
        {t('Cancel', 'Annuler')}
      </button>
    </aside>
  );
}
