/** Phase 3 of II.3.7: the objects that no class took. Dattola's method ends the same way. */

import type { Classes } from '../../core/classes.ts';
import { upTo } from '../../core/numbers.ts';
import { renumberClasses } from '../classes.ts';
import { type Objects, selectObjects } from '../graph/objects.ts';
import { threshold } from '../graph/similarity.ts';
import type { LoosePolicy } from '../options.ts';
import type { Job } from '../settings.ts';
import { nearestAmong } from './nearest-profile.ts';
import type { ProfileSpace } from './profiles.ts';

/** A document outside every class could never be found; a keyword forced into one would be a false synonym. */
export function loosePolicy({ loose, of }: Job): LoosePolicy {
  return loose ?? (of === 'documents' ? 'nearest' : 'leave');
}

export function looseObjects(classes: Classes, count: number): number[] {
  const isClassed = new Uint8Array(count);
  for (const members of classes) for (const member of members) isClassed[member] = 1;
  return upTo(count).filter((object) => !isClassed[object]);
}

/** `repeat` clusters the loose objects alone at the cutoff that it is given, in their own numbering. */
export function placeLoose(
  space: ProfileSpace,
  classes: number[][],
  job: Job,
  repeat: (objects: Objects, job: Job) => number[][],
): number[][] {
  const loose = looseObjects(classes, space.objects.titles.length);
  switch (loosePolicy(job)) {
    case 'leave':
      return classes;
    case 'garbage':
      return [...classes, loose];
    case 'repeat': {
      const easier: Job = {
        ...job,
        cutoff: job.cutoff / 2,
        closeCutoff: undefined,
        classCount: undefined,
        loose: 'leave',
      };
      const more = repeat(selectObjects(space.objects, loose), easier);
      return [...classes, ...renumberClasses(more, loose)];
    }
    case 'nearest':
      attach(space, classes, loose, { ...job, cutoff: 0 });
      return classes;
  }
}

/** Adds each object to the class whose profile is most like it, if that reaches the cutoff. */
export function attach(space: ProfileSpace, classes: number[][], objects: readonly number[], job: Job): void {
  const nearest = nearestAmong(
    space,
    classes.map((members) => space.profileOf(members)),
  );
  const least = threshold(job.measure, job.cutoff);
  objects.forEach((object, done) => {
    if (done % 64 === 0) job.onProgress?.('Placing the rest', done, objects.length);
    const match = nearest(space.profileOf([object]));
    if (match && match.similarity >= least) classes[match.number].push(object);
  });
}
