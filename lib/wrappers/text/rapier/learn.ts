/** RAPIER's bottom-up search: start with a rule for each value, and replace pairs of rules by their generalisations. */
import { getOrSet } from '../../../support/collections.ts';
import { sample } from '../../../support/random.ts';
import { cover } from '../../learning/covering.ts';
import type { Budget } from '../../method.ts';
import type { Corpus, Fragment } from '../corpus.ts';
import { allOf, passes, type Fragments, type Test } from '../fragments.ts';
import { examplesOf, leastSupport, type FieldTask } from '../task.ts';
import { generalisations, patternAt, sizeOf, widenings, wordsListed } from './generalise.ts';
import { LONGEST_CONTEXT, Matcher, spanOf, type Element, type Patterns, type RapierRule } from './rules.ts';

const PAIRS = 3;
const MOST_IDLE_STEPS = 2;
const SIZE_WEIGHT = 0.01;
/** A rule is good enough when (right − wrong) / (right + wrong) reaches this. */
const LEAST_ACCURACY = 0.8;
/** A rule with this many wrong matches to each right one is given up. */
const HOPELESS = 50;
const ALWAYS_TRIED = 200;
const SIDES = ['pre', 'post'] as const;

interface Candidate extends Patterns {
  parents: [Patterns, Patterns];
  /** How many elements of each parent's context it has generalised. */
  used: Record<'pre' | 'post', [number, number]>;
  right: Fragments;
  /** Found only for a candidate that is extended. */
  wrong: () => Fragments;
  rights: number;
  wrongs: number;
  cost: number;
}

function mostSpecific(corpus: Corpus, { from, to }: Fragment): Patterns {
  const run = (first: number, length: number, step: number) =>
    patternAt(
      corpus,
      Array.from({ length }, (_, index) => first + index * step),
    );
  return {
    pre: run(from - 1, LONGEST_CONTEXT, -1),
    filler: run(from, to - from, 1),
    post: run(to, LONGEST_CONTEXT, 1),
  };
}

const isAccurate = ({ rights, wrongs }: Candidate) => rights - wrongs >= LEAST_ACCURACY * (rights + wrongs);

const isTagged = (filler: Element[]) =>
  filler.some(({ constraints }) => constraints.some(([first]) => /^(?:pos|kind)=/.test(first)));

function once<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}

class Search {
  readonly matcher: Matcher;
  private readonly examples: { right: Fragments; wrong: Fragments };
  private readonly wrongByLength = new Map<number, Fragments>();
  /** The best of each order of coverage and kind of filler, so that narrow rules cannot crowd out broad ones that lack context yet. */
  private readonly beam = new Map<string, Candidate>();
  private best: Candidate | undefined;

  constructor(task: FieldTask) {
    this.matcher = new Matcher(task.corpus);
    this.examples = examplesOf(task);
  }

  /** The best accurate generalisation of any of the pairs: first of their fillers, then with ever more context. */
  generalise(pairs: [Patterns, Patterns][]): Candidate | undefined {
    this.beam.clear();
    this.best = undefined;
    for (const parents of pairs) this.offerFillers(parents);
    for (let reach = 1, idle = 0; reach <= LONGEST_CONTEXT && idle < MOST_IDLE_STEPS; reach++) {
      const leader = this.best;
      for (const side of SIDES)
        for (const candidate of [...this.beam.values()]) this.offerContexts(candidate, side, reach);
      idle = this.best === leader ? idle + 1 : 0;
    }
    return this.best;
  }

  /** Where the context alone keeps out wrong values, the filler need not be bound to the forms and lengths seen so far. */
  loosened({ pre, filler, post, rights, wrongs }: Candidate, longest: number): RapierRule {
    for (const wider of widenings(filler, longest)) {
      const test = allOf([this.matcher.side(pre, 'pre'), this.matcher.side(post, 'post'), this.matcher.filler(wider)]);
      if (this.examples.wrong.count(test, wrongs) > wrongs) continue;
      return { pre, filler: wider, post, right: this.examples.right.count(test), wrong: wrongs };
    }
    return { pre, filler, post, right: rights, wrong: wrongs };
  }

  private offerFillers(parents: [Patterns, Patterns]): void {
    for (const filler of generalisations(parents[0].filler, parents[1].filler, 'filler')) {
      const most = spanOf(filler);
      const wrong = () =>
        getOrSet(this.wrongByLength, most, () => this.examples.wrong.where((_, length) => (length > most ? 0 : -1)));
      const start = { pre: [], filler, post: [], parents, right: this.examples.right, wrong };
      this.offer({ ...start, used: { pre: [0, 0], post: [0, 0] } }, this.matcher.filler(filler));
    }
  }

  private offerContexts(candidate: Candidate, side: 'pre' | 'post', reach: number): void {
    if (!candidate.wrongs || candidate.rights <= (this.best?.rights ?? 0) / 2) return;
    const [a, b] = candidate.parents.map((parent) => parent[side]);
    const [usedA, usedB] = candidate.used[side];
    for (const used of [
      [reach, reach],
      [reach, reach - 1],
      [reach - 1, reach],
    ] as [number, number][]) {
      if (used[0] > a.length || used[1] > b.length || used[0] <= usedA || used[1] <= usedB) continue;
      for (const added of generalisations(a.slice(usedA, used[0]), b.slice(usedB, used[1]), 'context')) {
        const pattern: Element[] = [...candidate[side], ...added];
        if (!added.at(-1)?.constraints.length || spanOf(pattern) > 2 * LONGEST_CONTEXT) continue;
        this.offer(
          { ...candidate, [side]: pattern, used: { ...candidate.used, [side]: used } },
          this.matcher.side(pattern, side),
          candidate.wrongs,
        );
      }
    }
  }

  /** `draft` still has the matches of the rule that it extends by `test`, of which `before` were wrong. */
  private offer(draft: Omit<Candidate, 'rights' | 'wrongs' | 'cost'>, test: Test, before = Infinity): void {
    const right = draft.right.where(test);
    const rights = right.count();
    const burden = (SIZE_WEIGHT * (sizeOf(draft.pre) + sizeOf(draft.filler) + sizeOf(draft.post))) / rights;
    const listed = wordsListed(draft.filler);
    const order = `${Math.floor(Math.log2(rights))} ${listed ? 'words' : isTagged(draft.filler) ? 'tags' : 'forms'}`;
    // A filler that lists words would cover a value for each, whatever the truth.
    const evidence = Math.max(0, rights - listed);
    const bar = this.beam.get(order)?.cost ?? Infinity;
    const allowed = Math.min(
      before - 1,
      Math.max(rights * HOPELESS, ALWAYS_TRIED),
      (evidence + 1) * 2 ** (bar - burden) - evidence - 2,
    );
    if (!rights || allowed < 0) return;
    const wrongs = draft.wrong().count(test, allowed);
    if (wrongs > allowed) return;
    const cost = burden - Math.log2((evidence + 1) / (evidence + wrongs + 2));
    const candidate = { ...draft, right, wrong: once(() => draft.wrong().where(test)), rights, wrongs, cost };
    this.beam.set(order, candidate);
    if (isAccurate(candidate) && cost < (this.best?.cost ?? Infinity)) this.best = candidate;
  }
}

/** `pairs` is how many other values each seed is tried with. */
export function learnRapier(task: FieldTask, budget: Budget, pairs = PAIRS): RapierRule[] {
  const search = new Search(task);
  const learnt: RapierRule[] = [];
  const specific = (value: Fragment) => mostSpecific(task.corpus, value);
  const grow = (seed: Fragment, uncovered: readonly Fragment[]) => {
    const others = uncovered.length > pairs ? uncovered.slice(1) : task.values.filter((value) => value !== seed);
    const partners = [...sample(others, pairs, seed.from).map(specific), ...sample(learnt, 1, seed.from)];
    const own = specific(seed);
    const best =
      search.generalise(partners.map((partner) => [own, partner])) ??
      (leastSupport(task) === 1 ? search.generalise([[own, own]]) : undefined);
    if (!best) return null;
    const rule = search.loosened(best, task.longest);
    const test = search.matcher.rule(rule);
    learnt.push(rule);
    return { rule, covers: (value: Fragment) => passes(test, value) };
  };
  return withoutSubsumed(cover(task.values, grow, budget, `RAPIER: rules for ${task.field}`), task, search.matcher);
}

/** Drops each rule whose values one later, more general rule covers too. */
function withoutSubsumed(rules: RapierRule[], { values }: FieldTask, matcher: Matcher): RapierRule[] {
  const tests = rules.map((rule) => matcher.rule(rule));
  return rules
    .filter((rule, index) => {
      const covered = values.filter((value) => passes(tests[index], value));
      return !tests.some(
        (test, later) =>
          later > index && rules[later].wrong <= rule.wrong && covered.every((value) => passes(test, value)),
      );
    })
    .sort((a, b) => b.right - a.right);
}
