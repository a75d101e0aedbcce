/** The paths that a store was given and the links met below them: where each leads, and in what language. */
import { below, rootOf, targetOf } from '../folders/paths.node.ts';
import type { LanguageCode } from '../language/language.ts';
import type { Database } from './database.node.ts';

/** The empty string leaves it to the sources above. */
export type SourceLanguage = LanguageCode | 'detected' | '';

/** Its paths are absolute here, and relative in the store. */
interface Source {
  readonly path: string;
  readonly target: string;
  readonly language: SourceLanguage;
}

export class Sources {
  private readonly byPath = new Map<string, Source>();
  private readonly languages = new Map<string, SourceLanguage>();

  constructor(private readonly database: Database) {
    for (const { path, target, language } of database.all<Source>('SELECT * FROM sources'))
      this.hold({ path: database.realPathOf(path), target: database.realPathOf(target), language });
  }

  private hold(source: Source): void {
    this.byPath.set(source.path, source);
    if (source.language) this.languages.set(source.target, source.language);
  }

  private drop({ path, target, language }: Source): void {
    this.database.run('DELETE FROM sources WHERE path = ?', this.database.nameOf(path));
    this.byPath.delete(path);
    if (language) this.languages.delete(target);
  }

  keep(source: Source): void {
    const { database } = this;
    const { path, target, language } = source;
    const old = this.byPath.get(path);
    if (old?.target === target && old.language === language) return;
    if (old) this.drop(old);
    database.run('REPLACE INTO sources VALUES (?, ?, ?)', database.nameOf(path), database.nameOf(target), language);
    this.hold(source);
  }

  /** The language that was given for this file, or for the nearest folder above it. */
  languageOf(realPath: string): LanguageCode | undefined {
    const language = this.languages.get(rootOf(realPath, this.languages) ?? '');
    return language === 'fr' || language === 'en' ? language : undefined;
  }

  /** A language that is given holds for everything below these routes. */
  record(routes: ReadonlyMap<string, string>, given?: SourceLanguage): void {
    const isBelow = below(given ? routes.values() : []);
    for (const source of [...this.byPath.values()])
      if (source.language && !routes.has(source.path) && isBelow(source.target)) this.keep({ ...source, language: '' });
    for (const [path, target] of routes) {
      const inherited = path === target ? undefined : this.languageOf(path);
      this.keep({ path, target, language: given ?? this.byPath.get(path)?.language ?? inherited ?? '' });
    }
  }

  move(from: string, to: string): void {
    const isMoved = below([from]);
    const moved = (path: string): string => (isMoved(path) ? to + path.slice(from.length) : path);
    for (const source of [...this.byPath.values()].filter(({ path }) => isMoved(path))) {
      this.drop(source);
      this.keep({ ...source, path: moved(source.path), target: moved(source.target) });
    }
  }

  /** The sources that `isAsked` picks and that no longer lead where they did. */
  broken(isAsked: (path: string) => boolean): Source[] {
    return this.among(isAsked).filter(({ path, target }) => targetOf(path) !== target);
  }

  among(isAsked: (path: string) => boolean): Source[] {
    return [...this.byPath.values()].filter(({ path }) => isAsked(path));
  }

  /** Tells whether a file is held by these sources or these other targets, and by no other source. */
  heldOnlyBy(sources: readonly Source[], targets: Iterable<string> = []): (realPath: string) => boolean {
    const ended = new Set(sources);
    const isInside = below([...sources.map(({ target }) => target), ...targets]);
    const isHeld = below([...this.byPath.values()].flatMap((source) => (ended.has(source) ? [] : [source.target])));
    return (realPath) => isInside(realPath) && !isHeld(realPath);
  }

  forget(sources: readonly Source[]): void {
    for (const source of sources) this.drop(source);
  }
}
