/** Disjoint sets of the numbers below `size`, which start apart and are joined pair by pair. */
export class Partition {
  /** A number's parent or, for a root, minus the size of its set. */
  private readonly parents: Int32Array;

  constructor(size: number) {
    this.parents = new Int32Array(size).fill(-1);
  }

  rootOf(member: number): number {
    const { parents } = this;
    let root = member;
    while (parents[root] >= 0) root = parents[root];
    if (root !== member) parents[member] = root;
    return root;
  }

  sizeOf(member: number): number {
    return -this.parents[this.rootOf(member)];
  }

  /** Returns false if the two were together already. */
  join(first: number, second: number): boolean {
    const { parents } = this;
    const one = this.rootOf(first);
    const other = this.rootOf(second);
    if (one === other) return false;
    const larger = parents[one] <= parents[other] ? one : other;
    const smaller = one + other - larger;
    parents[larger] += parents[smaller];
    parents[smaller] = larger;
    return true;
  }

  /** The sets of two or more. */
  classes(): number[][] {
    const classes: number[][] = [];
    const classOfRoot = new Int32Array(this.parents.length).fill(-1);
    for (let member = 0; member < this.parents.length; member++) {
      if (this.parents[member] === -1) continue;
      const root = this.rootOf(member);
      if (classOfRoot[root] < 0) classOfRoot[root] = classes.push([]) - 1;
      classes[classOfRoot[root]].push(member);
    }
    return classes;
  }
}
