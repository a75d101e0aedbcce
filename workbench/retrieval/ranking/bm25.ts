/** Robertson's BM25, with the usual constants and Lucene's idf, which is never negative. */
import { BREAK, type Corpus, termsOf, timesIn } from './corpus.ts';
import { columnsOf, type Matrix, rowLength, transposed } from './sparse.ts';

const K = 1.2;
const B = 0.75;

export interface Index {
  readonly corpus: Corpus;
  /** The weight of each term in each document. */
  readonly byDocument: Matrix;
  readonly byTerm: Matrix;
  /** For each document, the count at which a term has half of the weight that it can reach. */
  readonly halfway: Float64Array;
}

const idf = (holders: number, documents: number): number => Math.log(1 + (documents - holders + 0.5) / (holders + 0.5));

const saturated = (count: number, halfway: number): number => (count * (K + 1)) / (count + halfway);

function countTerms({ names, terms, starts }: Corpus, titleCount: number) {
  const documents = starts.length - 1;
  const [holders, placeOf] = [new Int32Array(names.length), new Int32Array(names.length).fill(-1)];
  const lengths = new Float64Array(documents);
  const firsts = new Int32Array(documents + 1);
  const [columns, values] = [new Int32Array(starts[documents]), new Float32Array(starts[documents])];
  for (let document = 0, end = 0; document < documents; document++) {
    for (let at = starts[document], count = titleCount; at < starts[document + 1]; at++) {
      const term = terms[at];
      if (term === BREAK) {
        count = 1;
        continue;
      }
      if (placeOf[term] < firsts[document]) {
        holders[term]++;
        placeOf[term] = end;
        columns[end++] = term;
      }
      values[placeOf[term]] += count;
      lengths[document] += count;
    }
    firsts[document + 1] = end;
  }
  return { counts: { width: names.length, starts: firsts, columns, values }, holders, lengths };
}

/** A word of a title counts `titleCount` times. */
export function indexOf(corpus: Corpus, titleCount = 1): Index {
  const { counts, holders, lengths } = countTerms(corpus, titleCount);
  const { starts, columns, values } = counts;
  const meanLength = lengths.reduce((sum, length) => sum + length, 0) / lengths.length;
  const halfway = lengths.map((length) => K * (1 - B + (B * length) / meanLength));
  // The reader has left out the rare keywords, but a text still holds its rare words.
  const { texts, reading } = corpus.collection;
  const fewest = Number((texts && reading?.minFrequency) ?? 1);
  const idfs = new Float64Array(holders).map((count) => (count < fewest ? 0 : idf(count, lengths.length)));
  for (let document = 0; document < lengths.length; document++) {
    for (let at = starts[document]; at < starts[document + 1]; at++) {
      values[at] = idfs[columns[at]] * saturated(values[at], halfway[document]);
    }
  }
  return { corpus, byDocument: counts, byTerm: transposed(counts), halfway };
}

export const rarityOf = ({ byTerm }: Index, term: number): number => idf(rowLength(byTerm, term), byTerm.width);

export const isWeighed = ({ byTerm }: Index, term: number): boolean =>
  rowLength(byTerm, term) > 0 && byTerm.values[byTerm.starts[term]] > 0;

/** The documents that hold some terms side by side, each with the weight that the phrase would have as one term. */
export function phraseWeights({ corpus, byTerm, halfway }: Index, phrase: readonly number[]): Map<number, number> {
  const rarest = phrase.reduce((one, other) => (rowLength(byTerm, other) < rowLength(byTerm, one) ? other : one));
  const weights = new Map<number, number>();
  for (const document of columnsOf(byTerm, rarest)) {
    const times = timesIn(termsOf(corpus, document), phrase);
    if (times > 0) weights.set(document, saturated(times, halfway[document]));
  }
  const rarity = idf(weights.size, halfway.length);
  for (const [document, weight] of weights) weights.set(document, rarity * weight);
  return weights;
}
