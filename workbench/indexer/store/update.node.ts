/** Brings a store up to date with files and folders. */
import { existsSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { InputError } from '../../core/errors.ts';
import type { Progress } from '../../core/progress.ts';
import { type FolderOptions, requireDocuments } from '../folders/index-files.node.ts';
import { type Listing, listDocuments, type SkippedFile } from '../folders/list.node.ts';
import { eachFile } from '../folders/pool.node.ts';
import type { Ontology } from '../method/ontology.ts';
import { indexSettings } from '../settings.ts';
import { type Store, type StoredFile, withStore } from './store.node.ts';

/** A setting that is not given stays as the store has it. */
export interface StoreOptions extends Omit<FolderOptions, 'ontology' | 'queries'> {
  /** Null takes the ontology out of the store. */
  readonly ontology?: Ontology | null;
}

export interface StoreUpdate {
  added: number;
  changed: number;
  unchanged: number;
  removed: number;
  /** Scored again without being read, for new settings or for their queries. */
  rescored: number;
  readonly skipped: SkippedFile[];
}

/** A kill loses at most about this much work, and other jobs get their turn this often. */
const COMMIT_MILLISECONDS = 400;
/** Long enough for a waiting job to find the store free now and then. */
const PAUSE_MILLISECONDS = 30;
const MOST_WAITING_BYTES = 2 * 2 ** 20;

/** Works through documents in short transactions, passing over those that another job has removed. */
async function inTurns(
  store: Store,
  files: readonly StoredFile[],
  work: (file: StoredFile) => void,
  told?: (done: number) => void,
): Promise<void> {
  for (let done = 0; done < files.length; told?.(done)) {
    if (done > 0) await setTimeout(PAUSE_MILLISECONDS);
    const due = performance.now() + COMMIT_MILLISECONDS;
    store.database.write(() => {
      do {
        const { id, path } = files[done++];
        const file = store.file(id);
        if (file?.path === path) work(file);
      } while (done < files.length && performance.now() < due);
    });
  }
}

function removeAll(store: Store, files: readonly StoredFile[], progress?: Progress): Promise<void> {
  return inTurns(
    store,
    files,
    (file) => store.remove(file),
    (done) => progress?.('Removing', done, files.length),
  );
}

async function readChanged(
  store: Store,
  listing: Listing,
  stored: Map<string, StoredFile>,
  options: StoreOptions,
  update: StoreUpdate,
): Promise<void> {
  const { edition, settings } = store.database.read(() => store.settings());
  const jobs = listing.files.flatMap(({ path, realPath, size, stamp }) => {
    const name = store.nameOf(realPath);
    const old = stored.get(name);
    stored.delete(name);
    const usable = (options.language ?? old?.language) === old?.language ? old : undefined;
    if (usable?.stamp !== stamp) return [{ path, size, stamp, name, digest: usable?.digest, isNew: !old }];
    update.unchanged++;
    return [];
  });

  const waiting: (() => void)[] = [];
  let waitingBytes = 0;
  let due = performance.now() + COMMIT_MILLISECONDS;
  function commit(): void {
    if (waiting.length > 0) store.database.write(() => waiting.splice(0).map((write) => write()));
    waitingBytes = 0;
    due = performance.now() + COMMIT_MILLISECONDS;
  }

  let done = 0;
  for await (const result of eachFile('record', jobs, { ...options, ontology: undefined, ...settings })) {
    const { name, size, stamp, isNew } = jobs[done++];
    if ('skipped' in result) {
      update.skipped.push(result);
      continue;
    }
    const { digest, record } = result;
    const file = { path: name, stamp, digest, edition };
    waiting.push(() => (record ? store.put(file, record) : store.restamp(file)));
    update[record ? (isNew ? 'added' : 'changed') : 'unchanged']++;
    waitingBytes += size;
    if (waitingBytes > MOST_WAITING_BYTES || performance.now() > due) commit();
  }
  commit();
}

async function rescoreStale(store: Store, progress?: Progress): Promise<number> {
  const stale = store.database.read(() => store.staleFiles());
  await store.loadLanguages(stale.map(({ language }) => language));
  let rescored = 0;
  await inTurns(
    store,
    stale,
    (file) => {
      if (store.rescore(file)) rescored++;
    },
    (done) => progress?.('Scoring again', done, stale.length),
  );
  return rescored;
}

/** Adds new documents, reads changed ones again, and removes those that are gone from the named folders. */
export async function updateStore(
  path: string,
  paths: readonly string[],
  options: StoreOptions = {},
): Promise<StoreUpdate> {
  indexSettings(options);
  const listing = listDocuments(paths);
  if (!existsSync(path)) requireDocuments(listing, paths);
  options.onIgnored?.(listing.ignored);
  return withStore(path, true, async (store) => {
    store.database.write(() => {
      const { settings } = store.settings();
      const ontology = options.ontology === null ? undefined : (options.ontology ?? settings.ontology);
      store.changeSettings({ ...indexSettings(options, settings), ontology });
    });
    const update = { added: 0, changed: 0, unchanged: 0, removed: 0, rescored: 0, skipped: listing.skipped };
    const stored = new Map(store.files().map((file) => [file.path, file]));
    await readChanged(store, listing, stored, options, update);

    // What could not be listed, such as a disk that is not mounted, is not gone.
    const [isNamed, isUnread] = [store.below(paths), store.below(update.skipped.map((file) => file.path))];
    const gone = [...stored.values()].filter(
      (file) => isNamed(file.path) && !isUnread(file.path) && !existsSync(store.pathOf(file.path)),
    );
    await removeAll(store, gone, options.progress);
    update.removed = gone.length;
    update.rescored = await rescoreStale(store, options.progress);
    return update;
  });
}

/** Takes these files, or the documents below these folders, out of a store, and returns how many there were. */
export function removeFromStore(path: string, paths: readonly string[], progress?: Progress): Promise<number> {
  return withStore(path, false, async (store) => {
    const files = store.files(paths);
    if (files.length === 0) throw new InputError(`${path}: it holds no document of ${paths.join(', ')}.`);
    await removeAll(store, files, progress);
    return files.length;
  });
}
