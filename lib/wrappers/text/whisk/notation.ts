import { parseFeature } from '../attributes.ts';
import { REACH, type Place } from '../fragments.ts';
import { describeTally } from '../rule-parts.ts';
import { errorOf, type Slot, type Term, type WhiskRule } from './rules.ts';

function termNotation({ feature }: Term): string {
  const [attribute, value] = parseFeature(feature);
  switch (attribute) {
    case 'word':
      return `'${value}'`;
    case 'opens':
      return `${value}:start`;
    case 'closes':
      return `${value}:end`;
    case 'before':
    case 'after':
      return `@${value}-${attribute}`;
    case 'line':
      return `@line:'${value}'`;
    default:
      return value;
  }
}

function slotNotation({ open, close, terms }: Slot): string {
  /** The tokens from the slot's edge outwards or inwards, as far as any has a term. */
  const run = (anchor: Place['anchor'], first: number, step: number) => {
    const tokens = Array.from({ length: REACH }, (_, index) =>
      [open, close, ...terms]
        .filter((term) => term.anchor === anchor && term.offset === first + index * step)
        .map(termNotation)
        .join('&'),
    );
    const written = tokens.slice(0, tokens.findLastIndex(Boolean) + 1).map((token) => token || 'Token');
    return step < 0 ? written.reverse() : written;
  };
  const inside = [...run('first', 0, 1), '*', ...run('last', 0, -1)].join(' ').replace(/^(\w+):start \* \1:end$/, '$1');
  return ['*', ...run('first', -1, -1), '(', inside, ')', ...run('last', 1, 1)].join(' ');
}

export function whiskNotation(rule: WhiskRule): string {
  const output = rule.slots.map(({ field }, index) => `{${field} $${index + 1}}`).join(' ');
  return `Pattern:: ${rule.slots.map(slotNotation).join(' ')}\nOutput::  ${output}\n(error ${errorOf(rule).toFixed(2)}: ${describeTally(rule)})\n`;
}
