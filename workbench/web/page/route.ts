/** The address says the language and the view, as in `#fr/cutoff`, so that a teacher can link to either. */
import { useEffect, useState } from 'preact/hooks';
import type { Language } from './words.ts';

export const INSIDE_VIEWS = ['storage', 'disk', 'assembler', 'climax', 'source'] as const;
const VIEWS = ['listing', 'deck', 'cutoff', 'question', ...INSIDE_VIEWS, 'defects', 'replay'] as const;
export type ViewName = (typeof VIEWS)[number];

export interface Route {
  readonly language: Language;
  readonly view: ViewName;
}

export const linkTo = (language: Language, view: ViewName): string => `#${language}/${view}`;

function currentRoute(): Route {
  const words = location.hash.slice(1).split('/');
  const isFrench = words.includes('fr') || (!words.includes('en') && navigator.language.startsWith('fr'));
  return { language: isFrench ? 'fr' : 'en', view: VIEWS.find((view) => words.includes(view)) ?? 'listing' };
}

export function goTo(view: ViewName): void {
  location.hash = linkTo(currentRoute().language, view);
}

export function useRoute(): Route {
  const [route, setRoute] = useState(currentRoute);
  useEffect(() => {
    const follow = (): void => setRoute(currentRoute());
    addEventListener('hashchange', follow);
    follow();
    return () => removeEventListener('hashchange', follow);
  }, []);
  return route;
}
