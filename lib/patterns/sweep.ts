import { placesBetween, type Matcher, type Places } from './match.ts';
import type { Pattern, PatternNode } from './pattern.ts';
import { distinct, type Shape } from './tree.ts';

/** For each example, the vertices of which any one will do. */
export type Candidates = readonly (readonly Shape[])[];

/** One node replaces the current node for good. Several, or none, are put back to be visited in their turn. */
type Visit = (node: PatternNode, previous?: PatternNode, next?: PatternNode) => Pattern;

/**
 * Walks along a run of pattern nodes, and knows at each where it can start and end among the children of every
 * candidate parent while all the other nodes still match.
 */
export class Sweep {
  private readonly parents: Shape[];
  /** For each example, indices into `parents`. */
  private readonly examples: number[][];
  private from: Places[] = [];
  private to: Places[] = [];

  constructor(
    private readonly matcher: Matcher,
    candidates: Candidates,
  ) {
    const examples = distinct(candidates);
    this.parents = [...new Set(examples.flat())];
    const indices = new Map(this.parents.map((parent, index) => [parent, index]));
    this.examples = examples.map((shapes) => [...new Set(shapes)].map((shape) => indices.get(shape)!));
  }

  map(pattern: Pattern, visit: Visit): Pattern {
    const done: PatternNode[] = [];
    const pending: { node: PatternNode; to: Places[] }[] = [];
    const putBack = (nodes: Pattern, end: Places[]) => {
      for (let index = nodes.length - 1, to = end; index >= 0; index--) {
        pending.push({ node: nodes[index], to });
        if (index) to = this.cross(nodes[index], to, -1);
      }
    };
    this.from = this.parents.map(() => [0]);
    putBack(
      pattern,
      this.parents.map(({ children }) => [children.length]),
    );
    for (let current; (current = pending.pop());) {
      this.to = current.to;
      const nodes = visit(current.node, done.at(-1), pending.at(-1)?.node);
      if (nodes.length !== 1) {
        putBack(nodes, current.to);
        continue;
      }
      done.push(nodes[0]);
      if (pending.length) this.from = this.cross(nodes[0], this.from, 1);
    }
    return done;
  }

  /** Whether every example would still match without the current node. */
  canSkip(): boolean {
    return this.examples.every((parents) => parents.some((at) => placesBetween(this.from[at], this.to[at], 0).length));
  }

  /** The vertices that an edge could match in place of the current node. */
  fitting(node: PatternNode): Candidates {
    return this.collect((children, from, to) =>
      placesBetween(from, to, 1)
        .map((place) => children[place])
        .filter((child) => this.matcher.fits(node, child)),
    );
  }

  /** The vertices that a variable could absorb in place of the current node. */
  spanned(): Candidates {
    return this.collect((children, from, to) => (from.length && to.length ? children.slice(from[0], to[0]) : []));
  }

  private collect(pick: (children: readonly Shape[], from: Places, to: Places) => readonly Shape[]): Candidates {
    const picked = this.parents.map(({ children }, at) => pick(children, this.from[at], this.to[at]));
    return this.examples.map((parents) =>
      parents.length > 1 ? parents.flatMap((at) => picked[at]) : picked[parents[0]],
    );
  }

  private cross(node: PatternNode, places: Places[], direction: 1 | -1): Places[] {
    return this.parents.map(({ children }, at) => this.matcher.cross(node, children, places[at], direction));
  }
}
