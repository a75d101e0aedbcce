import type { IndexedDocument } from '../document.ts';
import { type Explanation, explanation } from '../views/explain.ts';
import { Database } from './database.node.ts';
import { Store } from './store.node.ts';

export interface ContentsOptions {
  /** Only the documents at or below these paths. */
  readonly paths?: readonly string[];
  /** Add the paper's tables to each document. */
  readonly explain?: boolean;
}

/** The documents of a store, in order of path, without reading their files. */
export async function* storedDocuments(
  path: string,
  { paths, explain }: ContentsOptions = {},
): AsyncGenerator<IndexedDocument | Explanation> {
  const store = new Store(await Database.open(path, false));
  try {
    if (explain) await store.loadLanguages(store.languages());
    for (const file of store.files(paths)) {
      const document = store.database.read(() => {
        // Another job may have removed it since the list was made.
        if (store.file(file.id)?.path !== file.path) return undefined;
        const scoring = explain && store.scoring(file.id);
        return scoring ? explanation(store.pathOf(file.path), scoring) : store.document(file);
      });
      if (document) yield document;
    }
  } finally {
    store.database.close();
  }
}
