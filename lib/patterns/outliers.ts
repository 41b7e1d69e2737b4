import { getOrSet, increment, sumBy } from '../support/collections.ts';
import type { Siblings } from './lists.ts';
import { isKeyword } from './pattern.ts';

/**
 * The examples to learn from, so that the pattern explains at least the share `support` of them. Set aside first are
 * those that lack most of the paths that nearly all have, or have most of those that hardly any have.
 */
export function withoutOutliers(examples: readonly Siblings[], support: number): readonly Siblings[] {
  // Rounded first, since 0.7 * 10 is a little over 7.
  const needed = Math.max(1, Math.ceil(Number((support * examples.length).toFixed(6))));
  const spare = examples.length - needed;
  if (spare <= 0) return examples;
  const paths = new PathIndex();
  const owned = examples.map((siblings) => paths.of(siblings));
  const holders = new Map<Path, number>();
  for (const own of owned) for (const path of own) increment(holders, path);
  const isUsual = (path: Path) => holders.get(path)! >= needed;
  const isRare = (path: Path) => !path.isKeyword && !isUsual(path) && holders.get(path)! <= spare;
  const usual = sumBy(holders.keys(), (path) => Number(isUsual(path)));
  const oddness = owned.map((own) => usual + sumBy(own, (path) => Number(isRare(path)) - Number(isUsual(path))));
  const odd = [...examples.keys()].filter((index) => oddness[index] > 0).sort((a, b) => oddness[b] - oddness[a]);
  const aside = new Set(odd.slice(0, spare));
  return examples.filter((_, index) => !aside.has(index));
}

interface Path {
  isKeyword: boolean;
  below?: Map<string, Path>;
}

/** Paths of labels from the root, one object each. */
class PathIndex {
  private readonly root: Path = { isKeyword: false };

  of(siblings: Siblings, above = this.root, found = new Set<Path>()): Set<Path> {
    for (const { label, children } of siblings) {
      const path = getOrSet((above.below ??= new Map<string, Path>()), label, () => ({ isKeyword: isKeyword(label) }));
      found.add(path);
      this.of(children, path, found);
    }
    return found;
  }
}
