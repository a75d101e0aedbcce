export type { RankedAnswer } from './answer.ts';
export { askCatalogue, catalogueAsker } from './ask.ts';
export { type EvaluationOptions, evaluateRetrieval, type RetrievalEvaluation } from './evaluation/evaluate.ts';
export { loadTestCollection } from './evaluation/load.node.ts';
export { saveEvaluation } from './evaluation/save.node.ts';
export type { TestCollection } from './evaluation/test-collection.ts';
export { type TunedSettings, tuneRetrieval } from './evaluation/tuning.ts';
export type { AskOptions } from './options.ts';
