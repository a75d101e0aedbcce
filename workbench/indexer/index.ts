export type { IndexedDocument, IndexedPair, IndexedParagraph } from './document.ts';
export { explainFiles, type FolderOptions, indexFiles } from './files/index-files.node.ts';
export type { SkippedFile } from './files/list.node.ts';
export type { LanguageCode, TaggedWord } from './language/language.ts';
export type { Ontology } from './method/ontology.ts';
export { readOntology } from './read/skos.ts';
export { indexCatalogueCsv } from './report/catalogue.ts';
export type { Explanation, MethodTable } from './report/explain.ts';
export { type SemanticMap, semanticMapSvg } from './report/map.ts';
export { type FoundParagraph, indexReport } from './report/text.ts';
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
