import type { ComponentChildren, JSX } from 'preact';
import { useWords } from '../words.ts';
import { type Term, Terms } from './terms.tsx';

interface Props {
  readonly title: string;
  /** What the visitor is looking at, in a few sentences. */
  readonly about: string;
  /** One thing to try. */
  readonly hint?: ComponentChildren;
  /** More for the label's column. */
  readonly aside?: ComponentChildren;
  readonly terms?: readonly Term[];
  onKeyDown?(event: KeyboardEvent): void;
  readonly children: ComponentChildren;
}

/** An object with its label beside it. */
export function Exhibit({ title, about, hint, aside, terms, onKeyDown, children }: Props): JSX.Element {
  const t = useWords();
  return (
    <div class="exhibit">
      <div class="label">
        <h2>{title}</h2>
        <p>{about}</p>
        {hint && (
          <p class="hint">
            <b>{t('Try', 'Essayez')}</b> {hint}
          </p>
        )}
        {aside}
        {terms && <Terms terms={terms} />}
      </div>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it hears the shortcuts of the controls inside */}
      <div class="object" onKeyDown={onKeyDown}>
        {children}
      </div>
    </div>
  );
}
