export * from '../core/collection.ts';
export { loadCatalogue } from './load.node.ts';
export { openCatalogue } from './open.node.ts';
export { nearestKeywords, resolveQuestion } from './question.ts';
export { type CatalogueOptions, readCatalogue } from './read.ts';
