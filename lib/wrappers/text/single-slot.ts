/** A method from a learner that finds each field apart from the others. */
import * as z from 'zod';
import type { Budget, Method } from '../method.ts';
import type { Corpus } from './corpus.ts';
import type { Fragments } from './fragments.ts';
import type { FieldTask } from './task.ts';
import { corpusOf, describeRules, fragmentsOf, infoOf, learnText, prepare, recordsOf } from './text-method.ts';
import { fieldShape, pageShape, type Guess } from './rule-parts.ts';

interface Learner<Rule> {
  rule: z.ZodType<Rule>;
  learn(task: FieldTask, budget: Budget): Rule[];
  guess(rules: readonly Rule[], corpus: Corpus, among: Fragments): Guess[];
  notation(rule: Rule): string;
  /** A sentence on how to read the rules. */
  legend: string;
}

export function singleSlotMethod<Rule>(learner: Learner<Rule>) {
  const rules = z.object({ ...pageShape, fields: z.array(z.object({ ...fieldShape, rules: z.array(learner.rule) })) });
  const method: Method<z.infer<typeof rules>> = {
    rules,
    prepare,
    learn: (training, budget) =>
      learnText(training, budget, ({ fields }) => ({
        fields: fields.map((task) => ({ ...infoOf(task), rules: learner.learn(task, budget) })),
      })),
    extract(rules, page) {
      const corpus = corpusOf(page, rules.language);
      return recordsOf(corpus, rules, (field) =>
        learner.guess(field.rules, corpus, fragmentsOf(corpus, field.longest)),
      );
    },
    describe: ({ fields }) =>
      fields.map(({ field, rules }) => describeRules(field, rules, learner.notation, learner.legend)),
  };
  return method;
}
