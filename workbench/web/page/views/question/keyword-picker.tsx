import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { describeUnknown, matchQuestion } from '../../../../catalogue/question.ts';
import { collectionFromRows } from '../../../../core/collection.ts';
import { Message } from '../../parts/message.tsx';
import { useRoom } from '../../room-state.ts';
import { useWords } from '../../words.ts';

interface Props {
  /** Numbered from 0. */
  readonly asked: readonly number[];
  onChange(asked: readonly number[]): void;
}

export function KeywordPicker({ asked, onChange }: Props): JSX.Element {
  const t = useWords();
  const { keywords } = useRoom();
  const [typed, setTyped] = useState('');
  const [unknown, setUnknown] = useState<readonly string[]>([]);
  const vocabulary = useMemo(() => collectionFromRows([], keywords, []), [keywords]);
  const suggestions = useMemo(
    () => keywords.map((keyword, index) => <option key={index} value={keyword} />),
    [keywords],
  );
  const add = (text: string): void => {
    const match = matchQuestion(vocabulary, text);
    setUnknown(match.unknown);
    setTyped(match.unknown.join('; '));
    if (match.keywords.length > 0) onChange([...new Set([...asked, ...match.keywords])]);
  };

  return (
    <form
      class="picker"
      onSubmit={(event) => {
        event.preventDefault();
        add(typed);
      }}
    >
      {asked.map((keyword) => (
        <button
          key={keyword}
          type="button"
          class="chip"
          aria-label={`${t('Remove', 'Retirer')} ${keywords[keyword]}`}
          onClick={() => onChange(asked.filter((other) => other !== keyword))}
        >
          {keywords[keyword]} <span aria-hidden="true">×</span>
        </button>
      ))}
      <input
        type="text"
        list="keywords"
        aria-label={t('A keyword', 'Un mot-clé')}
        placeholder={t('Type a keyword', 'Tapez un mot-clé')}
        autocomplete="off"
        value={typed}
        onInput={({ currentTarget: { value }, inputType }) =>
          inputType === 'insertReplacementText' && keywords.includes(value) ? add(value) : setTyped(value)
        }
      />
      <datalist id="keywords">{suggestions}</datalist>
      <button type="submit">{t('Add', 'Ajouter')}</button>
      {unknown.length > 0 && (
        <p class="notice fault" role="alert">
          <Message text={describeUnknown(vocabulary, unknown[0])} />
        </p>
      )}
    </form>
  );
}
