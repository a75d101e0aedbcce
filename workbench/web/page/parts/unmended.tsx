import type { JSX } from 'preact';
import { linkTo } from '../address.ts';
import { useRoom } from '../room-state.ts';
import { useWords } from '../words.ts';

/** Stands over results that the defects may have spoiled. */
export function Unmended(): JSX.Element | null {
  const t = useWords();
  if (!useRoom().job.asPrinted) return null;
  return (
    <p class="notice">
      {t(
        'The programs ran as printed, with their defects.',
        'Les programmes ont tourné tels qu’imprimés, avec leurs défauts.',
      )}{' '}
      <a href={linkTo('defects')}>{t('See the lines that differ.', 'Voir les lignes qui diffèrent.')}</a>
    </p>
  );
}
