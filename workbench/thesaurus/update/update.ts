/** "Projets" a and b: updating a thesaurus without starting again, and reclustering from the previous result. */
import { type Collection, keywordsOf } from '../../core/collection.ts';
import { upTo } from '../../core/numbers.ts';
import type { Progress } from '../../core/progress.ts';
import { type Classes, classesOfEach, renumberClasses, tidyClasses } from '../classes.ts';
import { type Objects, objectsOf } from '../graph/objects.ts';
import { attach, loosePolicy } from '../methods/loose.ts';
import { ProfileSpace } from '../methods/profiles.ts';
import { singleLink } from '../methods/single-link.ts';
import { givenSettings, type Job, jobOf, settingsOf, type ThesaurusOptions } from '../settings.ts';
import { cluster, clusterAmong, isFrequent, type Thesaurus } from '../thesaurus.ts';
import { type CollectionChanges, type Revision, revise } from './revision.ts';

export interface UpdatedThesaurus extends Pick<Revision, 'collection' | 'added' | 'skipped' | 'dropped'> {
  readonly thesaurus: Thesaurus;
  /** How many keywords, or documents, were classed or classed again. */
  readonly examined: number;
}

interface Change {
  readonly before: Objects;
  readonly after: Objects;
  /** The new number of each old object, or -1. */
  readonly numbers: Int32Array;
  /** The objects, in new numbers, that are new or whose characters changed. */
  readonly touched: readonly number[];
}

/** Past this share of the objects, following the links one by one costs more than clustering them all. */
const LARGEST_REGION = 0.1;

function touchedObjects(old: Collection, { collection, numbers, added }: Revision, job: Job): number[] {
  const newDocuments = upTo(added).map((i) => collection.titles.length - added + i);
  if (job.of === 'documents') return newDocuments;
  const touched = new Set(newDocuments.flatMap((document) => Array.from(keywordsOf(collection, document))));
  numbers.documents.forEach((number, document) => {
    if (number < 0) for (const keyword of keywordsOf(old, document)) touched.add(numbers.keywords[keyword]);
  });
  return [...touched].filter((keyword) => keyword >= 0);
}

/** The connected components that the change can have altered, before it or after. */
function regionOf({ before, after, numbers, touched }: Change, job: Job): number[] {
  const everything = upTo(after.titles.length);
  const cutoff = Math.min(job.cutoff, job.frequentCutoff ?? 1);
  if (cutoff === 0) return everything;
  const [oldSpace, newSpace] = [before, after].map((objects) => new ProfileSpace(objects, job.measure));
  const linkedTo = (space: ProfileSpace, object: number): number[] =>
    space.objectsNear(space.profileOf([object]), cutoff).map(({ number }) => number);

  const changed = new Set(touched);
  numbers.forEach((number, old) => {
    if (number >= 0 && isFrequent(before, old, job) !== isFrequent(after, number, job)) changed.add(number);
  });
  const region = new Set(changed);
  const isTooLarge = (): boolean => region.size > Math.max(1000, LARGEST_REGION * everything.length);
  for (const [old, number] of numbers.entries()) {
    if (number >= 0 && !changed.has(number)) continue;
    if (isTooLarge()) return everything;
    for (const other of linkedTo(oldSpace, old)) if (numbers[other] >= 0) region.add(numbers[other]);
  }
  for (const object of region) {
    if (isTooLarge()) return everything;
    for (const other of linkedTo(newSpace, object)) region.add(other);
  }
  return everything.filter((object) => region.has(object));
}

/** A method on the graph never looks past a component, so this gives what starting again would. */
function redoRegion(change: Change, classes: Classes, job: Job): [Classes, number] {
  const region = regionOf(change, job);
  const inRegion = new Set(region);
  const kept = classes.filter((members) => !inRegion.has(members[0]));
  return [tidyClasses([...kept, ...clusterAmong(change.after, region, job)]), region.length];
}

/** III.6 d: each newcomer is treated as a question, and joins the class whose profile answers it best. */
function attachNewcomers({ after, touched }: Change, classes: Classes, job: Job): [Classes, number] {
  const holders = classesOfEach(classes, after.titles.length);
  const isOrdinary = (object: number): boolean => !isFrequent(after, object, job);
  const newcomers = touched.filter((object) => holders[object].length === 0 && isOrdinary(object));
  const open = classes.filter((members) => members.some(isOrdinary));
  attach(new ProfileSpace(after, job.measure), open, newcomers, {
    ...job,
    cutoff: loosePolicy(job) === 'nearest' ? 0 : job.cutoff,
  });
  return [tidyClasses(classes), newcomers.length];
}

/** Adds and drops documents, and redoes only the classes that they bear on. The arguments are left as they are. */
export function updateThesaurus(
  collection: Collection,
  { settings, classes: oldClasses, tree: oldTree }: Thesaurus,
  changes: CollectionChanges & { readonly onProgress?: Progress },
): UpdatedThesaurus {
  const job = jobOf({ ...settings, onProgress: changes.onProgress });
  const revision = revise(collection, changes);
  const { numbers, ...counts } = revision;
  const change: Change = {
    before: objectsOf(collection, job.of),
    after: objectsOf(revision.collection, job.of),
    numbers: numbers[job.of],
    touched: touchedObjects(collection, revision, job),
  };
  const update = job.method === 'rocchio' || job.method === 'dattola' ? attachNewcomers : redoRegion;
  const [classes, examined] = update(change, renumberClasses(oldClasses, change.numbers), job);
  // New documents leave the similarities of old documents as they were, but not those of old keywords.
  const stillHolds = job.of === 'documents' && revision.dropped === 0;
  const tree = oldTree && singleLink(change.after, { ...job, cutoff: 0 }, stillHolds ? oldTree : undefined);
  return { ...counts, thesaurus: { settings, classes, ...(tree && { tree }) }, examined };
}

/** Clusters everything again, with any settings changed. Rocchio and Dattola start from the previous classes. */
export function reclusterThesaurus(
  collection: Collection,
  previous: Thesaurus,
  changes: Omit<ThesaurusOptions, 'of'> = {},
): Thesaurus {
  const job = jobOf({
    ...previous.settings,
    ...givenSettings(changes),
    of: previous.settings.of,
    onProgress: changes.onProgress,
  });
  const classes = cluster(
    objectsOf(collection, job.of),
    job,
    previous.classes.map((members) => [...members]),
  );
  const keepsTree = previous.tree && job.measure === previous.settings.measure;
  return { settings: settingsOf(job), classes, ...(keepsTree && { tree: previous.tree }) };
}
