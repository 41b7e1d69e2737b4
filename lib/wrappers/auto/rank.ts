/** Compares the best rules of different seeds by what they find. */
import type { PageNode } from '../../page/node.ts';
import { sameSpan } from '../../page/span.ts';
import { getOrSet, meanBy, sumBy, unique } from '../../support/collections.ts';
import { ruleValues } from './extract.ts';
import { ancestorOf } from './page-view.ts';
import type { NodeRule } from './rules.ts';
import type { Found } from './search.ts';
import type { Seed } from './seeds.ts';
import type { Trial } from './task.ts';

const BONUS = { agreement: 0.15, constant: -0.12, constantInMenu: -0.4, spaceDelimiter: -0.1, all: -0.01 };
const MENU_ITEMS = 3;

/** What rules find in the trials. */
export class Outputs {
  private readonly outputs = new Map<NodeRule, string[]>();

  constructor(private readonly trials: Trial[]) {}

  /** The share of trials in which two rules find the same: of those where either finds something, or both do. */
  agreement(a: NodeRule, b: NodeRule, countGaps: boolean): number {
    const [ours, theirs] = [this.of(a), this.of(b)];
    const compared = [...ours.keys()].filter((index) =>
      countGaps ? ours[index] || theirs[index] : ours[index] && theirs[index],
    );
    return sumBy(compared, (index) => Number(ours[index] === theirs[index])) / Math.max(1, compared.length);
  }

  isRight(rule: NodeRule, trial: Trial): boolean {
    const output = this.of(rule)[this.trials.indexOf(trial)];
    const texts = trial.wanted!.map(({ text }) => text);
    return output ? output.split('\n').every((text) => texts.includes(text)) : !texts.length;
  }

  /** By trial, the rule's values, a line each. */
  of(rule: NodeRule): string[] {
    return getOrSet(this.outputs, rule, () =>
      this.trials.map((trial) =>
        ruleValues(rule, trial)
          .map(({ text }) => text)
          .join('\n'),
      ),
    );
  }
}

/** Adds what only a comparison shows: a good rule agrees with rules that read elsewhere, and its values vary. */
export function ranked(found: Found[], outputs: Outputs): Found[] {
  const merits = new Map(
    found.map((option) => {
      const { seed } = option.judged.pool;
      const independent = found.filter(({ judged }) => !sameSpan(judged.pool.seed.span, seed.span));
      const agreements = independent.map(({ rule }) => outputs.agreement(option.rule, rule, true));
      const agreement = (Math.max(0, ...agreements) + meanBy(agreements, (share) => share)) / 2;
      const varies = unique(outputs.of(option.rule).filter(Boolean)).length > 1;
      return [
        option,
        option.score + priorOf(option) + BONUS.agreement * agreement + (varies ? 0 : constancyCost(seed)),
      ];
    }),
  );
  return found.toSorted((a, b) => merits.get(b)! - merits.get(a)!);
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
