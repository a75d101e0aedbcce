/** SKOS in Turtle: a concept for each object, a collection for each class, and `related` within a class. */
import { ascending, upTo } from '../../core/numbers.ts';
import { documents } from '../../report/wording/thesaurus.ts';
import { classesOfEach } from '../classes.ts';
import { ancestorsOf } from '../concepts/hierarchy.ts';
import { voiceOf } from './language.ts';
import { altLabelsOf, broaderOf, describeSettings, narrowerTerms, type View } from './view.ts';

/** In a larger class, members are related to the first alone: every pair would be too many. */
const LARGEST_FULLY_RELATED = 50;

/** How many of its members name a class. */
const NAMING_MEMBERS = 4;

const PREFIXES = `@prefix skos: <http://www.w3.org/2004/02/skos/core#> .
@prefix dct: <http://purl.org/dc/terms/> .
`;

/** A name of dots alone would be read as a step up the path. */
const segment = (name: string): string =>
  encodeURIComponent(name.replace(/\p{Cs}/gu, '\ufffd')).replace(/^\.\.?$/, (dots) => `(${dots})`);

/** A JSON string is a Turtle string too. */
const literal = (text: string, tag: string): string => `${JSON.stringify(text.replace(/\p{Cs}/gu, '\ufffd'))}@${tag}`;

function resource(iri: string, type: string, properties: Readonly<Record<string, readonly string[]>>): string {
  let text = `\n${iri} a skos:${type}`;
  for (const name in properties)
    if (properties[name].length > 0) text += ` ;\n  ${name} ${properties[name].join(', ')}`;
  return `${text} .\n`;
}

function relatedTo(view: View, object: number, holders: readonly number[]): number[] {
  const related = new Set<number>();
  for (const members of holders.map((number) => view.classes[number])) {
    const isFull = members.length <= LARGEST_FULLY_RELATED || members[0] === object;
    for (const member of isFull ? members : [members[0]]) if (member !== object) related.add(member);
  }
  // Condition S27: a concept is not related to one above it or below it.
  const isBelow = (one: number, other: number): boolean =>
    broaderOf(view, one).length > 0 && ancestorsOf(one, (concept) => broaderOf(view, concept)).has(other);
  return [...related].filter((other) => !isBelow(object, other) && !isBelow(other, object)).sort(ascending);
}

export function* skos(view: View): Iterable<string> {
  const { names, classes, counts, settings, options } = view;
  const { tag, t } = voiceOf(view);
  const base = (options.base ?? 'urn:essaim:').replace(/(?<![/#:])$/, /^urn:/i.test(options.base ?? '') ? ':' : '/');
  // A keyword's IRI is its spelling, so that it stays the same from one thesaurus to the next.
  const iris = names.map((name, object) =>
    settings.of === 'keywords' ? `<${base}keyword/${segment(name)}>` : `<${base}document/${object + 1}>`,
  );
  const irisOf = (objects: readonly number[]): string[] => objects.map((object) => iris[object]);
  const scheme = [`<${base}thesaurus>`];
  const title = [literal(describeSettings(settings, t), t.language)];
  const isTop = (object: number): boolean => broaderOf(view, object).length === 0;
  yield PREFIXES;
  yield resource(scheme[0], 'ConceptScheme', {
    'skos:prefLabel': title,
    'dct:title': title,
    'skos:hasTopConcept': irisOf(upTo(names.length).filter(isTop)),
  });

  const narrower = narrowerTerms(view);
  for (const [object, holders] of classesOfEach(classes, names.length).entries()) {
    yield resource(iris[object], 'Concept', {
      'skos:inScheme': scheme,
      'skos:topConceptOf': isTop(object) ? scheme : [],
      'skos:prefLabel': [literal(names[object], tag)],
      'skos:altLabel': altLabelsOf(view, object).map((label) => literal(label, tag)),
      'skos:broader': irisOf(broaderOf(view, object)),
      'skos:narrower': irisOf(narrower.get(object) ?? []),
      'skos:related': irisOf(relatedTo(view, object, holders)),
    });
  }
  for (const [i, members] of classes.entries()) {
    const label = members
      .slice(0, NAMING_MEMBERS)
      .map((member) => names[member])
      .join('; ');
    yield resource(`<${base}class/${i + 1}>`, 'Collection', {
      'skos:inScheme': scheme,
      'skos:prefLabel': [literal(`${i + 1}. ${label}${members.length > NAMING_MEMBERS ? '; …' : ''}`, tag)],
      'skos:note': counts
        ? [
            literal(
              t(
                `Two members or more meet on ${documents(t, counts[i])}.`,
                `Deux membres au moins se rencontrent sur ${documents(t, counts[i])}.`,
              ),
              t.language,
            ),
          ]
        : [],
      'skos:member': irisOf(members),
    });
  }
}
