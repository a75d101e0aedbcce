export * from './catalogue/index.ts';
export * from './common/errors.ts';
export type { Progress } from './common/progress.ts';
export * from './indexer/index.ts';
export * from './jobs/index.ts';
export * from './methods/index.ts';
export * from './retrieval/index.ts';
export * from './study/index.ts';
export * from './web/index.ts';
