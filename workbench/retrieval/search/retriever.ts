import type { Classes } from '../../core/classes.ts';
import type { Collection } from '../../core/collection.ts';
import type { Progress } from '../../core/progress.ts';
import { settingsOf, type ThesaurusMethod, type ThesaurusSettings } from '../../thesaurus/settings.ts';
import { buildThesaurus } from '../../thesaurus/thesaurus.ts';
import { checkRetrievalOptions, DEFAULTS, type ExpansionOptions, type SearchOptions } from '../options.ts';
import { broadSearch } from './broad-search.ts';
import { centroidSearch } from './centroid-search.ts';
import { TRANSFORMATIONS, type Transformation } from './expansion.ts';
import { type Search, scanSearch } from './search.ts';

export interface RetrievalOptions
  extends Partial<Omit<ThesaurusSettings, 'method' | 'of'>>,
    ExpansionOptions,
    SearchOptions {
  /** How the thesaurus is built, or `none` to leave the question as it is. */
  readonly method?: ThesaurusMethod | 'none';
  /** A thesaurus built beforehand, as keyword numbers. It takes the place of `method`. */
  readonly classes?: Classes;
  readonly onProgress?: Progress;
}

const searches = { scan: scanSearch, centroids: centroidSearch, 'two-level': centroidSearch, broad: broadSearch };

export function classesFor(collection: Collection, options: RetrievalOptions): Classes {
  const { method, classes, onProgress } = options;
  if (classes) return classes;
  if (method === 'none') return [];
  return buildThesaurus(collection, { ...settingsOf({ ...options, method, of: 'keywords' }), onProgress }).classes;
}

/** Builds the thesaurus, and the clusters or tree of the search, once for any number of questions. */
export function prepareRetrieval(
  collection: Collection,
  options: RetrievalOptions,
): Transformation & { search: Search } {
  checkRetrievalOptions(options);
  const transformation = TRANSFORMATIONS[options.transform ?? DEFAULTS.transform](
    collection,
    classesFor(collection, options),
  );
  const search = searches[options.search ?? DEFAULTS.search](transformation.space, options, options.onProgress);
  return { ...transformation, search };
}
