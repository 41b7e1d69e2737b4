/**
 * Specialises a pattern until no step is left that keeps every example in its language.
 *
 * Variables are independent, so a node can be refined alone once we know, for each example, every vertex that the
 * rest of the pattern lets it stand for. A step that fails once fails for good, as the pattern only gets more
 * specific; so one sweep along each run of siblings is enough for each kind of step.
 */
import { getOrSet, maxBy, unique } from '../support/collections.ts';
import { Matcher } from './match.ts';
import { CONTRACTIBLE, edge, isVariable, variable, WILDCARD } from './pattern.ts';
import type { Pattern, PatternNode } from './pattern.ts';
import { Sweep, type Candidates } from './sweep.ts';
import { distinct, type Shape } from './tree.ts';

const ANY_SUBTREE = edge(WILDCARD, [CONTRACTIBLE]);

export class Refiner {
  private readonly matcher = new Matcher();
  private readonly settled = new Map<PatternNode, boolean>();

  /** `seed` gives an edge that matches all the shapes, as a head start. */
  constructor(private readonly seed: (shapes: Shape[]) => PatternNode) {}

  /** `parents` has, for each example, the vertices that the pattern may hang from. It must match below one of them. */
  refine(pattern: Pattern, parents: Candidates): Pattern {
    if (pattern.every((node) => this.isSettled(node))) return pattern;
    const sweep = new Sweep(this.matcher, parents);
    const grown = this.grow(pattern.flatMap(flanked), sweep);
    if (!grown.some(isVariable)) return grown;
    const hardened = grown.some(({ kind }) => kind === 'variable')
      ? sweep.map(grown, (node) => (node.kind === 'variable' ? this.harden(node, sweep) : [node]))
      : grown;
    const closed = sweep.map(hardened, (node) => (node.kind === 'contractible' && sweep.canSkip() ? [] : [node]));
    return this.deepen(gathered(closed), sweep);
  }

  /** Refines what is there, and splits contractible variables in parallel around whatever all examples have. */
  private grow(pattern: Pattern, sweep: Sweep): Pattern {
    const added = new Set<PatternNode>();
    return sweep.map(pattern, (node, previous, next) => {
      if (added.has(node) || node.kind === 'list') return [node];
      if (node.kind === 'edge') return [this.refineEdge(node, sweep)];
      if (node.kind === 'variable') return [this.refineVariable(node, sweep.spanned())];
      // What grew beside a list would be taken from its items.
      if (previous?.kind === 'list' || next?.kind === 'list') return [node];
      const spanned = sweep.spanned();
      if (spanned.some((shapes) => !shapes.length)) return [node];
      const seed = this.seed(mostAlike(spanned));
      const fitting = spanned.map((shapes) => shapes.filter((shape) => this.matcher.fits(seed, shape)));
      const grown = this.refineBelow(seed, fitting);
      added.add(grown);
      return [CONTRACTIBLE, grown, CONTRACTIBLE];
    });
  }

  private refineEdge(node: PatternNode, sweep: Sweep): PatternNode {
    return this.isSettled(node) ? node : this.refineBelow(node, sweep.fitting(node));
  }

  private refineBelow(node: PatternNode, candidates: Candidates): PatternNode {
    const label = node.label === WILDCARD ? (commonLabels(candidates)[0] ?? WILDCARD) : node.label;
    const parents =
      label === node.label ? candidates : candidates.map((shapes) => shapes.filter((shape) => shape.label === label));
    const children = this.refine(node.children, parents);
    const same = label === node.label && children.length === node.children.length;
    return same && children.every((child, index) => child === node.children[index])
      ? node
      : { ...node, label, children };
  }

  /** Refines what hangs from a variable, then splits the variable in series if that always hangs two steps down. */
  private refineVariable(node: PatternNode, spanned: Candidates): PatternNode {
    const ports = distinct(spanned).map(withDescendants);
    const canHang = (children: Pattern) => {
      const candidate = variable(children);
      return spanned.every((shapes) => shapes.some((shape) => this.matcher.fits(candidate, shape)));
    };
    let children = this.refine(node.children, ports);
    const other = otherStart(children);
    if (other && canHang(other)) children = this.refine(other, ports);
    const inSeries = [variable(children)];
    return variable(children.length && canHang(inSeries) ? this.refine(inSeries, ports) : children);
  }

  /** Replaces a variable by an edge. The contractible variables beside it are already there. */
  private harden(node: PatternNode, sweep: Sweep): Pattern {
    const hardened = edge(WILDCARD, node.children);
    const candidates = sweep.fitting(hardened);
    return [candidates.every((shapes) => shapes.length) ? this.refineBelow(hardened, candidates) : node];
  }

  /**
   * Between variables, a wildcard above a lone variable says only "somewhere further down", as a variable in its
   * place would. Written that way it can be refined at any depth.
   */
  private deepen(pattern: Pattern, sweep: Sweep): Pattern {
    const isLoose = (node: PatternNode, index: number) =>
      node.label === WILDCARD &&
      node.children.length === 1 &&
      node.children[0].kind === 'variable' &&
      [pattern[index - 1], pattern[index + 1]].every((neighbour) => neighbour && isVariable(neighbour));
    const loose = new Set(pattern.filter(isLoose));
    if (!loose.size) return pattern;
    const loosened = pattern.map((node) => (loose.has(node) ? variable(node.children) : node));
    const fresh = new Set(loosened.filter((node, index) => node !== pattern[index]));
    return gathered(
      sweep.map(loosened, (node) => [fresh.has(node) ? this.refineVariable(node, sweep.spanned()) : node]),
    );
  }

  /** Whether nothing in the node is open to refining. A list's item is refined when the list is made. */
  private isSettled(node: PatternNode): boolean {
    if (node.kind === 'list') return true;
    if (isVariable(node) || node.label === WILDCARD) return false;
    return getOrSet(this.settled, node, () => node.children.every((child) => this.isSettled(child)));
  }
}

/** The same language, with the siblings that a variable may absorb written out as contractible variables. */
function flanked(node: PatternNode): Pattern {
  return node.kind === 'variable' ? [CONTRACTIBLE, node.children.length ? node : ANY_SUBTREE, CONTRACTIBLE] : [node];
}

/**
 * Below a variable, a wildcard among contractible variables says less than it seems to, so refining may have stopped
 * early. Every tree has a vertex whose first and last children are leaves, but not one with an only child; and
 * a wildcard between two says no more than a variable would.
 */
function otherStart(children: Pattern): Pattern | undefined {
  const solid = children.filter(({ kind }) => kind !== 'contractible');
  if (children.length === 1 || solid.length !== 1 || solid[0].label !== WILDCARD) return undefined;
  if (!solid[0].children.length) return [ANY_SUBTREE];
  return children.length === 3 ? [variable(solid[0].children)] : undefined;
}

const isAnySubtree = ({ label, children }: PatternNode) =>
  label === WILDCARD && children.length === 1 && children[0].kind === 'contractible';

/** The reverse of `flanked`: "n subtrees and any more" becomes n variables. */
function gathered(pattern: Pattern): Pattern {
  const isOpen = (node: PatternNode) => isVariable(node) || isAnySubtree(node);
  const result: PatternNode[] = [];
  for (let start = 0, end = 1; start < pattern.length; start = end++) {
    while (isOpen(pattern[start]) && end < pattern.length && isOpen(pattern[end])) end++;
    const run = pattern.slice(start, end);
    const solid = run.filter(({ kind }) => kind !== 'contractible');
    if (!run.some(isVariable)) for (const node of run) result.push(node);
    else if (!solid.length) result.push(CONTRACTIBLE);
    else for (const node of solid) result.push(node.kind === 'edge' ? variable() : node);
  }
  return result;
}

function commonLabels(candidates: Candidates): string[] {
  let common = unique(candidates[0].map(({ label }) => label));
  for (const shapes of candidates) {
    if (!common.length) break;
    const labels = new Set(shapes.map(({ label }) => label));
    common = common.filter((label) => labels.has(label));
  }
  return common;
}

/** A shape of each example: its largest with a label that all have, or failing that its largest. */
function mostAlike(candidates: Candidates): Shape[] {
  const [label] = commonLabels(candidates);
  return candidates.map((shapes) => maxBy(shapes, (shape) => (!label || shape.label === label ? shape.size : 0))!);
}

function withDescendants(shapes: readonly Shape[]): Shape[] {
  const all = new Set(shapes);
  for (const shape of all) for (const child of shape.children) all.add(child);
  return [...all];
}
