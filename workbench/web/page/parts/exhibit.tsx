import type { ComponentChildren, JSX } from 'preact';
import { useWords } from '../words.ts';

interface Props {
  readonly title: string;
  /** What the visitor is looking at, in a few sentences. */
  readonly about: string;
  /** One thing to try. */
  readonly hint?: ComponentChildren;
  /** More for the label's column. */
  readonly aside?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** An object with its label beside it. */
export function Exhibit({ title, about, hint, aside, children }: Props): JSX.Element {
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
      </div>
      <div class="object">{children}</div>
    </div>
  );
}
