/** The parsers that take time to load. A catalogue that is opened loads only those that it needs. */
import type { Source } from './source.ts';

export type Parsers = Partial<
  typeof import('./bibtex.ts') &
    typeof import('./deck.ts') &
    typeof import('./marcxml.ts') &
    typeof import('./entities.ts')
>;

export const hasEntities = (text: string): boolean => text.includes('&') && /&#?\w+;/.test(text);

export async function parsersFor(source: Source): Promise<Parsers> {
  if (!('text' in source)) return source.format === 'workbook' ? import('./entities.ts') : {};
  if (source.format === 'marcxml') return import('./marcxml.ts');
  if (source.format === 'deck') return import('./deck.ts');
  return {
    ...(source.format === 'bibtex' && (await import('./bibtex.ts'))),
    ...(hasEntities(source.text) && (await import('./entities.ts'))),
  };
}
