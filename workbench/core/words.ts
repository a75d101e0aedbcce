/** The voice in which text is worded: `t('Listing', 'Listage')` gives one of the two. */

export const LANGUAGES = ['en', 'fr'] as const;
export type Language = (typeof LANGUAGES)[number];

/** Text that was chosen from an English and a French wording, so that neither can be forgotten. */
export type Worded = string & { readonly worded: true };

/** Names an option, alone or with a value, as one front end's users know it. */
export type OptionNamer = (name: string, value?: string | number | boolean) => string;

export interface Words {
  (english: string, french: string): Worded;
  readonly language: Language;
  /** `1,234.50` or `1 234,50`. Without `decimals`, it has as many as it needs. */
  number(value: number, decimals?: number): string;
  /** `0.25` as `25%`. */
  percent(share: number, decimals?: number): string;
  /** `3 classes`. The last English word takes an s, and so does each French one. Give others as `entry|entries`. */
  count(value: number, english: string, french: string): string;
  /** `a, b and c`. */
  list(items: readonly string[], conjunction?: 'and' | 'or'): string;
  /** A piece of the user's text in quotation marks, on one line and short enough for a message. */
  quote(text: string): string;
  readonly option: OptionNamer;
}

const LONGEST_QUOTE = 60;

/** French keeps its double punctuation and its quotation marks on the line of the word that they go with. */
const spaced = (french: string): string => french.replace(/ (?=[:;?!»%])|(?<=«) /g, '\u00a0');

const libraryOption: OptionNamer = (name, value) => (value === undefined ? name : `${name}: ${JSON.stringify(value)}`);

// Intl would do the numbers and lists, but loading it takes longer than a small job runs.
export function wordsIn(language: Language, option: OptionNamer = libraryOption): Words {
  const isFrench = language === 'fr';
  const t = (english: string, french: string): Worded => (isFrench ? spaced(french) : english) as Worded;
  const number = (value: number, decimals?: number): string => {
    const [whole, fraction] = (decimals === undefined ? String(value) : value.toFixed(decimals)).split('.');
    const grouped = whole.replace(/\B(?=(\d{3})+$)/g, t(',', '\u202f'));
    return fraction === undefined ? grouped : `${grouped}${t('.', ',')}${fraction}`;
  };
  return Object.assign(t, {
    language,
    option,
    number,
    percent: (share: number, decimals = 0): string => `${number(100 * share, decimals)}${t('%', ' %')}`,
    count(value: number, english: string, french: string): string {
      const [one, many = isFrench ? one.replace(/\p{L}+/gu, '$&s') : one.replace(/(?<=s|sh|ch|x)$/, 'e').concat('s')] =
        t(english, french).split('|');
      return `${number(value)}${t(' ', '\u00a0')}${(isFrench ? value < 2 : value === 1) ? one : many}`;
    },
    list(items: readonly string[], conjunction: 'and' | 'or' = 'and'): string {
      const word = conjunction === 'and' ? t('and', 'et') : t('or', 'ou');
      return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${word} ${items.at(-1)}`;
    },
    quote(text: string): string {
      const line = text
        .slice(0, 4 * LONGEST_QUOTE)
        .replace(/[\s\p{Cc}]+/gu, ' ')
        .trim();
      const short = line.length > LONGEST_QUOTE ? `${line.slice(0, LONGEST_QUOTE - 1)}…` : line;
      return isFrench ? `«\u00a0${short}\u00a0»` : `"${short}"`;
    },
  });
}

export const ENGLISH = wordsIn('en');
