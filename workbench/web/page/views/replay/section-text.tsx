import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { recall } from '../../keeping.ts';
import { Scroller } from '../../parts/scroller.tsx';
import { ThesisCopy } from '../../parts/thesis-copy.tsx';
import { useWords } from '../../words.ts';

/** A section of the thesis, from the reader's own copy. */
export function SectionText({ section, onClose }: { readonly section: string; onClose(): void }): JSX.Element {
  const t = useWords();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const thesis = recall('thesis');
  const text = thesis?.sections[section];
  const name = t(`Section ${section} of the thesis`, `Section ${section} du mémoire`);
  return (
    <dialog ref={dialog} class="panel section-text" aria-label={name} onClose={onClose}>
      <div class="toolbar">
        <h2>{name}</h2>
        <button type="button" onClick={() => dialog.current?.close()}>
          {t('Close', 'Fermer')}
        </button>
      </div>
      {text ? (
        <Scroller name={t('Its text', 'Son texte')}>
          <p lang="fr">{text}</p>
        </Scroller>
      ) : (
        <ThesisCopy purpose={t('Read this section here.', 'Lisez ici cette section.')} />
      )}
      {thesis && !text && (
        <p class="notice">
          {t('This section was not found in your copy.', 'Cette section est introuvable dans votre exemplaire.')}
        </p>
      )}
    </dialog>
  );
}
