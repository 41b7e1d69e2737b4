/** Learns the rules of one field: the best that fits, then others for the scopes in which it finds nothing. */
import { sameSpan, type Value } from '../../page/span.ts';
import { meanBy, unique } from '../../support/collections.ts';

import { conditionKey } from './conditions.ts';
import { partValues } from './extract.ts';
import { judge, knowledgeOf, type Judged, type Knowledge } from './judge.ts';
import { Pool } from './pool.ts';
import { Outputs, ranked } from './rank.ts';
import type { FieldRule, NodeRule } from './rules.ts';
import { search, type Found, type SearchOptions } from './search.ts';
import { seedsOf, type Seed } from './seeds.ts';

import type { Mode, Site, Trial } from './task.ts';

const MOST_PARTS = 4;
const MOST_RULES = 8;
const MOST_CHECKS = 2;
const MOST_SEEDS = 6;
const LIKELIEST = { one: 10, several: 30 };
/** How often a rule from elsewhere on the page must agree with the first to stand in for it. */
const STAND_IN_AGREEMENT = 0.85;
/** A check scores at least this share of what the best rule does. */
const CHECK_SCORE = 0.8;

export function learnField(trials: Trial[], site: Site): Pick<FieldRule, 'parts' | 'checks'> {
  const parts: NodeRule[][] = [];
  let checks: NodeRule[] = [];
  for (let open = trials; parts.length < MOST_PARTS && open.some(({ wanted }) => wanted?.length);) {
    const learner = new PartLearner(open, knowledgeOf(open, site), parts.length > 0);
    const part = learner.learn();
    if (!part.length) break;
    checks = parts.length ? [] : learner.checks();
    parts.push(part);
    // A further part is for the further values of scopes that have several.
    open = open.map((trial) =>
      trial.wanted ? { ...trial, wanted: without(trial.wanted, partValues(part, trial)) } : trial,
    );
    if (trials.every(({ wanted = [] }) => wanted.length < 2)) break;
  }
  return checks.length ? { parts, checks } : { parts };
}

/** Takes away one wanted value for each found one of the same text. */
function without(wanted: Value[], found: Value[]): Value[] {
  const left = [...wanted];
  for (const value of found) {
    const exact = left.findIndex((other) => sameSpan(other, value));
    const index = exact >= 0 ? exact : left.findIndex(({ text }) => text === value.text);
    if (index >= 0) left.splice(index, 1);
  }
  return left;
}

class PartLearner {
  private readonly judged: Judged[] = [];
  private readonly seeded = new Set<Trial>();
  private readonly outputs: Outputs;
  private readonly options: SearchOptions;
  private firstRound: Found[] = [];

  constructor(
    private readonly trials: Trial[],
    private readonly knowledge: Knowledge,
    private readonly isExtra: boolean,
  ) {
    this.outputs = new Outputs(trials);
    const labelled = trials.filter(({ wanted }) => wanted);
    const usual = Math.max(
      1,
      meanBy(labelled, ({ wanted }) => wanted!.length),
    );
    this.options = {
      weights: trials.map(({ wanted }) =>
        wanted ? 1 / Math.sqrt(labelled.length) : 1 / (trials.length - labelled.length),
      ),
      expected: trials.map(({ wanted }) => (wanted ? wanted.length || 1 : usual)),
    };
  }

  learn(): NodeRule[] {
    const chain: Found[] = [];
    let { weights } = this.options;
    for (let round = 0; round < MOST_RULES && weights.some(Boolean); round++) {
      const unmet = this.trials.filter(
        (trial, index) => weights[index] && trial.wanted?.length && !this.seeded.has(trial),
      );
      if (unmet.length) this.sow(unmet[0]);
      let found = this.searchAll(weights);
      if (!chain.length) {
        // The first page may be the odd one out.
        const missed =
          found[0] && unmet.find((trial) => !this.outputs.isRight(found[0].rule, trial) && !this.seeded.has(trial));
        if (missed) this.sow(missed);
        found = this.firstRound = ranked(missed ? this.searchAll(weights) : found, this.outputs);
      }
      const next = found.find(
        (option) => option.score > 0 && (!chain.length || this.canFollow(option, chain, weights)),
      );
      if (!next && unmet.length < 2) break;
      if (!next) continue;
      chain.push(next);
      const outputs = this.outputs.of(next.rule);
      weights = weights.map((weight, index) => (outputs[index] ? 0 : weight));
    }
    return chain.map(({ rule }) => this.withSeries(rule));
  }

  /** One labelled author stands for all of a book's authors, unless the labels show otherwise. */
  private withSeries(rule: NodeRule): NodeRule {
    if (rule.all || rule.run || rule.after || rule.before) return rule;
    const longer: NodeRule = { ...rule, series: true };
    const changed = this.trials.filter((_, index) => this.outputs.of(longer)[index] !== this.outputs.of(rule)[index]);
    return changed.length &&
      changed.every((trial) => !trial.rejected?.length && (!trial.wanted || this.outputs.isRight(longer, trial)))
      ? longer
      : rule;
  }

  /** Rules that fit the labels as the best does, by other means. */
  checks(): NodeRule[] {
    const [best, ...others] = this.firstRound;
    if (!best) return [];
    const own = best.rule.where.filter(({ fact }) => fact !== 'tag');
    const rival = own.length
      ? search(best.judged, { ...this.options, banned: new Set(own.map(conditionKey)) })
      : undefined;
    const elsewhere = others.filter(({ judged }) => !sameSpan(judged.pool.seed.span, best.judged.pool.seed.span));
    const fits = ({ rule }: Found) =>
      this.trials.every(
        (trial) => !trial.wanted || this.outputs.isRight(rule, trial) || !this.outputs.isRight(best.rule, trial),
      );
    return [...elsewhere.slice(0, 1), ...(rival ? [rival] : []), ...elsewhere.slice(1)]
      .filter((found) => found.score >= CHECK_SCORE * best.score && fits(found))
      .slice(0, MOST_CHECKS)
      .map(({ rule }) => rule);
  }

  private sow(trial: Trial): void {
    this.seeded.add(trial);
    const wanted = trial.wanted!;
    const several = this.trials.some(({ wanted = [] }) => wanted.length > 1);
    const values = unique([wanted[0], wanted.at(-1)!]);
    const bestSeeds = (value: Value): Seed[] =>
      seedsOf(trial, value)
        .sort((a, b) => b.prior - a.prior)
        .slice(0, MOST_SEEDS / values.length);
    for (const seed of values.flatMap(bestSeeds)) {
      const pool = new Pool(seed, this.trials, several ? LIKELIEST.several : LIKELIEST.one, this.knowledge.site);
      const modes: Mode[] = several && !seed.reading.split ? ['one', 'all'] : ['one'];
      this.judged.push(...modes.map((mode) => judge(pool, mode, this.knowledge)));
    }
  }

  private searchAll(weights: number[]): Found[] {
    return this.judged
      .flatMap((judged) => search(judged, { ...this.options, weights }) ?? [])
      .sort((a, b) => b.score - a.score);
  }

  /** A labelled value justifies any rule. Otherwise it must read the same place, or have proved itself equivalent. */
  private canFollow(option: Found, chain: Found[], weights: number[]): boolean {
    if (
      this.trials.some(
        (trial, index) => weights[index] && trial.wanted?.length && this.outputs.isRight(option.rule, trial),
      )
    ) {
      return true;
    }
    if (this.isExtra) return false;
    const { seed } = option.judged.pool;
    if (
      chain.some(({ judged }) => judged.pool.seed.trial === seed.trial && sameSpan(judged.pool.seed.span, seed.span))
    ) {
      return true;
    }
    const own = this.firstRound.find(({ judged }) => judged === option.judged);
    return !!own && this.outputs.agreement(chain[0].rule, own.rule, false) >= STAND_IN_AGREEMENT;
  }
}
