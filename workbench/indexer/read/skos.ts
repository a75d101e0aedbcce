import type { Quad } from 'n3';
import { InputError } from '../../core/errors.ts';
import type { Ontology } from '../method/ontology.ts';

const SKOS = 'http://www.w3.org/2004/02/skos/core#';
const SKOS_XL = 'http://www.w3.org/2008/05/skos-xl#';
const TYPE = 'http://www.w3.org/1999/02/22-rdf-syntax-ns#type';
const BASE = 'http://ontology.invalid/';
const LABELS = ['prefLabel', 'altLabel', 'hiddenLabel'];
const XML_START = /^\s*<(?:\?xml|!|[\w.-]+(?::[\w.-]+)?\s)/;

async function triplesOf(text: string): Promise<Quad[]> {
  if (!XML_START.test(text)) return new (await import('n3')).Parser({ baseIRI: BASE }).parse(text);
  const parser = new (await import('rdfxml-streaming-parser')).RdfXmlParser({ baseIRI: BASE, trackPosition: true });
  const triples: Quad[] = [];
  return new Promise((resolve, reject) => {
    parser.on('data', (triple: Quad) => triples.push(triple));
    parser.on('error', reject).on('end', () => resolve(triples));
    // The parser takes a file that is cut short for a whole one.
    if (!/(?:<\/[^<>]*RDF\s*|--)>\s*$/.test(text.slice(-200)) && /<(?:\w+:)?RDF\b/.test(text))
      reject(new Error('the file ends before </rdf:RDF>.'));
    parser.end(text.trimStart());
  });
}

/** A SKOS thesaurus in Turtle or RDF/XML. Collections become the ontology's own components. */
export async function readOntology(text: string): Promise<Ontology> {
  const triples = await triplesOf(text).catch((error: Error) => {
    throw new InputError(`this is not SKOS in Turtle or RDF/XML: ${error.message.slice(0, 200)}`);
  });
  const having = (...predicates: string[]): Quad[] =>
    triples.filter(({ predicate }) => predicates.includes(predicate.value));
  const skos = (...names: string[]): Quad[] => having(...names.map((name) => SKOS + name));

  const notConcepts = new Set(
    having(TYPE)
      .filter(({ object }) =>
        ['ConceptScheme', 'Collection', 'OrderedCollection'].includes(object.value.slice(SKOS.length)),
      )
      .concat(skos('member', 'hasTopConcept'))
      .map(({ subject }) => subject.value),
  );
  const concepts: { labels: [string, string][]; parents: number[]; related: number[] }[] = [];
  const numbers = new Map<string, number>();
  function numberOf({ value }: { value: string }): number {
    if (!numbers.has(value)) numbers.set(value, concepts.push({ labels: [], parents: [], related: [] }) - 1);
    return numbers.get(value) as number;
  }
  const ofConcepts = (some: Quad[]): Quad[] =>
    some.filter(({ subject, object }) => !notConcepts.has(subject.value) && !notConcepts.has(object.value));

  const literalForms = new Map(having(`${SKOS_XL}literalForm`).map(({ subject, object }) => [subject.value, object]));
  for (const { subject, object } of ofConcepts(having(...LABELS.flatMap((name) => [SKOS + name, SKOS_XL + name])))) {
    const label = object.termType === 'Literal' ? object : literalForms.get(object.value);
    if (label?.termType === 'Literal') concepts[numberOf(subject)].labels.push([label.value, label.language]);
  }
  if (concepts.length === 0) throw new InputError('it has no concept with a skos:prefLabel');

  function link(kind: 'parents' | 'related', from: number, to: number): void {
    if (from !== to && !concepts[from][kind].includes(to)) concepts[from][kind].push(to);
  }
  for (const { subject, object } of ofConcepts(skos('broader'))) link('parents', numberOf(subject), numberOf(object));
  for (const { subject, object } of ofConcepts(skos('narrower'))) link('parents', numberOf(object), numberOf(subject));
  for (const { subject, object } of ofConcepts(skos('related'))) link('related', numberOf(subject), numberOf(object));

  const groups = new Map<string, number[]>();
  for (const { subject, object } of skos('member')) {
    if (notConcepts.has(object.value)) continue;
    groups.get(subject.value)?.push(numberOf(object)) ?? groups.set(subject.value, [numberOf(object)]);
  }
  return { concepts, groups: [...groups.values()] };
}
