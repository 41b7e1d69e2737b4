import type { Method } from '../method.ts';
import { WRAPPER_CLASSES, type ClassName } from './classes.ts';
import { delimitersOn, describeRules } from './describe.ts';
import { extractRecords } from './extract.ts';
import { learnClass } from './learn.ts';
import { delimiterRules, type DelimiterRules } from './rules.ts';

export function classMethod(name: ClassName): Method<DelimiterRules> {
  const wrapperClass = WRAPPER_CLASSES[name];
  const { title, headed, bracketed, nested } = wrapperClass;
  return {
    rules: delimiterRules
      .refine(({ head, tail }) => headed || !(head ?? tail), `${title} has no head or tail delimiter`)
      .refine(({ open, close }) => bracketed || !(open ?? close), `${title} has no opening or closing delimiter`),
    learn: (training, budget) => learnClass(wrapperClass, training, budget),
    extract: (rules, page) => extractRecords(rules, nested, page),
    describe: (rules) => describeRules(rules, wrapperClass),
    landmarks: (rules, page) => delimitersOn(rules, nested, page.text),
  };
}
