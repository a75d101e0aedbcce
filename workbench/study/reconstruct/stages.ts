/** The search builds a collection in stages, each of which starts from the last one's result. */

export interface Weights {
  /** Keywords that a named document must hold, and links that named keywords must have or lack. */
  readonly facts: number;
  /** The lengths of the named documents. */
  readonly rowLengths: number;
  readonly frequencies: number;
  /** The lengths of all the documents, and their sum. */
  readonly lengths: number;
  /** The tables at the thresholds that this stage takes on. */
  readonly fresh: number;
  /** The tables at the thresholds above those. */
  readonly settled: number;
}

export interface Stage {
  readonly title: string;
  /** Thresholds below `lowest` are not even computed. Those up to `highest` are fresh. */
  readonly lowest: number;
  readonly highest: number;
  readonly weights: Weights;
  readonly temperature: number;
  /** After each round, a wrong cell gains this share of its first weight, and every cell loses `decay` of its gains. */
  readonly gain: number;
  readonly decay: number;
  /** The proposals after which the stage gives up. */
  readonly patience: number;
}

export const STAGES: readonly Stage[] = [
  {
    title: 'named documents',
    lowest: 0.65,
    highest: 1,
    weights: { facts: 1, rowLengths: 0.3, frequencies: 0.5, lengths: 0.2, fresh: 0, settled: 0 },
    temperature: 0.15,
    gain: 0.2,
    decay: 0.02,
    patience: 0.8e6,
  },
  {
    title: 'thresholds from 0.65 up',
    lowest: 0.65,
    highest: 0.7,
    weights: { facts: 6, rowLengths: 0.3, frequencies: 0.7, lengths: 0.1, fresh: 1, settled: 1.5 },
    temperature: 0.2,
    gain: 0.07,
    decay: 0.01,
    patience: 7e6,
  },
  {
    title: 'threshold 0.6',
    lowest: 0.6,
    highest: 0.6,
    weights: { facts: 20, rowLengths: 0.5, frequencies: 1, lengths: 0.2, fresh: 1, settled: 8 },
    temperature: 0.3,
    gain: 0.07,
    decay: 0.01,
    patience: 4e6,
  },
  {
    title: 'threshold 0.5',
    lowest: 0.5,
    highest: 0.5,
    weights: { facts: 20, rowLengths: 0.5, frequencies: 1, lengths: 0.2, fresh: 1, settled: 8 },
    temperature: 0.35,
    gain: 0.07,
    decay: 0.01,
    patience: 12e6,
  },
];
