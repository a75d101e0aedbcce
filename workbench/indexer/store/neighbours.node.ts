import { checkOptions, checkValue } from '../../core/options/check.ts';
import { STRING } from '../../core/options/option.ts';
import { STORE } from '../../report/wording/indexer.ts';
import type { IndexedPair } from '../document.ts';
import { termKey } from '../method/terms.ts';
import { FIND_DEFAULTS, MAP_OPTIONS, type MapOptions } from '../options.ts';
import type { MapNode, SemanticMap } from '../views/map.ts';
import { paragraphsWith, type QueryWord, queryWords, storedParagraphs, termHolds } from './search.node.ts';
import { Store, withStore } from './store.node.ts';

const OUTER_NEIGHBOURS = 3;
const SUGGESTIONS = 5;

const pairsNear = (store: Store, word: QueryWord): IndexedPair[] =>
  storedParagraphs(store, paragraphsWith(store, word)).flatMap(({ pairs }) => pairs);

/** The distinct values, most frequent first. */
function byFrequency<Value>(values: readonly Value[]): Value[] {
  const counts = new Map<Value, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]).map(([value]) => value);
}

/** The terms most strongly paired with this one, among those not yet `drawn`. */
function neighboursOf(store: Store, term: string, count: number, drawn: Set<string>): MapNode[] {
  const byPartner = new Map<string, IndexedPair[]>();
  for (const pair of pairsNear(store, { typed: term, keys: [termKey(term)] })) {
    const partner = pair.terms[1 - pair.terms.indexOf(term)];
    if (partner !== undefined && !drawn.has(partner))
      byPartner.get(partner)?.push(pair) ?? byPartner.set(partner, [pair]);
  }
  const nodes = [...byPartner]
    .map(([partner, pairs]) => ({ partner, pairs, strength: pairs.reduce((sum, { score }) => sum + score, 0) }))
    .sort((a, b) => b.strength - a.strength || (a.partner < b.partner ? -1 : 1))
    .slice(0, count);
  for (const { partner } of nodes) drawn.add(partner);
  return nodes.map(({ partner, pairs }) => ({
    term: partner,
    paragraphs: pairs.length,
    context: byFrequency(pairs.map(({ context }) => context))[0],
    neighbours: [],
  }));
}

/** The pairs of a store around one term, for `semanticMapSvg`. */
export async function semanticMap(path: string, typed: string, options: MapOptions = {}): Promise<SemanticMap> {
  const { neighbours = FIND_DEFAULTS.neighbours } = checkOptions(MAP_OPTIONS, options);
  checkValue('term', STRING, typed);
  return withStore(new Store(path), async (store) => {
    const words = await queryWords(store, typed);
    return store.database.read(() => {
      const terms = byFrequency(
        words.slice(0, 1).flatMap((word) => pairsNear(store, word).flatMap((pair) => pair.terms)),
      );
      const close = terms.filter((term) => words.every((word) => termHolds(term, word)));
      const term =
        close.find((candidate) => termKey(candidate) === termKey(typed)) ??
        close.find((candidate) => candidate.split(' ').length === words.length);
      if (term === undefined)
        throw store.database.fault(STORE.noPair({ term: typed, close: close.slice(0, SUGGESTIONS) }));
      const drawn = new Set([term]);
      const inner = neighboursOf(store, term, neighbours, drawn);
      return {
        term,
        neighbours: inner.map((node) => ({
          ...node,
          neighbours: neighboursOf(store, node.term, OUTER_NEIGHBOURS, drawn),
        })),
      };
    });
  });
}
