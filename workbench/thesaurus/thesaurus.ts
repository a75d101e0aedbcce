/** A thesaurus by any method of chapter II. */
import type { Collection } from '../core/collection.ts';
import { InputError } from '../core/errors.ts';
import { upTo } from '../core/numbers.ts';
import { pick } from '../core/options/check.ts';
import { type Classes, renumberClasses, tidyClasses } from './classes.ts';
import { graphOf, type SimilarityGraph } from './graph/graph.ts';
import { type Objects, objectsOf, placesOf, selectObjects, sizeOf } from './graph/objects.ts';
import { cliques } from './methods/cliques.ts';
import { clumps } from './methods/clumps.ts';
import { components } from './methods/components.ts';
import { dattola } from './methods/dattola.ts';
import { type ClassProfile, ProfileSpace } from './methods/profiles.ts';
import { rocchio } from './methods/rocchio.ts';
import { singleLink } from './methods/single-link.ts';
import { stars } from './methods/stars.ts';
import { cutDendrogram, type Dendrogram } from './methods/tree.ts';
import { vaswani } from './methods/vaswani.ts';
import { METHOD_OPTIONS, type MethodOptions } from './options.ts';
import {
  type Job,
  jobOf,
  settingsOf,
  type ThesaurusMethod,
  type ThesaurusOptions,
  type ThesaurusSettings,
} from './settings.ts';

export interface Thesaurus {
  readonly settings: ThesaurusSettings;
  /** The classes of two or more, as numbers of keywords or of documents: each ascending, in lexicographic order. */
  readonly classes: number[][];
  /** The whole single-link tree, where it is kept so that updates can extend it. */
  readonly tree?: Dendrogram;
}

const methods: Record<ThesaurusMethod, (objects: Objects, job: Job, start: Classes) => Classes> = {
  cliques,
  schneider: cliques,
  components,
  'single-link': (objects, job) => cutDendrogram(singleLink(objects, job), job.cutoff, job.measure),
  clumps: (objects, job) => clumps(graphOf(objects, job), job.onProgress),
  stars,
  vaswani: (objects, job) => vaswani(graphOf(objects, job), job),
  rocchio,
  dattola,
};

/** The tidy classes. With `frequent` (III.5), the frequent keywords get exclusive classes of their own. */
export function cluster(objects: Objects, job: Job, start: Classes = []): Classes {
  const { frequent, frequentCutoff = job.cutoff } = job;
  if (frequent === undefined) return tidyClasses(methods[job.method](objects, job, start));
  if (job.of !== 'keywords')
    throw new InputError('Frequent keywords can be set apart only in a thesaurus of keywords.');
  const all = upTo(objects.titles.length);
  const among = (wanted: boolean, changes: Partial<Job>): Classes => {
    const chosen = all.filter((keyword) => isFrequent(objects, keyword, job) === wanted);
    return clusterAmong(objects, chosen, { ...job, ...changes, frequent: undefined }, start);
  };
  return tidyClasses([...among(true, { method: 'components', cutoff: frequentCutoff }), ...among(false, {})]);
}

export function isFrequent(keywords: Objects, keyword: number, { frequent = 1 }: ThesaurusSettings): boolean {
  return sizeOf(keywords, keyword) / keywords.keywords.length > frequent;
}

/** Clusters some of the objects. `start` and the result keep the numbering of all of them. */
export function clusterAmong(objects: Objects, chosen: readonly number[], job: Job, start: Classes = []): Classes {
  const startAmong = renumberClasses(start, placesOf(chosen, objects.titles.length));
  return renumberClasses(cluster(selectObjects(objects, chosen), job, startAmong), chosen);
}

/** Groups a collection's keywords, or its documents, into classes. Throws a LimitError past THESAURUS_LIMITS. */
export function buildThesaurus(collection: Collection, options: ThesaurusOptions = {}): Thesaurus {
  const job = jobOf(options);
  return { settings: settingsOf(job), classes: cluster(objectsOf(collection, job.of), job) };
}

/** The thesis's classes of keywords, for a caller that has checked its options. It passes over those it does not read. */
export function keywordClasses(collection: Collection, options: MethodOptions): Classes {
  return cluster(objectsOf(collection, 'keywords'), jobOf(pick(METHOD_OPTIONS, options)));
}

/** The links at a cutoff, with their similarities. */
export function similarityGraph(collection: Collection, options: ThesaurusOptions = {}): SimilarityGraph {
  const job = jobOf(options);
  return graphOf(objectsOf(collection, job.of), job);
}

/** The whole single-link tree, whatever the cutoff. */
export function singleLinkTree(collection: Collection, options: ThesaurusOptions = {}): Dendrogram {
  const job = jobOf(options);
  return singleLink(objectsOf(collection, job.of), { ...job, cutoff: 0 });
}

/** The profile, or centroid, of each class. */
export function classProfiles(collection: Collection, { classes, settings }: Thesaurus): ClassProfile[] {
  const space = new ProfileSpace(objectsOf(collection, settings.of), settings.measure);
  return classes.map((members) => space.profileOf(members));
}
