import * as z from 'zod';
import { describeMarkup } from '../auto/describe.ts';
import { doubtsOf } from '../auto/doubts.ts';
import { extractMarkup } from '../auto/extract.ts';
import { markupRulesSchema } from '../auto/rules.ts';
import type { Method } from '../method.ts';
import { describeField } from '../text/multistrategy/describe.ts';
import type { multistrategy } from '../text/multistrategy/method.ts';
import { textRulesSchema } from '../text/multistrategy/rules.ts';

const rules = z.discriminatedUnion('kind', [markupRulesSchema, textRulesSchema]);

/** Set by `learn` or `prepare`, one of which always comes before rules for text are used. */
let onText: typeof multistrategy;

async function loadOnText(): Promise<typeof multistrategy> {
  return (onText = (await import('../text/multistrategy/method.ts')).multistrategy);
}

const auto: Method<z.infer<typeof rules>> = {
  rules,
  async learn(training, budget) {
    if (training.examples.some(({ page }) => page.kind === 'text')) return (await loadOnText()).learn(training, budget);
    return (await import('../auto/learn.ts')).learnMarkup(training, budget);
  },
  async prepare(rules) {
    if (rules.kind === 'text') await (await loadOnText()).prepare(rules);
  },
  extract: (rules, page) => (rules.kind === 'text' ? onText.extract(rules, page) : extractMarkup(rules, page.tree)),
  extractGiven: (rules, page, given) =>
    rules.kind === 'text'
      ? onText.extract(rules, page).map((record) => ({ ...record, ...Object.fromEntries(given) }))
      : extractMarkup(rules, page.tree, given),
  doubts: (rules, page) => (rules.kind === 'text' ? onText.doubts(rules, page) : doubtsOf(rules, page.tree)),
  describe: (rules) => (rules.kind === 'text' ? rules.fields.map(describeField) : describeMarkup(rules)),
};

export default auto;
