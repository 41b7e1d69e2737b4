import type { RuleDescription } from '../method.ts';
import { isLink, tagOfSlot } from './lines.ts';
import type { Column, Rules } from './rules.ts';

export function describe({ head, tail, lineBreak, highlights, format, columns }: Rules): RuleDescription[] {
  const ignoring = highlights.length ? ` ${highlights.join(' and ')} only marks the words searched for.` : '';
  return [
    {
      subject: 'Head',
      text: head === undefined ? 'None: products may start at the top of the page.' : `Ends with “${head}”.`,
    },
    {
      subject: 'Line format',
      text: `A line starts at each ${lineBreak}, and is a product if it has most of these slots.${ignoring}`,
      notation: format.map((slot) => (isLink(slot) ? 'link' : `${tagOfSlot(slot)}text`)).join(' '),
    },
    ...columns.map((column) => ({ subject: column.name, text: textOf(column) })),
    {
      subject: 'Tail',
      text: tail === undefined ? 'None: products may run to the end of the page.' : `Starts with “${tail}”.`,
    },
  ];
}

function textOf(column: Column): string {
  if ('price' in column)
    return 'The first amount of money in the line that is not a former price, a saving or the postage.';
  const { slot, prefix, suffix } = column;
  const number = slot.slice(tagOfSlot(slot).length + 1);
  if (isLink(slot)) return `The address of link ${number} in the line.`;
  const affixes = [
    prefix.length && `the leading ${prefix.join(' ')}`,
    suffix.length && `the trailing ${suffix.join(' ')}`,
  ].filter(Boolean);
  return `The text after ${tagOfSlot(slot)} number ${number} in the line${affixes.length ? `, less ${affixes.join(' and ')}` : ''}.`;
}
