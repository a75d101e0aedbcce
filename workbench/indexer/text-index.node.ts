/** The method on one text. */
import type { IndexedDocument, TermTree } from './document.ts';
import { indexedDocument } from './indexed.ts';
import { detectLanguage, type LanguageCode, type TaggedWord } from './language/language.ts';
import { loadLanguage } from './language/load.node.ts';
import { type Ontology, OntologyIndex } from './method/ontology.ts';
import { Scoring } from './method/scoring.ts';
import { termTree } from './method/terms.ts';
import { type DocumentFormat, readBlocks } from './read/read.node.ts';
import { type IndexSettings, indexSettings } from './settings.ts';

export interface IndexOptions extends Partial<IndexSettings> {
  /** By default each document's language is detected. */
  readonly language?: LanguageCode;
  /** From `readOntology`. */
  readonly ontology?: Ontology;
  /** Queries that chose the document, as users typed them. */
  readonly queries?: readonly string[];
}

export interface TextOptions extends IndexOptions {
  /** By default `text`. */
  readonly format?: DocumentFormat;
}

/** Step 1. */
export async function analyse(
  content: Uint8Array | string,
  { format = 'text', language }: TextOptions,
): Promise<TermTree> {
  const blocks = await readBlocks(content, format);
  return termTree(blocks, await loadLanguage(language ?? detectLanguage(blocks)));
}

const prepared = new WeakMap<Ontology, OntologyIndex>();

function ontologyIndex(ontology: Ontology): OntologyIndex {
  if (!prepared.has(ontology)) prepared.set(ontology, new OntologyIndex(ontology));
  return prepared.get(ontology) as OntologyIndex;
}

export type Scorer = (tree: TermTree, options: IndexOptions) => Scoring;

/** Loads what steps 2 to 8 need, so that they can then run without a pause, inside a transaction. */
export async function loadScorer(code: LanguageCode, withQueries: boolean): Promise<Scorer> {
  const language = await loadLanguage(code);
  const reader = withQueries ? await import('./method/query-terms.ts') : undefined;
  return (tree, options) => {
    const ontology = options.ontology && ontologyIndex(options.ontology);
    const queries = options.queries?.length
      ? reader?.readQueries(options.queries, tree, language, ontology)
      : undefined;
    return new Scoring(tree, indexSettings(options), { language, ontology, queries });
  };
}

export async function score(tree: TermTree, options: IndexOptions): Promise<Scoring> {
  return (await loadScorer(tree.language, options.queries !== undefined))(tree, options);
}

/** The pairs of each paragraph of one document, its salient terms and its keywords. */
export async function indexText(content: Uint8Array | string, options: TextOptions = {}): Promise<IndexedDocument> {
  return indexedDocument('', await score(await analyse(content, options), options));
}

/** A document's best terms for a catalogue, best first. */
export async function findKeywords(
  content: Uint8Array | string,
  options: TextOptions = {},
): Promise<readonly string[]> {
  return (await indexText(content, options)).keywords;
}

/** The words of each sentence, with their tags and lemmas. */
export async function tagWords(
  text: string,
  language: LanguageCode = detectLanguage([{ text }]),
): Promise<TaggedWord[][]> {
  return (await loadLanguage(language)).tag(text);
}

/** The common nouns of a text, in order, with their lemmas. */
export async function findNouns(text: string, language?: LanguageCode): Promise<TaggedWord[]> {
  return (await tagWords(text, language)).flat().filter(({ tag }) => tag === 'noun');
}
