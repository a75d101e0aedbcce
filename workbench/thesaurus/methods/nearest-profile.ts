import { upTo } from '../../core/numbers.ts';
import { similarity } from '../graph/similarity.ts';
import type { ClassProfile, Match, ProfileSpace } from './profiles.ts';

/** A search for the profile most like a given one, among those that share a character with it. */
export function nearestAmong(
  space: ProfileSpace,
  profiles: readonly ClassProfile[],
): (profile: ClassProfile) => Match | undefined {
  const { hubs, measure } = space;
  const lists: number[][] = new Array(space.objects.keywords.length);
  profiles.forEach(({ characters, counts }, number) => {
    characters.forEach((character, i) => {
      if (hubs.includes(character)) return;
      lists[character] ??= [];
      lists[character].push(number, counts[i]);
    });
  });
  const sizes = Float64Array.from(profiles, ({ size }) => size);
  const squaredLengths = Float64Array.from(profiles, ({ squaredLength }) => squaredLength);
  const heldHubs = Float64Array.from(profiles.flatMap((profile) => space.hubCounts(profile)));
  const products = new Float64Array(profiles.length);
  const touched = new Int32Array(profiles.length);
  // Every profile has the hubs, so the best by the hubs alone is sought once for all that have the same.
  const bestByHubs = new Map<string, Match | undefined>();

  return (profile) => {
    const { size, characters, counts, squaredLength } = profile;
    const hubCounts = space.hubCounts(profile);
    const bestOf = (others: ArrayLike<number>, count: number, earlier?: Match): Match | undefined => {
      let [best, highest] = [earlier?.number ?? -1, earlier?.similarity ?? 0];
      for (let i = 0; i < count; i++) {
        const other = others[i];
        let product = products[other];
        products[other] = 0;
        for (let hub = 0; hub < hubs.length; hub++) product += hubCounts[hub] * heldHubs[other * hubs.length + hub];
        const value = similarity(
          measure,
          size * sizes[other] * product,
          sizes[other] * sizes[other] * squaredLength,
          size * size * squaredLengths[other],
        );
        if (value < highest || (value === highest && other > best)) continue;
        highest = value;
        best = other;
      }
      return best < 0 ? undefined : { number: best, similarity: highest };
    };
    const key = hubCounts.some(Boolean) ? [size, squaredLength, ...hubCounts].join() : '';
    if (key && !bestByHubs.has(key)) bestByHubs.set(key, bestOf(upTo(profiles.length), profiles.length));

    let found = 0;
    for (let i = 0; i < characters.length; i++) {
      const list = lists[characters[i]] ?? [];
      for (let at = 0; at < list.length; at += 2) {
        if (products[list[at]] === 0) touched[found++] = list[at];
        products[list[at]] += counts[i] * list[at + 1];
      }
    }
    return bestOf(touched, found, bestByHubs.get(key));
  };
}
