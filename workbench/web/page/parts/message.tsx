import type { JSX } from 'preact';
import { inFrench } from '../french/messages.ts';
import { useWords } from '../words.ts';

/** A message of the library, which speaks English. A line that has no translation is marked as English. */
export function Message({ text }: { readonly text: string }): JSX.Element {
  const t = useWords();
  return (
    <>
      {text.split('\n').map((line) => {
        const french = inFrench(line);
        return (
          <span key={line} class="message" lang={french ? undefined : 'en'}>
            {french ? t(line, french) : line}
          </span>
        );
      })}
    </>
  );
}
