/** How likely an occurrence is to be the one that a label means, before its place among the records is considered. */
import type { Span } from '../../page/span.ts';
import { increment, meanBy, unique } from '../../support/collections.ts';
import type { Occurrence } from './occurrences.ts';

const WEIGHT = {
  flushEnd: 1,
  splitsWord: -4,
  attribute: -1.5,
  address: 0.3,
  hidden: -2,
  heading: 0.3,
  sameSetting: 3,
  named: 0.6,
};
const SETTING_DEPTH = 4;
const CONTEXT_CHARACTERS = 3;
const NAME_REACH = 200;

/** A link's text may repeat its address, but often in short. */
export const isAddress = (attribute: string) => attribute === 'href' || attribute === 'src';

export function ownMerit({ flushEnds, splitsWord, attribute, hidden, node }: Occurrence): number {
  return (
    WEIGHT.flushEnd * flushEnds +
    (splitsWord ? WEIGHT.splitsWord : 0) +
    (attribute ? (isAddress(attribute) && flushEnds === 2 ? WEIGHT.address : WEIGHT.attribute) : 0) +
    (hidden ? WEIGHT.hidden : 0) +
    (node.closest(({ name }) => name === 'h1') ? WEIGHT.heading : 0)
  );
}

/** From 0 to 1: how closely a word of the field's name comes before a value, as its label or in its tags. */
export function namedness(field: string, source: string, { start }: Span): number {
  const lead = source.slice(Math.max(0, start - NAME_REACH), start).toLowerCase();
  const words = field.toLowerCase().match(/\p{L}{3,}|\p{Script=Han}{2}/gu) ?? [];
  return Math.max(
    0,
    ...words.map((word) => (lead.includes(word) ? 1 - (lead.length - lead.lastIndexOf(word)) / (2 * NAME_REACH) : 0)),
  );
}

/** One field's values on all labelled pages, each with the places that it could be. */
export type Choices = { occurrences: Occurrence[]; source: string }[];

/** Adds to an occurrence's own merit the share of the field's values that occur in the same setting. */
export function meritAmong(field: string, choices: Choices): (occurrence: Occurrence) => number {
  const support = new Map<string, number>();
  const distinct = [...new Map(choices.map((choice) => [choice.occurrences, choice])).values()];
  const places = distinct.flatMap(({ occurrences, source }) => {
    const found = occurrences.map((occurrence) => ({ occurrence, source, settings: settingsOf(occurrence, source) }));
    for (const setting of unique(found.flatMap(({ settings }) => settings))) increment(support, setting);
    return found;
  });
  const merits = new Map<Occurrence, number>();
  for (const { occurrence, source, settings } of places) {
    const shared = meanBy(settings, (setting) => support.get(setting)!) / distinct.length;
    const named = namedness(field, source, occurrence);
    merits.set(occurrence, ownMerit(occurrence) + WEIGHT.sameSetting * shared + WEIGHT.named * named);
  }
  return (occurrence) => merits.get(occurrence) ?? 0;
}

/** The elements around it, alone and with the source on either side. */
function settingsOf({ node, attribute = '', start, end }: Occurrence, source: string): string[] {
  let path = attribute;
  let element = attribute ? node : node.parent;
  for (let level = 0; element && level < SETTING_DEPTH; level++, element = element.parent) {
    path += ` ${element.name}.${element.classes[0] ?? ''}`;
  }
  const outline = (from: number) =>
    source
      .slice(Math.max(0, from), from + CONTEXT_CHARACTERS)
      .replace(/\d/g, '0')
      .replace(/\s/g, ' ');
  return [path, `${path}<${outline(start - CONTEXT_CHARACTERS)}`, `${path}>${outline(end)}`];
}
