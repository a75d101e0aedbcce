import type { JSX } from 'preact';
import { KEYWORD_SEPARATORS, TERM_SOURCES } from '../../../catalogue/options.ts';
import type { Reading } from '../holdings.ts';
import { type Pair, useWords } from '../words.ts';

interface Setting {
  readonly name: keyof Reading;
  readonly label: Pair;
  readonly choices?: readonly string[];
  readonly range?: { readonly min: number; readonly max?: number; readonly step: number };
}

const SETTINGS: readonly Setting[] = [
  { name: 'cutoff', label: ['Cutoff', 'Seuil'], range: { min: 0, max: 1, step: 0.001 } },
  { name: 'category', label: ['Only this category', 'Cette catégorie seule'] },
  {
    name: 'minFrequency',
    label: ['Least uses of a keyword', 'Emplois minimaux d’un mot-clé'],
    range: { min: 1, step: 1 },
  },
  { name: 'terms', label: ['Index by', 'Indexer par'], choices: TERM_SOURCES },
  { name: 'titleColumn', label: ['Column of titles', 'Colonne des titres'] },
  { name: 'keywordsColumn', label: ['Column of keywords', 'Colonne des mots-clés'] },
  { name: 'categoryColumn', label: ['Column of categories', 'Colonne des catégories'] },
  {
    name: 'keywordSeparator',
    label: ['Between keywords', 'Entre les mots-clés'],
    choices: Object.keys(KEYWORD_SEPARATORS),
  },
];

/** The library's messages name the command line's options, so each field shows its own. */
const optionOf = (name: string): string => `--${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;

function readingOf(form: HTMLFormElement): Reading {
  const typed = new FormData(form);
  return Object.fromEntries(
    SETTINGS.flatMap(({ name, range }) => {
      const text = String(typed.get(name)).trim();
      return text === '' ? [] : [[name, range ? Number(text) : text]];
    }),
  );
}

interface Props {
  readonly name: string;
  /** Opens the form. */
  readonly needed: boolean;
  onRead(reading: Reading): void;
}

export function ReadingForm({ name: fileName, needed, onRead }: Props): JSX.Element {
  const t = useWords();
  return (
    <details class="reading" open={needed}>
      <summary>{t(`Read ${fileName} another way`, `Lire ${fileName} autrement`)}</summary>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          onRead(readingOf(event.currentTarget));
        }}
      >
        {SETTINGS.map(({ name, label, choices, range }) => (
          <label key={name} class="field" for={`reading-${name}`}>
            <span>
              {t(...label)} <code>{optionOf(name)}</code>
            </span>
            {choices ? (
              <select id={`reading-${name}`} name={name}>
                <option value="">{t('as the file suggests', 'selon le fichier')}</option>
                {choices.map((choice) => (
                  <option key={choice}>{choice}</option>
                ))}
              </select>
            ) : range ? (
              <input id={`reading-${name}`} name={name} type="number" {...range} />
            ) : (
              <input id={`reading-${name}`} name={name} type="text" />
            )}
          </label>
        ))}
        <button type="submit" class="primary">
          {t('Read it again', 'Le relire')}
        </button>
      </form>
    </details>
  );
}
