export { type CliqueVisitor, visitMaximalCliques } from './bron-kerbosch.ts';
export { exportThesaurus } from './formats/export.ts';
export { stabilityCsv, stabilityText, sweepCsv, sweepText } from './formats/reports.ts';
export { sweepSvg } from './formats/sweep-plot.ts';
export { graphFromEdges, type SimilarityGraph } from './graph.ts';
export { THESAURUS_LIMITS } from './limits.ts';
export type { ClassProfile } from './profiles.ts';
export { loadThesaurus, saveThesaurus } from './saved.node.ts';
export { parseThesaurus, type SavedThesaurus, serialiseThesaurus } from './saved.ts';
export { visitSchneiderCliques } from './schneider.ts';
export {
  type SimilarityMeasure,
  THESAURUS_DEFAULTS,
  THESAURUS_FORMATS,
  THESAURUS_METHODS,
  type ThesaurusFormat,
  type ThesaurusMethod,
  type ThesaurusOptions,
  type ThesaurusSettings,
} from './settings.ts';
export {
  type ClassAgreement,
  classAgreement,
  measureStability,
  type StabilityOptions,
  type StabilityReport,
} from './stability.ts';
export { type CutoffSweep, sweepCutoffs } from './sweep.ts';
export { buildThesaurus, classProfiles, similarityGraph, singleLinkTree, type Thesaurus } from './thesaurus.ts';
export { type CliqueStep, traceBronKerbosch } from './trace.ts';
export { cutDendrogram, type Dendrogram, dendrogramChildren } from './tree.ts';
export { reclusterThesaurus, type UpdatedThesaurus, updateThesaurus } from './update.ts';
