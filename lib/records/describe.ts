/** A draft's rules in words. */
import type { RuleDescription } from '../wrappers/method.ts';
import type { ColumnRule, Layout, Slot, Source } from './rules.ts';

const TAKEN = {
  href: 'The address of the link around',
  title: 'The title of the link around',
  alt: 'The description of',
};

function describeSource(source: Source, slots: Slot[]): string {
  if ('section' in source) return 'the heading that the record comes under';
  if ('label' in source) return `the value labelled "${source.label}"`;
  if ('data' in source) return `${source.data} in the page's metadata`;
  if ('near' in source)
    return `item ${Math.abs(source.offset)} ${source.offset < 0 ? 'before' : 'after'} "${source.near}"`;
  if ('place' in source)
    return `${source.nth === undefined ? 'every item' : `item ${source.nth + 1}`} at ${source.place}`;
  const slot = slots.at(source.slot);
  return slot?.label ? `the value labelled "${slot.label}"` : `part ${source.slot + 1} of the record`;
}

function describeColumn({ name, source, take, cut }: ColumnRule, slots: Slot[]): RuleDescription {
  const notation = cut?.literals
    .map((literal, part) =>
      part === cut.literals.length - 1 ? literal : literal + (part === cut.part ? '⟨value⟩' : '…'),
    )
    .join('');
  return {
    subject: name,
    text: `${take ? TAKEN[take] : 'Read from'} ${describeSource(source, slots)}.`,
    ...(notation && { notation }),
  };
}

export function describeLayout({ list, columns }: Layout): RuleDescription[] {
  const record = list
    ? { text: 'One for each time that this path repeats.', notation: list.anchor.tags || 'body' }
    : { text: 'A page is one record.' };
  const shown = columns.filter(({ hidden }) => !hidden);
  return [{ subject: 'Each record', ...record }, ...shown.map((column) => describeColumn(column, list?.slots ?? []))];
}
