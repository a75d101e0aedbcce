/** Property P5, by the experiments that "Projets" asks for: how far the classes move when the data do. */

import type { Classes } from '../../core/classes.ts';
import { type Collection, collectionFromRows, frequencies, keywordsOf } from '../../core/collection.ts';
import { InputError } from '../../core/errors.ts';
import { ascending, mean, upTo } from '../../core/numbers.ts';
import { checkOptions, checkValue } from '../../core/options/check.ts';
import { COLLECTION, listed, numberKind } from '../../core/options/option.ts';
import { type Random, seededRandom } from '../../core/random.ts';
import { THESAURUS, WANTED_HERE } from '../../report/wording/thesaurus.ts';
import { areClasses, classesOfEach, renumberClasses } from '../classes.ts';
import { objectsOf, placesOf, selectObjects } from '../graph/objects.ts';
import { STABILITY_OPTIONS, type StabilityOptions } from '../options.ts';
import { shuffled } from '../sample.ts';
import { checkSettings, type Job, jobOf, settingsOf, type ThesaurusSettings } from '../settings.ts';
import { cluster, prepared } from '../thesaurus.ts';

export interface ClassAgreement {
  /** The share of the earlier classes that are still there, exactly. */
  readonly unchanged: number;
  /** The mean, over the earlier classes, of the Jaccard index with the later class most like it. */
  readonly resemblance: number;
}

/** Undefined when there is no earlier class. */
export function classAgreement(earlier: Classes, later: Classes, count: number): ClassAgreement | undefined {
  checkValue('count', numberKind({ min: 0, max: 2 ** 28, whole: true }), count);
  const kind = { wanted: WANTED_HERE.classes({ count }), accepts: (value: unknown) => areClasses(value, count) };
  for (const [name, classes] of Object.entries({ earlier, later })) checkValue(name, kind, classes);
  if (earlier.length === 0) return undefined;
  const holders = classesOfEach(later, count);
  const shared = new Int32Array(later.length);
  let [unchanged, resemblance] = [0, 0];
  for (const members of earlier) {
    const met: number[] = [];
    for (const member of members) for (const other of holders[member]) if (shared[other]++ === 0) met.push(other);
    let best = 0;
    for (const other of met) {
      best = Math.max(best, shared[other] / (members.length + later[other].length - shared[other]));
      shared[other] = 0;
    }
    resemblance += best;
    if (best === 1) unchanged++;
  }
  return { unchanged: unchanged / earlier.length, resemblance: resemblance / earlier.length };
}

/** A changed collection, and for each of its documents the number that it had. */
type Variant = { readonly collection: Collection; readonly documents: readonly number[] };
type Change = (collection: Collection, share: number, random: Random) => Variant;

const portion = (count: number, share: number): number => Math.ceil(count * share - 1e-9);

const dropDocuments: Change = (collection, share, random) => {
  const count = collection.titles.length;
  const documents = shuffled(upTo(count), random).slice(portion(count, share)).sort(ascending);
  return { collection: selectObjects(collection, documents), documents };
};

/** Drops descriptors at random (0), or those of the rarest (1) or the commonest (-1) keywords first. */
const dropDescriptors =
  (direction: number): Change =>
  (collection, share, random) => {
    const { postings, titles } = collection;
    const counts = frequencies(collection);
    const order = shuffled(upTo(postings.length), random);
    if (direction !== 0) order.sort((one, other) => direction * (counts[postings[one]] - counts[postings[other]]));
    const isDropped = new Uint8Array(postings.length);
    for (const at of order.slice(0, portion(postings.length, share))) isDropped[at] = 1;
    const starts = new Int32Array(titles.length + 1);
    for (let document = 0, at = 0, kept = 0; document < titles.length; document++) {
      for (; at < collection.starts[document + 1]; at++) kept += 1 - isDropped[at];
      starts[document + 1] = kept;
    }
    const changed = { ...collection, starts, postings: postings.filter((_, at) => !isDropped[at]) };
    return { collection: changed, documents: upTo(titles.length) };
  };

/** Gives random documents a keyword, drawn in proportion to its use. One that the document has already is lost. */
const addDescriptors: Change = (collection, share, random) => {
  const { postings, titles, keywords } = collection;
  const rows = titles.map((_, document) => Array.from(keywordsOf(collection, document)));
  for (let left = portion(postings.length, share); left > 0; left--) {
    rows[Math.floor(random() * rows.length)].push(postings[Math.floor(random() * postings.length)]);
  }
  return { collection: collectionFromRows(titles, keywords, rows), documents: upTo(titles.length) };
};

/** Adding documents is dropping them, read backwards: from the part to the whole. */
const EXPERIMENTS = {
  'add documents': dropDocuments,
  'drop documents': dropDocuments,
  'add descriptors': addDescriptors,
  'drop descriptors': dropDescriptors(0),
  'drop rare descriptors': dropDescriptors(1),
  'drop common descriptors': dropDescriptors(-1),
} as const;

export interface StabilityRow {
  readonly experiment: keyof typeof EXPERIMENTS;
  readonly share: number;
  /** One for each trial that had a class to compare. */
  readonly trials: readonly ClassAgreement[];
  readonly mean?: ClassAgreement;
}

export interface StabilityReport {
  readonly settings: ThesaurusSettings;
  readonly classes: number;
  readonly rows: readonly StabilityRow[];
}

/** The classes of the whole and of a variant. Classes of documents are compared on the documents that both have. */
function comparable(whole: Classes, count: number, { collection, documents }: Variant, job: Job): [Classes, Classes] {
  const changed = cluster(objectsOf(collection, job.of), job);
  return [job.of === 'documents' ? renumberClasses(whole, placesOf(documents, count)) : whole, changed];
}

export function measureStability(catalogue: Collection, options: StabilityOptions = {}): StabilityReport {
  checkValue('collection', COLLECTION, catalogue);
  const {
    shares: given = [0.05, 0.1, 0.2],
    trials: trialCount = 5,
    seed,
    ...others
  } = checkOptions(STABILITY_OPTIONS, options);
  const shares = listed(given);
  const wholeJob = jobOf({ ...checkSettings(others), seed });
  const collection = prepared(catalogue, wholeJob);
  const objects = objectsOf(collection, wholeJob.of);
  const count = objects.titles.length;
  const whole = cluster(objects, wholeJob);
  if (whole.length === 0) throw new InputError(THESAURUS.nothingToMove());

  const experiments = Object.keys(EXPERIMENTS) as StabilityRow['experiment'][];
  const total = experiments.length * shares.length * trialCount;
  let done = 0;
  const job = { ...wholeJob, onProgress: () => options.onProgress?.('Running trials', done, total) };
  const random = seededRandom(job.seed);
  const rows = experiments.flatMap((experiment) =>
    shares.map((share): StabilityRow => {
      const trials = upTo(trialCount).flatMap(() => {
        const pair = comparable(whole, count, EXPERIMENTS[experiment](collection, share, random), job);
        const [earlier, later] = experiment === 'add documents' ? pair.reverse() : pair;
        done++;
        return classAgreement(earlier, later, count) ?? [];
      });
      const meanOf = (name: keyof ClassAgreement): number => mean(trials.map((trial) => trial[name]));
      const means = { unchanged: meanOf('unchanged'), resemblance: meanOf('resemblance') };
      return { experiment, share, trials, mean: trials.length > 0 ? means : undefined };
    }),
  );
  return { settings: { ...settingsOf(job), seed: job.seed }, classes: whole.length, rows };
}
