/** II.3.7: Rocchio's three phases. The cutoff is his p1. */
import { keywordsOf } from '../../core/collection.ts';
import { ClassList, tidyClasses, withoutContained } from '../classes.ts';
import type { Objects } from '../graph/objects.ts';
import { similarity, threshold } from '../graph/similarity.ts';
import type { Job } from '../settings.ts';
import { placeLoose } from './loose.ts';
import { nearestAmong } from './nearest-profile.ts';
import { bestFirst, type Match, ProfileSpace } from './profiles.ts';

/** Rules a to c: past `minSize`, the list is cut at its widest fall in similarity, and at `maxSize` at the latest. */
export function cutAtWidestFall(matches: readonly Match[], { minSize, maxSize, cutoff }: Job): number[] {
  let size = Math.min(matches.length, maxSize);
  let widest = 0;
  for (let kept = size; kept >= minSize; kept--) {
    const fall = matches[kept - 1].similarity - (matches[kept]?.similarity ?? cutoff);
    if (fall > widest) [size, widest] = [kept, fall];
  }
  return matches.slice(0, size).map((match) => match.number);
}

/** Phase 1: each object not yet in a class becomes a centre if enough others like it lie near. */
function denseClasses(space: ProfileSpace, job: Job, start: number[][]): number[][] {
  const count = space.objects.titles.length;
  const close = threshold(job.measure, job.closeCutoff ?? job.cutoff + (1 - job.cutoff) / 10);
  const isClassed = new Uint8Array(count);
  for (const members of start) for (const member of members) isClassed[member] = 1;
  // The centre comes back among its own neighbours.
  const nearest = space.bestObjects(
    job.cutoff,
    1 + Math.max(job.maxSize, job.neighbours, job.closeNeighbours),
    isClassed,
  );
  const classes = [...start];
  for (let centre = 0; centre < count; centre++) {
    if (centre % 64 === 0) job.onProgress?.('Testing density', centre, count);
    if (isClassed[centre]) continue;
    const near = nearest([centre]).filter(({ number }) => number !== centre);
    if (near.length < job.neighbours) continue;
    if (near.filter(({ similarity }) => similarity >= close).length < job.closeNeighbours) continue;
    const members = cutAtWidestFall([{ number: centre, similarity: 1 }, ...near], job);
    for (const member of members) isClassed[member] = 1;
    classes.push(members);
  }
  return classes;
}

/** Phase 2: each class is formed again around its profile, from the whole collection. */
function aroundProfiles(space: ProfileSpace, classes: number[][], job: Job): number[][] {
  const found = new ClassList();
  const nearest = space.bestObjects(job.cutoff, job.maxSize + 1);
  classes.forEach((members, done) => {
    if (done % 16 === 0) job.onProgress?.('Comparing profiles', done, classes.length);
    // Among equals a class keeps its own members, or every class of a crowd of twins would take the same few.
    const own = new Set(members);
    const near = nearest(members).sort(
      (one, other) => other.similarity - one.similarity || +own.has(other.number) - +own.has(one.number),
    );
    found.add(cutAtWidestFall(near, job));
  });
  return withoutContained(found.classes, space.objects.titles.length);
}

const largestFirst = (one: number[], other: number[]): number => other.length - one.length;

/** Phase 3: the largest classes are kept, and each other joins the one most like it, if any is. */
function mergeDownTo(space: ProfileSpace, classes: number[][], count: number): number[][] {
  const kept = classes.sort(largestFirst).slice(0, count);
  const nearest = nearestAmong(
    space,
    kept.map((members) => space.profileOf(members)),
  );
  const merged = kept.map((members) => new Set(members));
  for (const members of classes.slice(count)) {
    const match = nearest(space.profileOf(members));
    if (match) for (const member of members) merged[match.number].add(member);
  }
  return merged.map((members) => [...members]);
}

/** Phase 3: the largest classes are halved, into the members nearer to their first and those farther from it. */
function splitUpTo({ objects, measure }: ProfileSpace, classes: number[][], count: number): number[][] {
  const halves = (members: number[]): number[][] => {
    const first = new Set(keywordsOf(objects, members[0]));
    const matches = members.map((number) => {
      const own = keywordsOf(objects, number);
      const shared = own.filter((character) => first.has(character)).length;
      return { number, similarity: similarity(measure, shared, first.size, own.length) };
    });
    const ordered = matches.sort(bestFirst).map(({ number }) => number);
    return [ordered.slice(0, members.length >> 1), ordered.slice(members.length >> 1)];
  };
  let split = classes;
  while (split.length < count && split.some((members) => members.length >= 4)) {
    const missing = count - split.length;
    split = split
      .sort(largestFirst)
      .flatMap((members, rank) => (rank < missing && members.length >= 4 ? halves(members) : [members]));
  }
  return split;
}

/** `start` holds classes from an earlier run, which take the place of phase 1 for their members. */
export function rocchio(objects: Objects, job: Job, start: number[][] = []): number[][] {
  const space = new ProfileSpace(objects, job.measure);
  let classes = aroundProfiles(space, denseClasses(space, job, start), job);
  const { classCount = classes.length } = job;
  if (classes.length > classCount) classes = tidyClasses(mergeDownTo(space, classes, classCount));
  return placeLoose(space, splitUpTo(space, classes, classCount), job, rocchio);
}
