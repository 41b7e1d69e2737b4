import * as z from 'zod';
import type { Page } from '../../page/page.ts';
import { groupBy } from '../../support/collections.ts';
import type { Method } from '../method.ts';
import { inPageOrder } from '../text/fragments.ts';
import {
  corpusOf,
  describeRules,
  fragmentsOf,
  infoOf,
  learnText,
  prepare,
  recordOf,
  withoutOverlaps,
} from '../text/text-method.ts';
import { fieldShape, pageShape } from '../text/rule-parts.ts';
import { learnWhiskField, learnWhiskRecords } from '../text/whisk/learn.ts';
import { whiskNotation } from '../text/whisk/notation.ts';
import { applyRule, whiskRuleSchema } from '../text/whisk/rules.ts';
import { doubtsOf, type Match } from '../text/whisk/sampling.ts';

/** `rules` are in order of precedence. */
const rulesSchema = z.object({ ...pageShape, fields: z.array(z.object(fieldShape)), rules: z.array(whiskRuleSchema) });
type Rules = z.infer<typeof rulesSchema>;

const LEGEND = 'A star skips words until the next term matches, and brackets mark a value.';

function read({ language, list, fields, rules }: Rules, page: Page) {
  const corpus = corpusOf(page, language);
  const among = fragmentsOf(corpus, Math.max(1, ...fields.map(({ longest }) => longest)));
  const found = rules.flatMap((rule) => {
    const reach = list ? Infinity : (fields.find(({ field }) => field === rule.slots[0].field)?.longest ?? 0);
    const records = applyRule(
      rule.slots,
      corpus,
      among.where((_, length) => (length > reach ? 0 : -1)),
    );
    return records.map((record): Match => ({ rule, record }));
  });
  const distinct = (matches: Match[]) => withoutOverlaps(matches, ({ record }) => record);
  const matches = list
    ? distinct(found)
    : fields.flatMap(({ field, many }) =>
        distinct(found.filter(({ record }) => record[0].field === field)).slice(0, many ? Infinity : 1),
      );
  return { corpus, among, matches: matches.sort((a, b) => inPageOrder(a.record[0], b.record[0])) };
}

const whisk: Method<Rules> = {
  rules: rulesSchema,
  prepare,
  learn: (training, budget) =>
    learnText(training, budget, (task) => ({
      fields: task.fields.map(infoOf),
      rules: task.list
        ? learnWhiskRecords(task, budget)
        : task.fields.flatMap((field) => learnWhiskField(field, budget)),
    })),
  extract(rules, page) {
    const { corpus, matches } = read(rules, page);
    const records = matches.map(({ record }) => record);
    return (rules.list || !records.length ? records : [records.flat()]).map((record) => recordOf(corpus, record));
  },
  doubts(rules, page) {
    const { corpus, among, matches } = read(rules, page);
    return doubtsOf(rules.rules, matches, corpus, among);
  },
  describe({ list, fields, rules }) {
    const bySubject = groupBy(rules, ({ slots }) => (list ? 'Each record' : slots[0].field));
    return (list ? ['Each record'] : fields.map(({ field }) => field)).map((subject) =>
      describeRules(subject, bySubject.get(subject) ?? [], whiskNotation, LEGEND),
    );
  },
};

export default whisk;
