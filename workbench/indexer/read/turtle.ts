import { Parser, type Quad } from 'n3';

export function readTriples(text: string, baseIRI: string): Quad[] {
  // Vocabularies link to addresses with spaces in them, and one such must not cost the rest.
  const escaped = text.replace(/<https?:[^<>"\n]*>/g, (iri) => iri.replace(/[ {}|^`]/g, encodeURIComponent));
  return new Parser({ baseIRI }).parse(escaped);
}
