/** Learns the rules of one field: the best that fits, then others for the scopes in which it finds nothing. */
import type { PageNode } from '../../page/node.ts';
import { sameSpan, type Value } from '../../page/span.ts';
import { getOrSet, meanBy, sumBy, unique } from '../../support/collections.ts';
import { sample } from '../../support/random.ts';
import { conditionKey } from './conditions.ts';
import { partValues, ruleValues } from './extract.ts';
import { judge, type Judged, type Knowledge } from './judge.ts';
import { ancestorOf } from './page-view.ts';
import { Pool } from './pool.ts';
import type { FieldRule, NodeRule } from './rules.ts';
import { search, type Found, type SearchOptions } from './search.ts';
import { seedsOf, type Seed } from './seeds.ts';
import { shapeJudge } from './shape.ts';
import type { Mode, Site, Trial } from './task.ts';

const MOST_PARTS = 4;
const MOST_RULES = 8;
const MOST_CHECKS = 2;
const MOST_SEEDS = 8;
const LIKELIEST = { one: 10, several: 30 };
const MENU_ITEMS = 3;
const BONUS = { agreement: 0.15, constant: -0.12, constantInMenu: -0.4, spaceDelimiter: -0.1, all: -0.01 };
/** How often a rule from elsewhere on the page must agree with the first to stand in for it. */
const STAND_IN_AGREEMENT = 0.85;
/** A check scores at least this share of what the best rule does. */
const CHECK_SCORE = 0.8;

export function knowledgeOf(trials: Trial[], site: Site): Knowledge {
  const texts = trials.flatMap(({ wanted = [] }) => wanted.map(({ text }) => text));
  const commonness = meanBy(sample(texts, 30), (text) => site.commonness(text));
  return { site, judgeShape: shapeJudge(texts), commonness };
}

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

function priorOf({ judged, rule: { after, before, all } }: Found): number {
  const spaces = [after, before].filter((delimiter) => delimiter?.text === ' ').length;
  return judged.pool.seed.prior + BONUS.spaceDelimiter * spaces + (all ? BONUS.all : 0);
}

/** The sampled pages may all be of one brand; but a brand in a menu of brands, or a width of 12, is the template's. */
function constancyCost({ node, reading }: Seed): number {
  const isItem = (item: PageNode) =>
    ['a', 'li', 'option'].includes(item.name) &&
    item.parent!.elements.filter(({ name }) => name === item.name).length > MENU_ITEMS;
  const inMenu = [0, 1, 2].some((levels) => isItem(ancestorOf(node, levels)));
  return inMenu || reading.attribute ? BONUS.constantInMenu : BONUS.constant;
}

class PartLearner {
  private readonly judged: Judged[] = [];
  private readonly seeded = new Set<Trial>();
  private readonly outputs = new WeakMap<NodeRule, string[]>();
  private readonly options: SearchOptions;
  private firstRound: Found[] = [];

  constructor(
    private readonly trials: Trial[],
    private readonly knowledge: Knowledge,
    private readonly isExtra: boolean,
  ) {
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
          found[0] && unmet.find((trial) => !this.isRight(found[0].rule, trial) && !this.seeded.has(trial));
        if (missed) this.sow(missed);
        found = this.firstRound = this.ranked(missed ? this.searchAll(weights) : found);
      }
      const next = found.find(
        (option) => option.score > 0 && (!chain.length || this.canFollow(option, chain, weights)),
      );
      if (!next && unmet.length < 2) break;
      if (!next) continue;
      chain.push(next);
      const outputs = this.outputsOf(next.rule);
      weights = weights.map((weight, index) => (outputs[index] ? 0 : weight));
    }
    return chain.map(({ rule }) => this.withSeries(rule));
  }

  /** One labelled author stands for all of a book's authors, unless the labels show otherwise. */
  private withSeries(rule: NodeRule): NodeRule {
    if (rule.all || rule.run || rule.after || rule.before) return rule;
    const longer: NodeRule = { ...rule, series: true };
    const changed = this.trials.filter((_, index) => this.outputsOf(longer)[index] !== this.outputsOf(rule)[index]);
    return changed.length &&
      changed.every((trial) => !trial.rejected?.length && (!trial.wanted || this.isRight(longer, trial)))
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
      this.trials.every((trial) => !trial.wanted || this.isRight(rule, trial) || !this.isRight(best.rule, trial));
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
      const pool = new Pool(seed, this.trials, several ? LIKELIEST.several : LIKELIEST.one);
      const modes: Mode[] = several && !seed.reading.split ? ['one', 'all'] : ['one'];
      this.judged.push(...modes.map((mode) => judge(pool, mode, this.knowledge)));
    }
  }

  private searchAll(weights: number[]): Found[] {
    return this.judged
      .flatMap((judged) => search(judged, { ...this.options, weights }) ?? [])
      .sort((a, b) => b.score - a.score);
  }

  /** Adds what only a comparison shows: a good rule agrees with rules that read elsewhere, and its values vary. */
  private ranked(found: Found[]): Found[] {
    const merits = new Map(
      found.map((option) => {
        const { seed } = option.judged.pool;
        const independent = found.filter(({ judged }) => !sameSpan(judged.pool.seed.span, seed.span));
        const agreements = independent.map(({ rule }) => this.agreement(option.rule, rule, true));
        const agreement = (Math.max(0, ...agreements) + meanBy(agreements, (share) => share)) / 2;
        const varies = unique(this.outputsOf(option.rule).filter(Boolean)).length > 1;
        return [
          option,
          option.score + priorOf(option) + BONUS.agreement * agreement + (varies ? 0 : constancyCost(seed)),
        ];
      }),
    );
    return found.toSorted((a, b) => merits.get(b)! - merits.get(a)!);
  }

  /** A labelled value justifies any rule. Otherwise it must read the same place, or have proved itself equivalent. */
  private canFollow(option: Found, chain: Found[], weights: number[]): boolean {
    if (
      this.trials.some((trial, index) => weights[index] && trial.wanted?.length && this.isRight(option.rule, trial))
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
    return !!own && this.agreement(chain[0].rule, own.rule, false) >= STAND_IN_AGREEMENT;
  }

  private agreement(a: NodeRule, b: NodeRule, countGaps: boolean): number {
    const [ours, theirs] = [this.outputsOf(a), this.outputsOf(b)];
    const compared = [...ours.keys()].filter((index) =>
      countGaps ? ours[index] || theirs[index] : ours[index] && theirs[index],
    );
    return sumBy(compared, (index) => Number(ours[index] === theirs[index])) / Math.max(1, compared.length);
  }

  private isRight(rule: NodeRule, trial: Trial): boolean {
    const output = this.outputsOf(rule)[this.trials.indexOf(trial)];
    const texts = trial.wanted!.map(({ text }) => text);
    return output ? output.split('\n').every((text) => texts.includes(text)) : !texts.length;
  }

  /** By trial, the rule's values, a line each. */
  private outputsOf(rule: NodeRule): string[] {
    return getOrSet(this.outputs, rule, () =>
      this.trials.map((trial) =>
        ruleValues(rule, trial)
          .map(({ text }) => text)
          .join('\n'),
      ),
    );
  }
}
