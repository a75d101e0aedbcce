import type { ComponentChildren, JSX } from 'preact';
import { Cancelled } from '../engine-client.ts';
import type { Answer } from '../room-state.ts';
import { useWords } from '../words.ts';
import { Message } from './message.tsx';

interface Props<Value> {
  readonly answer: Answer<Value>;
  readonly children: (value: Value) => ComponentChildren;
}

/** Shows the worker's answer, or why there is none. */
export function Awaited<Value>({ answer: { value, failure, pending, retry }, children }: Props<Value>): JSX.Element {
  const t = useWords();
  let content: ComponentChildren = <p class="waiting">{t('The machine is working…', 'La machine travaille…')}</p>;
  if (value !== undefined) content = children(value);
  else if (failure instanceof Cancelled && !pending) {
    content = (
      <p class="notice">
        {t('Cancelled.', 'Travail annulé.')}{' '}
        <button type="button" onClick={retry}>
          {t('Run it again', 'Le relancer')}
        </button>
      </p>
    );
  } else if (failure && !pending) {
    content = (
      <p class="notice fault" role="alert">
        <Message text={failure.message} />
      </p>
    );
  }
  return <div aria-busy={pending}>{content}</div>;
}
