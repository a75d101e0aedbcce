export type { IndexedDocument, IndexedPair, IndexedParagraph } from './document.ts';
export { explainFiles, type FolderOptions, indexFiles } from './folders/index-files.node.ts';
export type { SkippedFile } from './folders/list.node.ts';
export type { LanguageCode, TaggedWord } from './language/language.ts';
export type { Ontology } from './method/ontology.ts';
export { readOntology } from './read/skos.ts';
export { storedDocuments } from './store/contents.node.ts';
export { type FindOptions, type FindResult, findParagraphs } from './store/find.node.ts';
export { semanticMap } from './store/neighbours.node.ts';
export { removeFromStore, type StoreOptions, type StoreUpdate, updateStore } from './store/update.node.ts';
export {
  findKeywords,
  findNouns,
  type IndexOptions,
  indexText,
  type TextOptions,
  tagWords,
} from './text-index.node.ts';
export { indexCatalogueCsv } from './views/catalogue.ts';
export type { Explanation, MethodTable } from './views/explain.ts';
export { type SemanticMap, semanticMapSvg } from './views/map.ts';
export { type FoundParagraph, indexReport } from './views/text.ts';
