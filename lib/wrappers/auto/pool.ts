/** The nodes that a seed's rules could match, and which of the seed's conditions each meets. */
import type { PageNode } from '../../page/node.ts';
import { getOrSet, maxBy } from '../../support/collections.ts';
import { isAttribute, testOf, type NodeTest } from './conditions.ts';
import { ancestorOf, isSolid, type PageView } from './page-view.ts';
import { conditionsOf, tellingOf } from './propose-conditions.ts';
import type { Condition } from './rules.ts';
import { rangeIn } from './scopes.ts';
import type { Seed } from './seeds.ts';
import type { Site, Trial } from './task.ts';

export interface Column {
  condition: Condition;
  /** By candidate, 1 if it meets the condition. */
  holds: Uint8Array;
}

/** Candidates are numbered trial by trial, and within a trial in the order in which a rule would try them. */
export class Pool {
  readonly nodes: PageNode[] = [];
  /** By candidate, the index of its trial. */
  readonly trialOf: number[] = [];
  /** By trial, its first candidate; and at the end, their number. */
  readonly starts: number[] = [0];
  /** By trial, whether it has kept all its candidates. */
  readonly isWhole: boolean[] = [];
  readonly columns: Column[];
  /** Every rule starts with one of these, which is why no node outside the pool can match. */
  readonly bases: Column[][];

  constructor(
    readonly seed: Seed,
    readonly trials: Trial[],
    /** How many of the likeliest candidates to keep where a scope has many. */
    likeliest: number,
    site: Site,
  ) {
    const conditions = conditionsOf(seed.node, seed.trial.view, seed.whole.slice(0, seed.range.start)).filter(
      ({ fact, is }) => !NEARBY_TEXTS.includes(fact) || !site.recurringValues.includes(is),
    );
    const bases = basesOf(conditions, seed);
    const thinned = thinner(conditions, likeliest);
    const byPage = new Map<PageView, PageNode[]>();
    trials.forEach((trial, index) => {
      const onPage = getOrSet(byPage, trial.view, () => meetingAny(bases, trial.view));
      const inScope = onPage.slice(...rangeIn(onPage, trial));
      const kept = trial.backwards ? inScope.slice(-MOST_BACKWARDS).reverse() : thinned(inScope, trial);
      this.isWhole.push(kept.length === inScope.length || trial.backwards);
      for (const node of kept) {
        this.nodes.push(node);
        this.trialOf.push(index);
      }
      this.starts.push(this.nodes.length);
    });
    this.columns = conditions.map((condition) => this.columnOf(condition));
    this.bases = bases.map((base) => base.map((condition) => this.columns[conditions.indexOf(condition)]));
  }

  columnOf(condition: Condition): Column {
    const { nodes, trials, trialOf } = this;
    const test = condition.up === 'any' ? insideTest(condition) : testOf(condition);
    const holds = new Uint8Array(nodes.length);
    const levels = condition.up === 'any' ? 1 : (condition.up ?? 0);
    let asked: PageNode | undefined;
    for (let index = 0; index < nodes.length; index++) {
      // Neighbours often share the ancestor that the condition is about.
      const subject = ancestorOf(nodes[index], levels);
      holds[index] = subject === asked ? holds[index - 1] : Number(test(nodes[index], trials[trialOf[index]].view));
      asked = subject;
    }
    return { condition, holds };
  }

  membersOf(trial: number): number[] {
    return Array.from(
      { length: this.starts[trial + 1] - this.starts[trial] },
      (_, index) => this.starts[trial] + index,
    );
  }
}

/** A heading is looked for among this many candidates before each record. */
const MOST_BACKWARDS = 400;
const NEARBY_TEXTS = ['label', 'nextText', 'opening', 'heading'];
const SCREENING_CONDITIONS = 10;
const UNLIKELY_KEPT = 10;
const TIED_FACTOR = 4;

/**
 * Of an unlabelled scope, keeps the candidates that meet most of the seed's best conditions,
 * and enough of the rest for a rule that is too general to lose by them.
 */
function thinner(conditions: Condition[], likeliest: number): (nodes: PageNode[], trial: Trial) => PageNode[] {
  const screen = conditions
    .filter(({ up, fact }) => up !== 'any' && fact !== 'heading')
    .map((condition) => ({
      test: testOf(condition),
      weight: tellingOf(condition),
      isPlace: condition.fact === 'depth',
    }))
    .sort((a, b) => Number(b.isPlace) - Number(a.isPlace) || b.weight - a.weight)
    .slice(0, SCREENING_CONDITIONS);
  return (nodes, { view, wanted, rejected }) => {
    if (wanted || rejected?.length || nodes.length <= likeliest + UNLIKELY_KEPT) return nodes;
    const scores = new Float32Array(nodes.length);
    for (const { test, weight } of screen) {
      for (let index = 0; index < nodes.length; index++) if (test(nodes[index], view)) scores[index] += weight;
    }
    const bar = scores.toSorted()[nodes.length - likeliest];
    // Where the screen cannot tell the best from the rest, all that tie stay, up to a point.
    const tied = scores.reduce((count, score) => count + Number(score === bar), 0);
    const tiedStride = Math.ceil(tied / (scores.some((score) => score > bar) ? likeliest : likeliest * TIED_FACTOR));
    const stride = Math.ceil(nodes.length / UNLIKELY_KEPT);
    let passed = 0;
    return nodes.filter(
      (_, index) =>
        scores[index] > bar || (scores[index] === bar && passed++ % tiedStride === 0) || index % stride === 0,
    );
  };
}

/** A test of all ancestors for nodes that come in order, which asks each ancestor once. */
function insideTest({ fact, is, not }: Condition): NodeTest {
  const test = testOf({ fact, is });
  const path: PageNode[] = [];
  const answers: boolean[] = [];
  const isWithin = (node: PageNode | null, view: PageView): boolean => {
    if (node?.type !== 'tag') return false;
    if (path[node.depth] !== node) {
      answers[node.depth] = isWithin(node.parent, view) || test(node, view);
      path[node.depth] = node;
    }
    return answers[node.depth];
  };
  return (node, view) => isWithin(node.parent, view) !== !!not;
}

function basesOf(conditions: Condition[], { reading }: Seed): Condition[][] {
  const find = (fact: Condition['fact'], up?: number) =>
    conditions.find((condition) => condition.fact === fact && condition.up === up);
  const names = conditions.filter(({ fact, up }) => !up && (fact === 'class' || isAttribute(fact)));
  const [tag, parent, label] = [find('tag')!, find('tag', 1), find('label')];
  const bases = [
    parent ? [tag, parent] : [tag],
    [tag, maxBy(names, tellingOf)],
    [tag, find('link')],
    [tag, label],
    // A run may start with text on one page and with a tag on the next.
    reading.run ? [parent, label] : [undefined],
    reading.run && find('previous')?.is ? [parent, find('previous')] : [undefined],
  ];
  return bases.filter((base): base is Condition[] => base.every(Boolean));
}

function meetingAny(bases: Condition[][], view: PageView): PageNode[] {
  const found = new Set<PageNode>();
  for (const [first, ...rest] of bases) {
    const tests = rest.map(testOf);
    const named = view.named(first.is);
    for (const node of first.up ? named.flatMap(({ children }) => children.filter(isSolid)) : named) {
      if (tests.every((test) => test(node, view))) found.add(node);
    }
  }
  return [...found].sort((a, b) => a.id - b.id);
}
