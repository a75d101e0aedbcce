import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { type Activity, engine } from '../engine-client.ts';
import { Message } from '../parts/message.tsx';
import { useWords } from '../words.ts';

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
    <div class="lamp">
      <span role="status">
        {activity.stage ? <Message text={activity.stage} /> : t('The machine is working', 'La machine travaille')}
      </span>
      <progress key={activity.share === undefined} value={activity.share} aria-label={t('Progress', 'Avancement')} />
      <button type="button" aria-keyshortcuts="Escape" onClick={() => engine.cancel()}>
        {t('Cancel', 'Annuler')}
      </button>
    </div>
  );
}
