/** Each text stands in the view that shows it, in both languages: `t('Listing', 'Listage')`. */
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';

export type Language = 'en' | 'fr';
export type Pair = readonly [english: string, french: string];

export interface Words {
  (english: string, french: string): string;
  readonly language: Language;
  /** With exactly this many decimals. */
  number(value: number, decimals?: number): string;
  /** `3 classes`. Each noun takes an s in the plural. */
  count(value: number, english: string, french: string): string;
}

/** French keeps its double punctuation and its quotation marks on the line of the word that they go with. */
const spaced = (french: string): string => french.replace(/ (?=[:;?!»%])|(?<=«) /g, '\u00a0');

function wordsIn(language: Language): Words {
  const choose = (english: string, french: string): string => (language === 'fr' ? spaced(french) : english);
  const formats: Intl.NumberFormat[] = [];
  const plurals = new Intl.PluralRules(language);
  const number = (value: number, decimals = 0): string => {
    formats[decimals] ??= new Intl.NumberFormat(language, {
      minimumFractionDigits: decimals,
      maximumFractionDigits: decimals,
    });
    return formats[decimals].format(value);
  };
  const count = (value: number, english: string, french: string): string => {
    const plural = plurals.select(value) !== 'one';
    const nouns = plural ? choose(`${english}s`, french.replace(/\p{L}+/gu, '$&s')) : choose(english, french);
    return `${number(value)}\u00a0${nouns}`;
  };
  return Object.assign(choose, { language, number, count });
}

export const WORDS: Readonly<Record<Language, Words>> = { en: wordsIn('en'), fr: wordsIn('fr') };

export const WordsContext = createContext(WORDS.en);

export const useWords = (): Words => useContext(WordsContext);
