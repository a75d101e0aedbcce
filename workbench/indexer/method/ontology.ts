/** Step 4 (4.4.1): the components of an ontology, and how far apart two terms are in one. */
import type { Term } from '../document.ts';
import type { Language, LanguageCode } from '../language/language.ts';
import { connectedParts, diameterOf, distanceBetween, distancesFrom, type Graph, graphOf } from './graph.ts';
import { keysOfPhrase, termKey } from './terms.ts';

export interface Concept {
  /** Its names, each with a language tag or an empty one. */
  readonly labels: readonly (readonly [text: string, language: string])[];
  /** Those of them that are preferred. A store of format 1 has none. */
  readonly preferred?: Concept['labels'];
  readonly parents: readonly number[];
  readonly related: readonly number[];
}

/** Plain data, which can go to a thread or into a store. Concepts are numbered from 0. */
export interface Ontology {
  readonly concepts: readonly Concept[];
  /** The ontology's own components, which may overlap. */
  readonly groups: readonly (readonly number[])[];
}

/** The concepts that a term names. */
export interface Sense {
  readonly concepts: readonly number[];
  /** Only the head of the term was found. */
  readonly byHead: boolean;
}

export type Relation =
  | { readonly kind: 'unknown' | 'synonyms' | 'apart' }
  | { readonly kind: 'near'; readonly distance: number; readonly diameter: number; readonly closeness: number };

export const UNKNOWN: Relation = { kind: 'unknown' };

interface Component {
  readonly graph: Graph;
  diameter?: number;
}

/** The one concept above all the others, if it only serves to hold separate trees together. */
function universalRoot({ concepts }: Ontology, links: readonly Set<number>[]): number | undefined {
  const tops = concepts.flatMap(({ parents }, concept) => (parents.length === 0 ? [concept] : []));
  if (tops.length !== 1) return undefined;
  const rest = graphOf(
    [...concepts.keys()].filter((concept) => concept !== tops[0]),
    (concept) => links[concept],
  );
  return connectedParts(rest).filter((part) => part.length > 1).length > 1 ? tops[0] : undefined;
}

function componentGraphs(ontology: Ontology): Graph[] {
  const links = ontology.concepts.map(() => new Set<number>());
  ontology.concepts.forEach(({ parents, related }, concept) => {
    for (const other of [...parents, ...related]) {
      links[concept].add(other);
      links[other].add(concept);
    }
  });
  const among = (concepts: Iterable<number>): Graph => graphOf(concepts, (concept) => links[concept]);
  const hub = ontology.concepts.length;
  const groups = ontology.groups.map((members) => {
    const graph = among(members);
    if (distancesFrom(graph, members[0]).size === graph.size) return graph;
    // Where links do not join a group, the group itself stands as its members' parent.
    return graphOf([hub, ...members], (concept) => (concept === hub ? members : [hub, ...links[concept]]));
  });
  const placed = new Set([...ontology.groups.flat(), universalRoot(ontology, links)]);
  const loose = among([...links.keys()].filter((concept) => !placed.has(concept)));
  return [...groups, ...connectedParts(loose).map(among)];
}

/** The labels in this language or in none, or else all of them. */
function inLanguage(labels: Concept['labels'], { code }: Language): string[] {
  const own = labels.filter(([, tag]) => tag === '' || tag.split('-')[0] === code);
  return (own.length > 0 ? own : labels).map(([text]) => text);
}

/** An ontology made ready for look-ups. */
export class OntologyIndex {
  readonly components: readonly Component[];
  private readonly componentsOf: Component[][];
  private readonly labels: Partial<Record<LanguageCode, Map<string, number[]>>> = {};

  constructor(private readonly ontology: Ontology) {
    this.components = componentGraphs(ontology).map((graph) => ({ graph }));
    this.componentsOf = ontology.concepts.map(() => []);
    for (const component of this.components)
      for (const concept of component.graph.keys()) this.componentsOf[concept]?.push(component);
  }

  get size(): number {
    return this.ontology.concepts.length;
  }

  labelsOf(concept: number, language: Language): string[] {
    return inLanguage(this.ontology.concepts[concept].labels, language);
  }

  preferredLabel(concept: number, language: Language): string | undefined {
    const { labels, preferred = [] } = this.ontology.concepts[concept];
    const own = inLanguage(labels, language);
    return inLanguage(preferred, language).find((label) => own.includes(label));
  }

  private labelsIn(language: Language): Map<string, number[]> {
    const byKey = new Map<string, number[]>();
    for (const concept of this.ontology.concepts.keys())
      for (const key of new Set(this.labelsOf(concept, language).flatMap((text) => keysOfPhrase(text, language))))
        byKey.get(key)?.push(concept) ?? byKey.set(key, [concept]);
    return byKey;
  }

  conceptsNamed(key: string, language: Language): readonly number[] {
    this.labels[language.code] ??= this.labelsIn(language);
    return this.labels[language.code]?.get(key) ?? [];
  }

  senseOf({ lemma, head }: Term, language: Language): Sense {
    const concepts = this.conceptsNamed(termKey(lemma), language);
    if (concepts.length > 0 || head === lemma) return { concepts, byHead: false };
    return { concepts: this.conceptsNamed(termKey(head), language), byHead: true };
  }

  shareParent(ones: readonly number[], others: readonly number[]): boolean {
    const parentsOf = (concepts: readonly number[]): number[] =>
      concepts.flatMap((concept) => this.ontology.concepts[concept].parents);
    return parentsOf(ones).some((parent) => parentsOf(others).includes(parent));
  }

  shareComponent(one: Sense, other: Sense): boolean {
    return one.concepts.some((from) =>
      this.componentsOf[from].some(({ graph }) => other.concepts.some((to) => to !== from && graph.has(to))),
    );
  }

  relation(one: Sense, other: Sense): Relation {
    if (one.concepts.length === 0 || other.concepts.length === 0) return UNKNOWN;
    if (one.concepts.some((concept) => other.concepts.includes(concept)))
      return one.byHead || other.byHead ? UNKNOWN : { kind: 'synonyms' };
    let best: Relation = { kind: 'apart' };
    for (const from of one.concepts)
      for (const component of this.componentsOf[from])
        for (const to of other.concepts) {
          if (!component.graph.has(to)) continue;
          component.diameter ??= diameterOf(component.graph);
          const distance = distanceBetween(component.graph, from, to, this.componentsOf.length + 1);
          const closeness = 1 - distance / (component.diameter + 1);
          if (best.kind !== 'near' || closeness > best.closeness)
            best = { kind: 'near', distance, diameter: component.diameter, closeness };
        }
    return best;
  }
}

const prepared = new WeakMap<Ontology, OntologyIndex>();

export function ontologyIndex(ontology: Ontology | undefined): OntologyIndex | undefined {
  if (ontology && !prepared.has(ontology)) prepared.set(ontology, new OntologyIndex(ontology));
  return ontology && prepared.get(ontology);
}
