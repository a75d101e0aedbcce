/** II.3.8: Dattola's reallocation of objects to profiles, until the classes no longer change. */

import { upTo } from '../../core/numbers.ts';
import { seededRandom } from '../../core/random.ts';
import { ClassList, compareClasses, tidyClasses } from '../classes.ts';
import type { Objects } from '../graph/objects.ts';
import { refuse, THESAURUS_LIMITS } from '../limits.ts';
import { shuffled } from '../sample.ts';
import type { Job } from '../settings.ts';
import { looseObjects, placeLoose } from './loose.ts';
import { type Match, ProfileSpace } from './profiles.ts';

/** Step 1, and the new classes of step 3a: each loose object in turn gathers the loose objects near it. */
function withNewClasses(space: ProfileSpace, classes: number[][], leaders: readonly number[], job: Job): number[][] {
  const { classCount = Infinity } = job;
  if (classes.length >= classCount) return classes;
  const isLoose = new Uint8Array(space.objects.titles.length);
  for (const object of looseObjects(classes, isLoose.length)) isLoose[object] = 1;
  const added: number[][] = [];
  leaders.forEach((leader, done) => {
    if (done % 64 === 0) job.onProgress?.('Starting classes', done, leaders.length);
    if (!isLoose[leader]) return;
    const members = space
      .objectsNear(space.profileOf([leader]), job.cutoff)
      .map(({ number }) => number)
      .filter((object) => isLoose[object]);
    if (members.length < 2) return;
    for (const member of members) isLoose[member] = 0;
    added.push(members);
  });
  added.sort((one, other) => other.length - one.length);
  return tidyClasses([...classes, ...added.slice(0, classCount - classes.length)]);
}

/** Step 3a: each object joins its best profile, and with some overlap those nearly as good. */
function reallocate(near: readonly Match[][], count: number, overlap: number): number[][] {
  const highest = new Float64Array(count);
  const best = new Int32Array(count);
  near.forEach((matches, profile) => {
    for (const { number, similarity } of matches) {
      if (similarity <= highest[number]) continue;
      highest[number] = similarity;
      best[number] = profile;
    }
  });
  const found = new ClassList();
  near.forEach((matches, profile) => {
    const joins = ({ number, similarity }: Match): boolean =>
      best[number] === profile || similarity > highest[number] * (1 - overlap);
    found.add(matches.filter(joins).map(({ number }) => number));
  });
  return tidyClasses(found.classes);
}

/** `start` holds classes from an earlier run: the thesis's first way of starting. */
export function dattola(objects: Objects, job: Job, start: number[][] = []): number[][] {
  const count = objects.titles.length;
  const space = new ProfileSpace(objects, job.measure);
  const order = shuffled(upTo(count), seededRandom(job.seed));
  let classes = withNewClasses(space, start, order, job);
  // A class that did not change has the same profile, and so the same objects near it.
  let known = new Map<string, Match[]>();
  for (let iteration = 1; ; iteration++) {
    const earlier = known;
    known = new Map();
    let matchCount = 0;
    const near = classes.map((members, done) => {
      if (done % 16 === 0) job.onProgress?.(`Reallocating, round ${iteration}`, done, classes.length);
      const key = members.join();
      const matches = earlier.get(key) ?? space.objectsNear(space.profileOf(members), job.cutoff);
      known.set(key, matches);
      matchCount += matches.length;
      if (matchCount > THESAURUS_LIMITS.links) refuse('links');
      return matches;
    });
    const next = reallocate(near, count, job.overlap);
    const isStable =
      next.length === classes.length && next.every((members, i) => compareClasses(members, classes[i]) === 0);
    if (isStable || iteration === job.iterations) return placeLoose(space, next, job, dattola);
    const wasLoose = new Set(looseObjects(classes, count));
    const dropped = looseObjects(next, count).filter((object) => !wasLoose.has(object));
    classes = withNewClasses(space, next, dropped, job);
  }
}
