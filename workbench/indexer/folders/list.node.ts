import { opendirSync, realpathSync, statSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { InputError } from '../../core/errors.ts';
import { type Listeners, tell } from '../../core/message.ts';
import { FILES } from '../../report/wording/files.ts';
import { INDEXER } from '../../report/wording/indexer.ts';
import { formatOfName } from '../read/read.node.ts';
import { linkedPlace, placeOf, rootOf, targetOf } from './paths.node.ts';
import { type SkippedFile, skippedFile, skippedNote } from './skipped.ts';

export interface ListedFile {
  readonly path: string;
  /** With links followed. */
  readonly realPath: string;
  readonly size: number;
  /** Changes whenever the file is written. */
  readonly times: string;
}

/** Files that follow each other in one folder. Only their names are held, so that a long list weighs little. */
interface Run {
  readonly prefix: string;
  readonly realPrefix: string;
  readonly names: readonly string[];
}

/** Hidden files, Word's lock files and installed packages. */
const NOT_DOCUMENTS = /^(?:\.|~\$|node_modules$|__MACOSX$)/;

function sizeAndTimes(path: string): Pick<ListedFile, 'size' | 'times'> {
  try {
    const { size, mtimeMs, ctimeMs } = statSync(path);
    return { size, times: `${mtimeMs} ${ctimeMs}` };
  } catch {
    // Reading it will say what is wrong.
    return { size: 0, times: '' };
  }
}

/** The named files, and the documents in the named folders, each once, in order of name. */
export class Listing {
  count = 0;
  readonly skipped: SkippedFile[] = [];
  /** Where each named path, and each link met below one, leads. */
  readonly routes = new Map<string, string>();
  /** What may hold documents and could not be entered, such as a disk that is not mounted. */
  readonly unreached: string[] = [];
  /** Where the links to missing documents lead. */
  readonly awaited = new Set<string>();
  private otherKinds = 0;
  private readonly runs: Run[] = [];
  private readonly entered = new Set<string>();

  constructor(private readonly paths: readonly string[]) {
    for (const path of paths) this.follow(path, true);
  }

  *files(): Generator<ListedFile> {
    for (const { prefix, realPrefix, names } of this.runs)
      for (const name of names)
        yield { path: prefix + name, realPath: realPrefix + name, ...sizeAndTimes(prefix + name) };
  }

  /** Whether the walk takes in what stands at this real path, or would if it were there. */
  reaches(realPath: string, isFolder = false): boolean {
    const root = rootOf(realPath, this.entered);
    if (root === undefined || root === realPath) return root === realPath;
    const steps = relative(root, realPath).split(sep);
    return !steps.some((step) => NOT_DOCUMENTS.test(step)) && (isFolder || formatOfName(realPath) !== undefined);
  }

  requireDocuments(): void {
    if (this.count > 0) return;
    const problems = this.skipped.map(({ path, reason }) => FILES.within({ path, problem: reason }));
    throw new InputError(
      problems.length > 0 ? INDEXER.several({ problems }) : INDEXER.noDocument({ paths: this.paths }),
    );
  }

  report(listeners: Listeners): void {
    if (this.otherKinds > 0) tell(listeners, INDEXER.otherKinds({ count: this.otherKinds }));
    for (const file of this.skipped) tell(listeners, skippedNote(file));
  }

  private follow(path: string, isNamed: boolean): void {
    const isWanted = isNamed || formatOfName(path) !== undefined;
    try {
      const target = realpathSync.native(path);
      const stats = statSync(target);
      if (!isWanted && !stats.isDirectory()) return;
      this.routes.set(placeOf(path), target);
      if (this.reaches(target, stats.isDirectory())) return;
      this.entered.add(target);
      if (stats.isDirectory()) this.enter(path, target);
      else if (stats.isFile()) this.add({ prefix: path, realPrefix: target, names: [''] });
      else throw new InputError(INDEXER.notOrdinary());
    } catch (error) {
      if (isWanted) this.skipped.push(skippedFile(path, error));
      if (isWanted && !isNamed && targetOf(path) === undefined) this.awaited.add(linkedPlace(path));
      // A link to a document that was deleted leads nowhere for good.
      if (isNamed || !isWanted) this.unreached.push(placeOf(path));
    }
  }

  private add(run: Run): void {
    if (run.names.length > 0) this.runs.push(run);
    this.count += run.names.length;
  }

  private enter(path: string, realPath: string): void {
    const [prefix, realPrefix] = [path, realPath].map((folder) => join(folder, '_').slice(0, -1));
    const names: string[] = [];
    const others = new Map<string, { isDirectory(): boolean }>();
    try {
      const folder = opendirSync(path);
      try {
        for (let entry = folder.readSync(); entry; entry = folder.readSync()) {
          const { name } = entry;
          if (NOT_DOCUMENTS.test(name)) continue;
          if (!entry.isFile()) others.set(name, entry);
          if (entry.isFile() && !formatOfName(name)) this.otherKinds++;
          else names.push(name);
        }
      } finally {
        folder.closeSync();
      }
    } catch (error) {
      this.skipped.push(skippedFile(path, error));
      this.unreached.push(realPath);
      return;
    }
    let run: string[] = [];
    for (const name of names.sort()) {
      const other = others.get(name);
      const isNew = !this.entered.has(realPrefix + name);
      if (!other && isNew) run.push(name);
      if (!other || !isNew) continue;
      this.add({ prefix, realPrefix, names: run });
      run = [];
      if (other.isDirectory()) this.enter(prefix + name, realPrefix + name);
      else this.follow(prefix + name, false);
    }
    this.add({ prefix, realPrefix, names: run });
  }
}

/** Refuses to write a result where indexing these paths reads, under any name, or would read on its next run. */
export function refuseDocumentAsResult(paths: readonly string[], result: string): void {
  const listing = new Listing(paths);
  if (
    [placeOf(result), targetOf(result)].some(
      (path) => path !== undefined && (listing.reaches(path) || listing.awaited.has(path)),
    )
  )
    throw new InputError(INDEXER.wouldBeRead({ path: result }));
}
