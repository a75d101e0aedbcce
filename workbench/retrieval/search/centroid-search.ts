/** Salton's search (III.6): the question meets the centroids of Rocchio's clusters, then the documents of the nearest. */
import { type Collection, collectionFromRows } from '../../core/collection.ts';
import type { Progress } from '../../core/progress.ts';
import { looseObjects } from '../../thesaurus/methods/loose.ts';
import { bestFirst, type ClassProfile, ProfileSpace } from '../../thesaurus/methods/profiles.ts';
import { buildThesaurus } from '../../thesaurus/thesaurus.ts';
import { DEFAULTS, type SearchOptions } from '../options.ts';
import { type Search, scorer } from './search.ts';

interface Level {
  /** Of documents at the lowest level, and of the clusters of the level below at the next. */
  readonly clusters: readonly number[][];
  readonly centroids: readonly ClassProfile[];
}

/** Rocchio's clusters, and one "garbage cluster" of whatever resembles none, so that every row can be reached. */
function clustersOf(rows: Collection, cutoff: number, onProgress?: Progress): number[][] {
  const { classes } = buildThesaurus(rows, { method: 'rocchio', of: 'documents', cutoff, onProgress });
  const loose = looseObjects(classes, rows.titles.length);
  return loose.length > 0 ? [...classes, loose] : classes;
}

/** Rocchio's method takes sets, so a centroid stands as the keywords that two or more of its documents share. */
function asRows(centroids: readonly ClassProfile[], { keywords }: Collection): Collection {
  const shared = centroids.map(({ characters, counts }) => characters.filter((_, at) => counts[at] > 1));
  const rows = shared.map((row, at) => (row.length > 0 ? row : centroids[at].characters));
  return collectionFromRows(
    rows.map(() => ''),
    keywords,
    rows,
  );
}

const union = (lists: readonly (readonly number[])[]): number[] => [...new Set(lists.flat())];

export function centroidSearch(space: Collection, options: SearchOptions): Search {
  const { open = DEFAULTS.open, clusterCutoff = DEFAULTS.clusterCutoff, onProgress } = options;
  const profiles = new ProfileSpace(space, 'cosine');
  const clusters = clustersOf(space, clusterCutoff, onProgress);
  const levels: Level[] = [{ clusters, centroids: clusters.map((members) => profiles.profileOf(members)) }];
  if (options.search === 'two-level') {
    // What was alike at the cutoff is in one cluster already.
    const groups = clustersOf(asRows(levels[0].centroids, space), clusterCutoff / 2, onProgress);
    const centroids = groups.map((group) => profiles.profileOf(union(group.map((cluster) => clusters[cluster]))));
    levels.unshift({ clusters: groups, centroids });
  }
  const score = scorer(space);

  return (query) => {
    const weights = new Map(query.components.map(({ column, weight }) => [column, weight]));
    // The cosine but for the question's length, which is the same for all.
    const nearness = ({ characters, counts, squaredLength }: ClassProfile): number =>
      characters.reduce((sum, column, at) => sum + counts[at] * (weights.get(column) ?? 0), 0) /
      Math.sqrt(squaredLength);
    let candidates = levels[0].clusters.map((_, number) => number);
    let compared = 0;
    for (const level of levels) {
      compared += candidates.length;
      const nearest = candidates
        .map((number) => ({ number, similarity: nearness(level.centroids[number]) }))
        .filter(({ similarity }) => similarity > 0)
        .sort(bestFirst);
      candidates = union(nearest.slice(0, open).map(({ number }) => level.clusters[number]));
    }
    return { hits: score(query, candidates), compared: { documents: candidates.length, profiles: compared } };
  };
}
