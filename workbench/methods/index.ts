export { type CliqueVisitor, visitMaximalCliques } from './bron-kerbosch.ts';
export { graphFromEdges, type SimilarityGraph } from './graph.ts';
export { THESAURUS_LIMITS } from './limits.ts';
export type { ClassProfile } from './profiles.ts';
export { visitSchneiderCliques } from './schneider.ts';
export {
  type SimilarityMeasure,
  THESAURUS_DEFAULTS,
  THESAURUS_METHODS,
  type ThesaurusMethod,
  type ThesaurusOptions,
  type ThesaurusSettings,
} from './settings.ts';
export { buildThesaurus, classProfiles, similarityGraph, singleLinkTree, type Thesaurus } from './thesaurus.ts';
export { cutDendrogram, type Dendrogram, dendrogramChildren } from './tree.ts';
