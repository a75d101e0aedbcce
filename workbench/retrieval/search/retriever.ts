import type { Classes } from '../../core/classes.ts';
import type { Collection } from '../../core/collection.ts';
import { OptionError } from '../../core/errors.ts';
import { RETRIEVAL } from '../../report/wording/retrieval.ts';
import { keywordClasses } from '../../thesaurus/thesaurus.ts';
import { DEFAULTS, type ThesisOptions } from '../options.ts';
import { broadSearch } from './broad-search.ts';
import { centroidSearch } from './centroid-search.ts';
import { TRANSFORMATIONS, type Transformation } from './expansion.ts';
import { type Search, scanSearch } from './search.ts';

const searches = { scan: scanSearch, centroids: centroidSearch, 'two-level': centroidSearch, broad: broadSearch };

function classesFor(collection: Collection, options: ThesisOptions): Classes {
  const { method, classes } = options;
  if (!classes) return method === 'none' ? [] : keywordClasses(collection, { ...options, method });
  const keywords = collection.keywords.length;
  const member = classes.flat().find((number) => number < 0 || number >= keywords);
  if (member !== undefined) throw new OptionError(RETRIEVAL.strayMember({ member, keywords }));
  return classes.map((members) => [...new Set(members)]);
}

/** Builds the thesaurus, and the clusters or tree of the search, once for any number of questions. */
export function prepareRetrieval(collection: Collection, options: ThesisOptions): Transformation & { search: Search } {
  const { transform = DEFAULTS.transform, search = DEFAULTS.search } = options;
  const transformation = TRANSFORMATIONS[transform](collection, classesFor(collection, options));
  return { ...transformation, search: searches[search](transformation.space, options) };
}
