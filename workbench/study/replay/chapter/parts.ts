/** The parts of the thesis that the ledger covers. The command line imports this file, so it stays light. */

export interface Part {
  readonly title: string;
  /** What the rows and columns of its grid are. */
  readonly layout?: string;
  /** A table of sizes leaves a cell blank for 0, and has a column for each size up to this one. */
  readonly sizesUpTo?: number;
  /** Its cells come from several tables, which one grid would jumble. */
  readonly asList?: boolean;
}

const sizes = (method: string, name: string, sizesUpTo: number): Part => ({
  title: `${method} of collection ${name}`,
  layout: 'Rows are thresholds, and columns are sizes. A cell is a number of classes.',
  sizesUpTo,
});

/** A number alone is a table. The sections of chapter V have the same numbers as its tables, so they go by name. */
export const THESIS_PARTS: Readonly<Record<string, Part>> = {
  'II.2': {
    title: 'Similarity matrices (§II.2)',
    layout: 'The lower triangles. COSINE cuts a similarity to four digits.',
  },
  'II.3.1': { title: 'Pointers and tree (§II.3.1)' },
  'IV.6': { title: 'Building the tree (§IV.6)' },
  matrices: { title: 'Two small matrices (§V.3)' },
  'V.1': { title: 'General characteristics' },
  'V.2': {
    title: 'Keywords by frequency',
    layout: 'Percentages of the used keywords. Ib and IIb are completed by the thesaurus.',
  },
  'V.3': sizes('Components', 'I', 1),
  'V.4': sizes('Cliques', 'I', 11),
  'V.5': sizes('Components', 'II', 9),
  'V.6': sizes('Cliques', 'II', 12),
  'V.7': sizes('Components', 'III', 1),
  'V.8': sizes('Cliques', 'III', 8),
  'V.9': { title: 'Classes of two or more', layout: 'c.m. are maximal cliques, and c.c. connected components.' },
  prose: { title: 'Figures in prose (§V.1, §V.2)' },
  overlap: { title: 'Overlap and frequency (§V.3)' },
  dendrograms: { title: 'Dendrograms (§V.4)' },
  questions: {
    title: 'The twelve questions (§V.5)',
    layout:
      'Correlations. Column 2: no thesaurus. 3 and 4: the question completed, at weights 1 and 2. 5: the documents completed. 6: both.',
  },
  tanimoto: { title: 'Tanimoto’s measure (§V.6)' },
  keywords: { title: 'Keywords named in the thesis' },
  watson: { title: 'WATSON’s book (chapter VI)' },
};

/** The part that holds each section whose number is also a table's. */
export const PART_OF_SECTION: Readonly<Record<string, string>> = {
  'V.1': 'prose',
  'V.2': 'prose',
  'V.3': 'overlap',
  'V.4': 'dendrograms',
  'V.5': 'questions',
  'V.6': 'tanimoto',
};
