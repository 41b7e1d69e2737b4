/** How likely an occurrence is to be the one that a label means, before its place among the records is considered. */
import { getOrSet, increment, unique } from '../../support/collections.ts';
import type { Occurrence } from './occurrences.ts';

const WEIGHT = { flushEnd: 1, splitsWord: -4, attribute: -1.5, hidden: -2, heading: 0.3, sameSetting: 3 };
const SETTING_DEPTH = 4;
const CONTEXT_CHARACTERS = 3;

export function ownMerit({ flushEnds, splitsWord, attribute, hidden, node }: Occurrence): number {
  return (
    WEIGHT.flushEnd * flushEnds +
    (splitsWord ? WEIGHT.splitsWord : 0) +
    (attribute ? WEIGHT.attribute : 0) +
    (hidden ? WEIGHT.hidden : 0) +
    (node.closest(({ name }) => name === 'h1') ? WEIGHT.heading : 0)
  );
}

/** One field's values on all labelled pages, each with the places that it could be. */
export type Choices = { occurrences: Occurrence[]; source: string }[];

/** Adds to an occurrence's own merit the share of the field's values that occur in the same setting. */
export function meritAmong(choices: Choices): (occurrence: Occurrence) => number {
  const settings = new Map<Occurrence, string[]>();
  const support = new Map<string, number>();
  const distinct = [...new Map(choices.map((choice) => [choice.occurrences, choice])).values()];
  for (const { occurrences, source } of distinct) {
    const all = occurrences.flatMap((occurrence) =>
      getOrSet(settings, occurrence, () => settingsOf(occurrence, source)),
    );
    for (const setting of unique(all)) increment(support, setting);
  }
  const merits = new Map<Occurrence, number>();
  for (const [occurrence, keys] of settings) {
    const shared = keys.reduce((total, key) => total + support.get(key)!, 0) / keys.length / distinct.length;
    merits.set(occurrence, ownMerit(occurrence) + WEIGHT.sameSetting * shared);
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
