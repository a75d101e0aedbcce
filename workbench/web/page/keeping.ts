/** What outlives a reload: the visitor's files, edits and copy of the thesis. It stays in this tab, and goes with it. */
import { useState } from 'preact/hooks';
import manifest from '../../../package.json' with { type: 'json' };
import type { DeckPair } from '../engine/job.ts';
import type { Thesis } from '../engine/thesis.ts';
import type { Holding, Origin } from './holdings.ts';

/** Cards that are edited, and not yet run. */
export interface Draft {
  readonly decks: DeckPair;
  readonly origin: Origin;
}

interface Kept {
  shelf: readonly Holding[];
  /** By the id of their holding. */
  drafts: Readonly<Record<string, Draft | undefined>>;
  thesis: Thesis | null;
}

const USUAL: Kept = { shelf: [], drafts: {}, thesis: null };
const known: Partial<Kept> = {};

const keyOf = (name: string): string => `essaim ${manifest.version} ${name}`;

export function recall<Name extends keyof Kept>(name: Name): Kept[Name] {
  try {
    if (!(name in known)) known[name] = JSON.parse(sessionStorage.getItem(keyOf(name)) ?? 'null');
  } catch {
    // The browser keeps nothing for pages like this one.
  }
  return known[name] ?? USUAL[name];
}

export function keep<Name extends keyof Kept>(name: Name, value: Kept[Name]): void {
  known[name] = value;
  try {
    sessionStorage.removeItem(keyOf(name));
    sessionStorage.setItem(keyOf(name), JSON.stringify(value));
  } catch {
    // It is too large, or nothing is kept. Edits that a reload would lose are still warned of.
  }
}

export function useKept<Name extends keyof Kept>(name: Name): [Kept[Name], (value: Kept[Name]) => void] {
  const [, redraw] = useState<Kept[Name]>();
  return [
    recall(name),
    (value) => {
      keep(name, value);
      redraw(value);
    },
  ];
}
