import { nodesOf } from '../../patterns/pattern.ts';
import { formatPattern, parsePattern } from '../../patterns/text-form.ts';
import { unique } from '../../support/collections.ts';
import type { RuleDescription } from '../method.ts';
import type { Delimiter, FieldRule, Layout, Part, Rules } from './rules.ts';

const ROLES: Record<Part['role'], string> = {
  record: 'Every run of siblings that matches this pattern is a record',
  heading: 'A match of this pattern holds for the records after it',
  values: 'Every match of this pattern gives a value',
  value: 'The first match of this pattern gives the value',
};

export function describe({ parts }: Rules): RuleDescription[] {
  return parts.flatMap((part) =>
    part.layouts.flatMap((layout, index) => {
      const suffix = part.layouts.length > 1 ? `, layout ${index + 1}` : '';
      const names = unique(layout.fields.map(({ field }) => field));
      const pattern = {
        subject: (part.role === 'record' ? 'Each record' : names.join(', ')) + suffix,
        text: `${ROLES[part.role]}${placeOf(layout)}${part.plain ? ', reading through formatting tags' : ''}.`,
        notation: formatPattern(parsePattern(layout.record)),
      };
      if (part.role !== 'record') return { ...pattern, text: `${pattern.text} ${inWords(layout.fields[0])}` };
      return [pattern, ...layout.fields.map((rule) => ({ subject: rule.field + suffix, text: inWords(rule) }))];
    }),
  );
}

function placeOf({ path }: Layout): string {
  const steps = path
    .map((step) => parsePattern(step))
    .map((nodes) => {
      const before = nodes.slice(0, -1);
      const isLandmark = nodesOf(before).some(({ label }) => label.length > 1 || /[\w^]/.test(label));
      return nodes[nodes.length - 1].label + (isLandmark ? ` after ${formatPattern(before, Infinity)}` : '');
    });
  return steps.length ? `, inside ${steps.join(' › ')}` : '';
}

function inWords({ node, attribute, after, before }: FieldRule): string {
  const source = attribute ? `The ${attribute} attribute of ${node}` : `The text of ${node}`;
  return `${source}${after ? `, after ${occurrence(after)}` : ''}${before ? `, up to ${occurrence(before)}` : ''}.`;
}

function occurrence({ text, nth, optional }: Delimiter): string {
  const which =
    nth === 1 ? '' : nth === -1 ? 'the last ' : `occurrence ${Math.abs(nth)}${nth < 0 ? ' from the end' : ''} of `;
  return `${which}${JSON.stringify(text)}${optional ? ' if there is one' : ''}`;
}
