import { checkOptions } from '../../core/options/check.ts';
import { listed } from '../../core/options/option.ts';
import type { IndexedDocument } from '../document.ts';
import { Listing } from '../folders/list.node.ts';
import { below, placeOf } from '../folders/paths.node.ts';
import { CONTENTS_OPTIONS, type ContentsOptions } from '../options.ts';
import { type Explanation, explanation } from '../views/explain.ts';
import { Store } from './store.node.ts';

/** The documents of a store, or those at or below `paths`, in order of path, without reading their files. */
export async function* storedDocuments(
  path: string,
  options: ContentsOptions = {},
): AsyncGenerator<IndexedDocument | Explanation> {
  const { paths, explain } = checkOptions(CONTENTS_OPTIONS, options);
  const named = listed(paths);
  const isNamed = below([...named.map(placeOf), ...new Listing(named).routes.values()]);
  const store = new Store(path);
  const { database } = store;
  try {
    if (explain) await store.loadLanguages(store.languages());
    for (const file of store.files()) {
      if (paths !== undefined && !isNamed(database.realPathOf(file.path))) continue;
      const document = database.read(() => {
        // Another job may have removed it since the list was made.
        if (store.file(file.id)?.path !== file.path) return undefined;
        const scoring = explain && store.scoring(file.id);
        if (!scoring) return store.document(file);
        return explanation(database.pathOf(file.path), scoring, store.summary(file.id).keywords);
      });
      if (document) yield document;
    }
  } finally {
    database.close();
  }
}
