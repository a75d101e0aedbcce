/** Reads what users typed as terms of one document. */
import snowball from 'snowball-stemmers';
import type { TermTree } from '../document.ts';
import type { Language } from '../language/language.ts';
import type { OntologyIndex } from './ontology.ts';
import type { Queries } from './queries.ts';
import { keysOfPhrase, LONGEST_TERM, termKey } from './terms.ts';

const stemmers = { fr: snowball.newStemmer('french'), en: snowball.newStemmer('english') };

/** The runs of words that could form a term. Function words part them, but a lone word is kept whatever its tag. */
export function wordRuns(query: string, language: Language): string[][] {
  const words = language.tag(query.toLowerCase()).flat();
  if (words.length === 1 && words[0].tag !== 'punctuation') return [[words[0].form]];
  const runs: string[][] = [[]];
  for (const { form, tag } of words) {
    if (tag === 'punctuation' || tag === 'other' || tag === 'coordinator') runs.push([]);
    else runs[runs.length - 1].push(form);
  }
  return runs.filter((run) => run.length > 0);
}

/** Variants such as "toxique" and "toxicité" become one term: by the ontology where it knows them, or by their stem. */
export function readQueries(
  typed: readonly string[],
  tree: TermTree,
  language: Language,
  ontology?: OntologyIndex,
): Queries {
  const names = tree.terms.map(({ lemma }) => lemma);
  const stem = (text: string): string => text.replace(/[^ ]+/g, (word) => stemmers[language.code].stem(word));
  const aliasesOf = (text: string, keys: string[]): string[] => [
    ...keys,
    ...keys.flatMap((key) => ontology?.conceptsNamed(key, language) ?? []).map((concept) => `concept:${concept}`),
    `stem:${termKey(stem(text))}`,
  ];
  const numbers = new Map<string, number>();
  const remember = (aliases: string[], term: number): void => {
    for (const alias of aliases) if (!numbers.has(alias)) numbers.set(alias, term);
  };
  for (const [term, name] of names.entries()) remember(aliasesOf(name, [termKey(name)]), term);

  function termsOfRun(run: string[]): number[] {
    const found: number[] = [];
    for (let at = 0; at < run.length; ) {
      for (let length = Math.min(LONGEST_TERM, run.length - at); ; length--) {
        const phrase = run.slice(at, at + length).join(' ');
        const aliases = aliasesOf(phrase, keysOfPhrase(phrase, language));
        let term = aliases.map((alias) => numbers.get(alias)).find((number) => number !== undefined);
        if (term === undefined && length > 1 && !aliases.some((alias) => alias.startsWith('concept:'))) continue;
        if (term === undefined) {
          term = names.push(phrase) - 1;
          remember(aliases, term);
        }
        found.push(term);
        at += length;
        break;
      }
    }
    return found;
  }

  const read = new Map([...new Set(typed)].map((query) => [query, wordRuns(query, language).flatMap(termsOfRun)]));
  const concepts = names.map((name) =>
    keysOfPhrase(name, language).flatMap((key) => ontology?.conceptsNamed(key, language) ?? []),
  );
  return {
    names,
    queries: typed.map((query) => [...new Set(read.get(query))]),
    areSiblings: (one, other) => ontology?.shareParent(concepts[one], concepts[other]) ?? false,
  };
}
