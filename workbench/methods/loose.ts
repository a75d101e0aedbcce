/** Phase 3 of II.3.7: the objects that no class took. Dattola's method ends the same way. */
import type { Classes } from './classes.ts';
import { type Objects, selectObjects, upTo } from './objects.ts';
import type { ProfileSpace } from './profiles.ts';
import type { Job, LoosePolicy, ThesaurusSettings } from './settings.ts';

/** A document outside every class could never be found; a keyword forced into one would be a false synonym. */
export function loosePolicy({ loose, of }: ThesaurusSettings): LoosePolicy {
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
  classes: Classes,
  job: Job,
  repeat: (objects: Objects, job: Job) => Classes,
): Classes {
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
      return [...classes, ...more.map((members) => members.map((member) => loose[member]))];
    }
    case 'nearest': {
      const nearest = space.nearestAmong(classes.map((members) => space.profileOf(members)));
      loose.forEach((object, done) => {
        if (done % 64 === 0) job.onProgress?.('Placing the rest', done, loose.length);
        const match = nearest(space.profileOf([object]));
        if (match) classes[match.number].push(object);
      });
      return classes;
    }
  }
}
