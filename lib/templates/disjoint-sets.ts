import { groupBy } from '../support/collections.ts';

/** Union-find over the numbers below `size`. */
export class DisjointSets {
  private readonly parents: Int32Array;

  constructor(size: number) {
    this.parents = Int32Array.from({ length: size }, (_, item) => item);
  }

  rootOf(item: number): number {
    const { parents } = this;
    while (parents[item] !== item) item = parents[item] = parents[parents[item]];
    return item;
  }

  join(items: ArrayLike<number>): void {
    for (let index = 1; index < items.length; index++) this.parents[this.rootOf(items[index])] = this.rootOf(items[0]);
  }

  /** In the order of their first items. */
  sets(): number[][] {
    return [...groupBy(this.parents.keys(), (item) => this.rootOf(item)).values()];
  }
}
