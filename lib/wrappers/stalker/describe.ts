import { counted } from '../../support/strings.ts';
import type { RuleDescription } from '../method.ts';
import type { Disjunction, FieldRules, ListRules, Rule, Rules, TreeNode } from './rules.ts';

export function describe({ page }: Rules): RuleDescription[] {
  const text = 'Each field is found on its own within its parent, so fields may be missing or come in any order.';
  return [{ subject: 'Tree', text, notation: ['Page', ...branches(page)].join('\n') }, ...describeNode(page, 0)];
}

function branches({ fields, list }: TreeNode): string[] {
  const leaves = fields.map(({ name, each }) => (each ? `List(${name})` : name));
  const labels = list ? [...leaves, `List(${list.item.list ? 'group' : 'record'})`] : leaves;
  const lines = labels.map((label, index) => `${index < labels.length - 1 ? '├' : '└'} ${label}`);
  return list ? [...lines, ...branches(list.item).map((line) => `  ${line}`)] : lines;
}

function describeNode({ fields, list }: TreeNode, depth: number): RuleDescription[] {
  const parent = !depth ? 'the page' : list ? 'each group' : 'each record';
  const own = fields.map((field) => describeField(field, parent));
  return list ? [...own, describeList(list, parent), ...describeNode(list.item, depth + 1)] : own;
}

function describeList({ start, end, iterate, item }: ListRules, parent: string): RuleDescription {
  const noun = item.list ? 'group' : 'record';
  return {
    subject: `List of ${noun}s`,
    text: `Found within ${parent}, and cut into ${noun}s wherever the iteration rule matches.`,
    notation: [
      ...lines('start', start),
      ...lines('end', end),
      ...lines('iterate', { backward: false, rules: iterate }),
    ].join('\n'),
  };
}

function describeField({ name, start, end, each }: FieldRules, parent: string): RuleDescription {
  if (!start.rules.length || !end.rules.length)
    return { subject: name, text: 'No landmarks lead to it, so it stays blank.' };
  const ways = start.rules.length > 1 ? `, by the first of ${counted(start.rules.length, 'rule')} that matches` : '';
  const values = each ? [...lines('cut', each.end), ...lines('next', each.next)] : [];
  return {
    subject: name,
    text: `Found ${start.backward ? 'backward from the end' : 'forward from the start'} of ${parent}${ways}.`,
    notation: [...lines('start', start), ...lines('end', end), ...values].join('\n'),
  };
}

const LABEL_WIDTH = 8;

function lines(label: string, { backward, rules }: Disjunction): string[] {
  return rules.map((rule, index) => (index ? '  or' : label).padEnd(LABEL_WIDTH) + notationOf(rule, backward));
}

function notationOf({ via, before, after }: Rule, backward: boolean): string {
  const [verb, passed, ahead] = backward ? ['Back', after, before] : ['Skip', before, after];
  const steps = [...via, passed]
    .filter((landmark) => landmark.length)
    .map((landmark) => `${verb}To(${landmark.join(' ')})`);
  if (ahead.length) steps.push(`${passed.length ? 'Next' : `${verb}Until`}(${ahead.join(' ')})`);
  return steps.join(' ') || (backward ? 'AtEnd' : 'AtStart');
}
