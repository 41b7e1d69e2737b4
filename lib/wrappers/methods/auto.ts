import { z } from 'zod';
import { describeMarkup } from '../auto/describe.ts';
import { doubtsOf } from '../auto/doubts.ts';
import { extractMarkup } from '../auto/extract.ts';
import { markupRulesSchema } from '../auto/rules.ts';
import type { Method } from '../method.ts';

const rules = z.discriminatedUnion('kind', [markupRulesSchema]);

const auto: Method<z.infer<typeof rules>> = {
  rules,
  async learn(training, budget) {
    if (training.examples.some(({ page }) => page.kind === 'text')) {
      return { kind: 'not-applicable', reason: 'It reads HTML and XML, and these labels are on plain text.' };
    }
    return (await import('../auto/learn.ts')).learnMarkup(training, budget);
  },
  extract: (rules, page) => extractMarkup(rules, page.tree),
  extractGiven: (rules, page, given) => extractMarkup(rules, page.tree, given),
  doubts: (rules, page) => doubtsOf(rules, page.tree),
  describe: describeMarkup,
};

export default auto;
