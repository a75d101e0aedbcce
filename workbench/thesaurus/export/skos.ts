/** SKOS in Turtle: a concept for each object, a collection for each class, and `related` within a class. */
import { InputError } from '../../core/errors.ts';
import { ascending } from '../../core/numbers.ts';
import { classesOfEach } from '../classes.ts';
import { describeSettings, type View } from './view.ts';

/** In a larger class, members are related to the first alone: every pair would be too many. */
const LARGEST_FULLY_RELATED = 50;

/** A JSON string is a Turtle string too. */
const literal = (text: string): string => JSON.stringify(text);

export function* skos({ names, classes, settings, base = 'urn:essaim:' }: View): Iterable<string> {
  if (!/^[a-z][a-z\d+.-]*:[^\s\p{Cc}<>"{}|^`\\]*$/iu.test(base)) {
    throw new InputError(`The base must start an IRI, such as https://example.org/thesaurus/, and "${base}" does not.`);
  }
  // A keyword's IRI is its spelling, so that it stays the same from one thesaurus to the next.
  const iris = names.map((name, object) =>
    settings.of === 'keywords' ? `<${base}keyword/${encodeURIComponent(name)}>` : `<${base}document/${object + 1}>`,
  );
  const list = (objects: readonly number[]): string => objects.map((object) => iris[object]).join(', ');
  const scheme = `<${base}thesaurus>`;
  yield '@prefix skos: <http://www.w3.org/2004/02/skos/core#> .\n@prefix dct: <http://purl.org/dc/terms/> .\n\n';
  yield `${scheme} a skos:ConceptScheme ;\n  dct:title ${literal(describeSettings(settings))} .\n`;

  for (const [object, holders] of classesOfEach(classes, names.length).entries()) {
    const related = new Set<number>();
    for (const members of holders.map((number) => classes[number])) {
      const isFull = members.length <= LARGEST_FULLY_RELATED || members[0] === object;
      for (const member of isFull ? members : [members[0]]) if (member !== object) related.add(member);
    }
    const links = related.size > 0 ? ` ;\n  skos:related ${list([...related].sort(ascending))}` : '';
    yield `\n${iris[object]} a skos:Concept ;\n  skos:inScheme ${scheme} ;\n  skos:prefLabel ${literal(names[object])}${links} .\n`;
  }
  for (const [i, members] of classes.entries()) {
    yield `\n<${base}class/${i + 1}> a skos:Collection ;\n  skos:member ${list(members)} .\n`;
  }
}
