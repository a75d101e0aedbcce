/** The method `evidence`: concepts, their classes and their hierarchy. */
import type { Collection } from '../../core/collection.ts';
import { tell } from '../../core/message.ts';
import { THESAURUS } from '../../report/wording/thesaurus.ts';
import type { Job } from '../settings.ts';
import { summarise } from '../summary.ts';
import { byConcepts, type Concept, labelConcepts, NONE } from './concepts.ts';
import { Evidence } from './evidence.ts';
import { Grouping } from './grouping.ts';
import { Hierarchy } from './hierarchy.ts';

/** A large catalogue too has many keywords that are used once, and a larger one would not place them. */
const SMALL_CATALOGUE = 100;

/** The classes alone, of a collection whose keywords are concepts already. */
export function evidenceClasses(merged: Collection, job: Job): number[][] {
  const evidence = new Evidence(merged, job);
  const grouping = new Grouping(evidence);
  evidence.visitPairs(grouping.consider);
  return grouping.classes().map(({ members }) => members);
}

export function byEvidence(
  collection: Collection,
  job: Job,
): { classes: number[][]; counts: number[]; concepts: Concept[] } {
  const labelled = labelConcepts(collection, job);
  const evidence = new Evidence(byConcepts(collection, labelled), job);
  const names = Array.from(evidence.checkTags, (concept) => labelled[concept].label);
  if (names.length > 0) tell(job, THESAURUS.checkTags({ names }));
  const [grouping, hierarchy] = [new Grouping(evidence), new Hierarchy(evidence)];
  evidence.visitPairs((rarer, commoner, shared) => {
    grouping.consider(rarer, commoner, shared);
    hierarchy.consider(rarer, commoner, shared);
  });
  const found = grouping.classes();
  const broader = hierarchy.broaderTerms();
  const asKeywords = (concepts: readonly number[]): number[] =>
    concepts.map((concept) => labelled[concept].keywords[0]);
  const classes = found.map(({ members }) => asKeywords(members));

  const { classed } = summarise(classes, collection.keywords.length);
  if (classed === 0) tell(job, THESAURUS.noEvidence({ least: job.minDocuments }));
  else if (collection.titles.length < SMALL_CATALOGUE && 2 * classed < labelled.length) {
    tell(job, THESAURUS.littleEvidence({ classed, count: labelled.length, least: job.minDocuments }));
  }
  labelled.forEach((concept, number) => {
    Object.assign(concept, {
      documents: evidence.counts[number],
      broader: broader[number].length > 0 ? asKeywords(broader[number]) : NONE,
    });
  });
  return { classes, counts: found.map(({ documents }) => documents), concepts: labelled };
}
