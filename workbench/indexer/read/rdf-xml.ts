import type { Quad } from 'n3';
import { RdfXmlParser } from 'rdfxml-streaming-parser';
import { InputError } from '../../core/errors.ts';
import { DOCUMENTS } from '../../report/wording/documents.ts';

export function readTriples(text: string, baseIRI: string): Promise<Quad[]> {
  // The parser takes a file that is cut short for a whole one.
  if (!/(?:<\/[^<>]*RDF\s*|--)>\s*$/.test(text.slice(-200)) && /<(?:\w+:)?RDF\b/.test(text)) {
    throw new InputError(DOCUMENTS.cutRdf());
  }
  // One faulty address must not cost the whole vocabulary.
  const parser = new RdfXmlParser({ baseIRI, trackPosition: true, validateUri: false });
  const triples: Quad[] = [];
  return new Promise((resolve, reject) => {
    parser.on('data', (triple: Quad) => triples.push(triple));
    parser.on('error', reject).on('end', () => resolve(triples));
    parser.end(text.trimStart());
  });
}
