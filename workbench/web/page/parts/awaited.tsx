import type { ComponentChildren, JSX } from 'preact';
import { problemOf } from '../../problem.ts';
import { Cancelled } from '../engine-client.ts';
import type { Answer } from '../room-state.ts';
import { useWords, worded } from '../words.ts';

interface Props<Value> {
  readonly answer: Answer<Value>;
  readonly children: (value: Value) => ComponentChildren;
}

export function Waiting(): JSX.Element {
  const t = useWords();
  return (
    <p class="waiting" aria-busy="true">
      {t('The machine is working…', 'La machine travaille…')}
    </p>
  );
}

/** Shows the worker's answer, or why there is none. */
export function Awaited<Value>({ answer: { value, failure, pending, retry }, children }: Props<Value>): JSX.Element {
  const t = useWords();
  let content: ComponentChildren = <Waiting />;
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
      <p class="notice fault message" role="alert">
        {worded(problemOf(failure), t)}
      </p>
    );
  }
  return <div aria-busy={pending}>{content}</div>;
}
