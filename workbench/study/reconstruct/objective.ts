import { lowestBit } from './clique-counter.ts';
import { type Draft, NONE } from './draft.ts';
import { classSection, completionSection, marginSection, rowSection } from './fact-sections.ts';
import { SHIFT, SIDE } from './lists.ts';
import type { Section } from './section.ts';
import type { Stage } from './stages.ts';
import { isRelative, tableSection } from './table-sections.ts';

/** The weighted sum of a draft's gaps from the thesis. It measures only the sections that a move can change. */
export class Objective {
  private readonly margins: Section;
  /** The rows of each question, then each one's completion, then the named classes. A set of them is a word of bits. */
  private readonly named: readonly Section[];
  private readonly rowBits: number;
  private readonly bitsOfName: Int32Array;
  private readonly cliques: readonly Section[];
  private readonly components: readonly Section[];
  private readonly relativeLevels: number;
  private readonly weighedLevels: number;
  private readonly facts: readonly Section[];
  private readonly sections: readonly Section[];
  private readonly tried: Section[];
  private triedCount = 0;
  /** The most that the sections not yet measured are expected to win back. */
  private readonly largestRecovery: number;
  private cost = 0;

  constructor(
    private readonly draft: Draft,
    private readonly stage: Stage,
  ) {
    const { questions, classes, named, thresholds } = draft.targets;
    const { weights } = stage;
    const bitsOf = <Item>(items: readonly Item[], test: (item: Item, place: number) => boolean): number =>
      items.reduce((bits, item, place) => (test(item, place) ? bits | (1 << place) : bits), 0);
    this.margins = marginSection(draft, weights);
    this.named = [
      ...questions.map((_, question) => rowSection(draft, question, weights)),
      ...questions.map((_, question) => completionSection(draft, question, weights)),
      ...classes.map((members) => classSection(draft, members, weights)),
    ];
    this.rowBits = (1 << questions.length) - 1;
    const asked = questions.map(({ initial, added }) => [...initial, ...(added ?? [])]);
    this.bitsOfName = Int32Array.from(named, (_, name) =>
      bitsOf([...asked, ...asked, ...classes], (names) => names.includes(name)),
    );
    const levelWeights = thresholds.map((threshold) => (threshold > stage.highest ? weights.settled : weights.fresh));
    this.cliques = levelWeights.map((weight, level) => tableSection(draft, 'cliques', level, weight));
    this.components = levelWeights.map((weight, level) => tableSection(draft, 'components', level, weight));
    this.relativeLevels = bitsOf(thresholds, (_, level) => isRelative(thresholds, level));
    this.weighedLevels = bitsOf(levelWeights, (weight) => weight > 0);
    this.facts = [this.margins, ...this.named];
    this.sections = [...this.facts, ...this.cliques, ...this.components];
    this.tried = [...this.sections];
    this.largestRecovery = weights.settled + 3;
    this.sumCosts();
  }

  isMet(): boolean {
    return this.cost === 0;
  }

  /** Keeps the draft's pending move if it adds less than `allowance` to the cost, and undoes it otherwise. */
  decide(allowance: number): void {
    this.triedCount = 0;
    if (this.isWithin(allowance)) {
      for (let trial = 0; trial < this.triedCount; trial++) this.tried[trial].keep();
      this.sumCosts();
      this.draft.keep();
    } else this.draft.undo();
  }

  reweigh(): void {
    for (const section of this.sections) section.reweigh(this.stage.gain, this.stage.decay);
    this.sumCosts();
  }

  /** The gaps in everything but the tables of classes, unweighted. */
  factGaps(): number {
    return this.facts.reduce((sum, section) => sum + section.totalGap(), 0);
  }

  unmetFacts(): string[] {
    return [...new Set(this.facts.flatMap((section) => section.unmet()))];
  }

  private sumCosts(): void {
    let sum = 0;
    for (let place = 0; place < this.sections.length; place++) sum += this.sections[place].cost;
    this.cost = sum;
  }

  private riseOf(section: Section): number {
    this.tried[this.triedCount++] = section;
    return section.rise();
  }

  /** Measures the cheap sections first, and gives up as soon as the rest are unlikely to make good the loss. */
  private isWithin(allowance: number): boolean {
    const { graphs } = this.draft;
    const { named, cliques, components, largestRecovery } = this;
    const moved = this.bitsOfMove();
    let rise = this.riseOf(this.margins);
    for (let open = moved & this.rowBits; open !== 0; open &= open - 1) rise += this.riseOf(named[lowestBit(open)]);
    if (rise > allowance + Math.min(largestRecovery, this.cost) || !graphs.collectChanges()) return false;
    for (let open = (moved | this.bitsOfChanges()) & ~this.rowBits; open !== 0; open &= open - 1) {
      rise += this.riseOf(named[lowestBit(open)]);
    }
    const changed = graphs.changedLevels & this.weighedLevels;
    const concerned = changed | ((changed >> 1) & this.relativeLevels);
    let unmeasured = 0;
    for (let open = concerned; open !== 0; open &= open - 1) {
      unmeasured += cliques[lowestBit(open)].cost + components[lowestBit(open)].cost;
    }
    for (let pass = 0; pass < 2; pass++) {
      for (let level = 31 - Math.clz32(concerned); level >= 0; level--) {
        if (((concerned >> level) & 1) === 0) continue;
        if (rise > allowance + Math.min(largestRecovery, unmeasured / 2)) return false;
        if ((changed >> level) & 1) {
          if (pass === 0) graphs.recountCliques(level);
          else graphs.recountComponents(level);
        }
        const section = (pass === 0 ? cliques : components)[level];
        unmeasured -= section.cost;
        rise += this.riseOf(section);
      }
    }
    return rise < allowance;
  }

  private bitsOfMove(): number {
    const { matrix, names, rows } = this.draft;
    let bits = names.first === NONE ? 0 : this.bitsOfKeyword(names.first) | this.bitsOfKeyword(names.second);
    for (let question = 0; question < rows.length; question++) if (rows[question].first !== NONE) bits |= 1 << question;
    for (let flip = 0; flip < matrix.flipCount; flip++) {
      bits |= this.bitsOfKeyword(matrix.flips[flip] >> SHIFT);
      const document = matrix.flips[flip] & (SIDE - 1);
      for (let question = 0; question < rows.length; question++) {
        if (rows[question].partOf[document] !== NONE) bits |= 1 << question;
      }
    }
    return bits;
  }

  private bitsOfChanges(): number {
    const { changedPairs, changeCount } = this.draft.graphs;
    let bits = 0;
    for (let change = 0; change < changeCount; change++) {
      bits |= this.bitsOfKeyword(changedPairs[change] >> SHIFT) | this.bitsOfKeyword(changedPairs[change] & (SIDE - 1));
    }
    return bits;
  }

  private bitsOfKeyword(keyword: number): number {
    const name = this.draft.names.partOf[keyword];
    return name === NONE ? 0 : this.bitsOfName[name];
  }
}
