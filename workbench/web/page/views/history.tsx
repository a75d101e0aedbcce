import type { JSX } from 'preact';
import { linkTo } from '../address.ts';
import { embedded } from '../read-embedded.ts';
import { useWords } from '../words.ts';

export function HistoryView(): JSX.Element {
  const t = useWords();
  return (
    <article class="history">
      {/* The build made this from our own docs. */}
      <div dangerouslySetInnerHTML={{ __html: embedded('history')[t.language] }} />
      <p class="notice">
        <a href={linkTo('listing')}>
          {t('Now read what the programs print.', 'Lisez maintenant ce qu’impriment les programmes.')}
        </a>
      </p>
    </article>
  );
}
