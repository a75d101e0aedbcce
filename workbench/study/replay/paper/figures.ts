/** What the indexer computes for each cell of the paper's tables. */
import { queryWeight, type Usage } from '../../../indexer/method/queries.ts';
import type { Candidate, Scoring } from '../../../indexer/method/scoring.ts';
import { scale } from '../../../indexer/method/weights.ts';
import type { Text } from '../../thesis/sheet.ts';

export interface PrintedValue {
  readonly section: string;
  readonly row: string;
  readonly column: string;
  readonly digits: string;
  readonly reason?: Text;
}

export interface PaperExample {
  readonly scoring: Scoring;
  readonly expertPairs: readonly (readonly string[])[];
  readonly printed: readonly PrintedValue[];
  /** Of its files. */
  readonly checksums: Readonly<Record<string, string>>;
}

/** By column. A column that is absent cannot be checked, and null is a value that the method does not have. */
type Row = Record<string, number | null>;

/** Halves go up, as they do by hand. */
export const rounded = (value: number, decimals: number): number =>
  Math.round(value * 10 ** decimals + 1e-9) / 10 ** decimals;

/** The paper draws its line under this many groups of equal value. */
const GROUPS_SELECTED = { count: 2, other: 3 };

export class Figures {
  private readonly scoring: Scoring;
  private readonly usage: Usage;

  /** `byHand` carries two or three digits from one step to the next, as the paper does. */
  constructor(
    private readonly example: PaperExample,
    private readonly byHand: boolean,
  ) {
    this.scoring = example.scoring;
    if (!this.scoring.usage) throw new Error("The example's queries do not cover its salient terms.");
    this.usage = this.scoring.usage;
  }

  at({ section, row, column }: PrintedValue): number | null | undefined {
    if (section === '4.2') return this.weights(row)[column] ?? null;
    if (section === '4.4') return this.controls(row)[column];
    if (section === '4.5') return this.demand(row)[column];
    return (section === '4.6' ? this.bayes(row) : this.assessment(row))[column];
  }

  private carried(value: number, decimals: number): number {
    return this.byHand ? rounded(value, decimals) : value;
  }

  private term(lemma: string): number {
    return this.scoring.tree.terms.findIndex((term) => term.lemma === lemma);
  }

  private pair(name: string): Candidate {
    const [one, other] = name.split(' – ');
    return this.scoring.pairOf(this.term(one), this.term(other), 'paragraph');
  }

  private probability(term: number, level = this.scoring.weights.bestLevels[term]): number {
    const { weights, lightest, heaviest } = this.scoring.weights.levels[level];
    const [weight, low, high] = [weights[term], lightest, heaviest].map((w) =>
      this.byHand ? Number(w.toPrecision(2)) : w,
    );
    return this.carried(scale(weight, low, high), 3);
  }

  private weights(name: string): Row {
    const { levels, mean } = this.scoring.weights;
    const term = this.term(name);
    if (name === 'all terms')
      return {
        ...Object.fromEntries(levels.map(({ total }, i) => [`occurrences at level ${i}`, total])),
        'mean P': mean,
      };
    if (term < 0) return {};
    const atEveryLevel = (values: number[]): number | null => (new Set(values).size === 1 ? values[0] : null);
    return Object.assign(
      {
        occurrences: atEveryLevel(levels.map(({ counts }) => counts[term])),
        sections: atEveryLevel(levels.map(({ sections }) => sections[term])),
      },
      ...levels.map(({ counts, sections, weights }, level) => ({
        [`occurrences at level ${level}`]: counts[term],
        [`sections at level ${level}`]: sections[term],
        [`tf.idf at level ${level}`]: weights[term],
        [`P at level ${level}`]: this.probability(term, level),
      })),
    );
  }

  private controls(name: string): Row {
    const { scoring } = this;
    const { kept, meanArity, synonyms } = this.usage;
    if (name === 'ontology')
      return { components: scoring.ontology?.components.length ?? null, 'value across components': scoring.apart };
    if (name === 'queries') {
      const merged = kept.map((query) => String(query.map((term) => synonyms.get(term) ?? term).sort()));
      const swapping = merged.filter((query) => merged.indexOf(query) !== merged.lastIndexOf(query));
      return { number: kept.length, 'mean arity': meanArity, 'number in which synonyms swap': swapping.length };
    }
    const pair = this.pair(name);
    return {
      ...(pair.relation.kind === 'near' && { distance: pair.relation.distance, diameter: pair.relation.diameter }),
      'by ontology': scoring.byOntology(pair),
      'with queries': scoring.byOntologyAndQueries(pair),
    };
  }

  private demand(name: string): Row {
    const { demand, occurrences } = this.usage;
    const term = this.term(name);
    const asked = demand.get(term);
    if (!asked) {
      const ratios = [...demand.values()].map(({ ratio }) => ratio);
      const [low, high] = [Math.min(...ratios), Math.max(...ratios)];
      return {
        'in queries': occurrences,
        'divisor of the scale': 2 * (high - low),
        'Q where R is 1': scale(1, low, high),
      };
    }
    const { levels } = this.scoring.weights;
    const { counts, total } = levels[levels.length - 1];
    return {
      'in queries': asked.count,
      'share of queries': asked.count / occurrences,
      'in document': counts[term],
      'share of document': counts[term] / total,
      R: asked.ratio,
      Q: asked.weight,
    };
  }

  /** The paper ranks a pair of synonyms last, at 0. */
  private pairValue(name: string): number {
    const pair = this.pair(name);
    return this.scoring.areSynonyms(pair) ? 0 : this.scoring.byOntologyAndQueries(pair);
  }

  private bayes(name: string): Record<string, number> {
    const [pair, given] = name.split(' given ');
    const context = this.term(given);
    const weight = this.carried(queryWeight(this.usage, context), 2);
    const prior = this.carried(weight * this.carried(this.scoring.weights.mean, 3), 3);
    const factor = this.byHand ? prior / this.probability(context) : this.scoring.contextFactor(context);
    return {
      Q: weight,
      'Q × mean': prior,
      'P(pair)': this.pairValue(pair),
      'P(term)': this.probability(context),
      score: factor * this.pairValue(pair),
    };
  }

  private count(term: number): number {
    const { titles, paragraphs } = this.scoring.tree;
    return [...titles, ...paragraphs].flatMap(({ sentences }) => sentences.flat()).filter((other) => other === term)
      .length;
  }

  /** The pair rankings are over the paper's own list of pairs, which is that of 4.6. */
  private assessment(name: string): Row {
    const { expertPairs, printed } = this.example;
    const experts = { terms: new Set(expertPairs.flat()), pairs: new Set(expertPairs.map((pair) => pair.join(' – '))) };
    const ofTerms = (value: (term: number) => number): [string, number][] =>
      this.scoring.tree.terms.map(({ lemma }, term) => [lemma, value(term)]);
    const ofPairs = (value: (row: string, pair: string) => number): [string, number][] =>
      printed
        .filter(({ section }) => section === '4.6')
        .map(({ row }) => [row.split(' given ')[0], value(row, row.split(' given ')[0])]);
    switch (name) {
      case 'whole corpus':
        return {};
      case 'experts':
        return { terms: experts.terms.size, pairs: experts.pairs.size };
      case 'ranking by count':
        return ranking(
          ofTerms((term) => this.count(term)),
          experts.terms,
          GROUPS_SELECTED.count,
        );
      case 'ranking by tf.idf':
        return ranking(
          ofTerms((term) => this.probability(term)),
          experts.terms,
          GROUPS_SELECTED.other,
        );
      case 'ranking by ontology and queries':
        return ranking(
          ofPairs((_, pair) => this.pairValue(pair)),
          experts.pairs,
          GROUPS_SELECTED.other,
        );
      case 'ranking by Bayes':
        return ranking(
          ofPairs((row) => this.bayes(row).score),
          experts.pairs,
          GROUPS_SELECTED.other,
        );
      default:
        return { count: this.count(this.term(name)) };
    }
  }
}

/** The paper's rate, (correct / selected) × (selected / expected), is recall. */
function ranking(items: readonly [string, number][], expected: ReadonlySet<string>, groupsSelected: number): Row {
  const groups = [...new Set(items.map(([, value]) => rounded(value, 8)))].sort((a, b) => b - a);
  const selected = new Set(
    items.filter(([, value]) => rounded(value, 8) >= groups[groupsSelected - 1]).map(([item]) => item),
  );
  const correct = [...selected].filter((item) => expected.has(item)).length;
  return {
    ...Object.fromEntries(groups.map((value, i) => [`group ${i + 1}`, value])),
    selected: selected.size,
    correct,
    'rate %': (100 * correct) / expected.size,
  };
}
