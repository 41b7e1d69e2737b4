/** The labelled pages end to end, as the stretches between values that a wrapper has to cross. */
import type { Page } from '../../page/page.ts';
import { getOrSet } from '../../support/collections.ts';
import type { WrapperClass } from './classes.ts';
import type { Layout } from './layout.ts';
import type { DelimiterRules } from './rules.ts';

/** Ascending positions at which a string starts. */
export type Places = readonly number[];

export interface Gap {
  page: Page;
  /** Where its page starts. */
  offset: number;
  /** The end of the value before, or the start of the page. */
  start: number;
  /** The start of the next value, or the end of the page. */
  end: number;
  /** The next value's level. Undefined where the wrapper must stop. */
  level: number | undefined;
  /** The levels whose left delimiters the wrapper looks for here. */
  sought: number[];
  /** Whether it starts its page. */
  first: boolean;
}

/** The first of the places in the gap at or after `from`, or Infinity. */
export function next(places: Places, gap: { end: number }, from: number): number {
  let [low, high] = [0, places.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (places[middle] < from) low = middle + 1;
    else high = middle;
  }
  return low < places.length && places[low] < gap.end ? places[low] : Infinity;
}

/** Moves the item that fails to the front, since it is likely to fail the next candidate too. */
export function everyOf<T>(items: T[], passes: (item: T) => boolean): boolean {
  const failed = items.findIndex((item) => !passes(item));
  if (failed > 0) items.unshift(...items.splice(failed, 1));
  return failed < 0;
}

export class Problem {
  /** The pages, with one character after each that `pageEnds` marks. */
  readonly text: string;
  readonly pageEnds: number[] = [];
  readonly gaps: Gap[] = [];
  private readonly pages: { text: string; offset: number; lastStarts: number[] }[] = [];
  private readonly leftPlaces = new Map<number, Places>();

  constructor(
    layout: Layout,
    /** With their longest delimiters. */
    readonly fields: DelimiterRules['fields'],
    { nested }: WrapperClass,
    /** Throws when the search has to end. */
    readonly tick: () => void,
  ) {
    const levels = [...fields.keys()];
    const soughtAfter = levels.map((level) => (nested ? levels.slice(0, level + 2) : [(level + 1) % fields.length]));
    let offset = 0;
    for (const { page, reads, complete } of layout.sheets) {
      const { text } = page;
      for (let index = 0; index < reads.length + Number(complete); index++) {
        const [before, read] = [reads[index - 1], reads.at(index)];
        const [start, end] = [offset + (before?.end ?? 0), offset + (read?.start ?? text.length)];
        const sought = before ? soughtAfter[before.level] : [0];
        this.gaps.push({ page, offset, start, end, level: read?.level, sought, first: !before });
      }
      const lastStarts = nested ? fields.map(({ right }) => text.lastIndexOf(right)) : lastValueStarts(text, fields);
      this.pages.push({ text, offset, lastStarts });
      this.pageEnds.push(offset + text.length);
      offset += text.length + 1;
    }
    this.text = this.pages.map(({ text }) => `${text}\n`).join('');
  }

  longest(level: number): number {
    return this.fields[level].left.length;
  }

  /** Where a level's left delimiter, cut to `length`, would start a value that the wrapper goes on to give. */
  lefts(level: number, length = this.longest(level)): Places {
    return getOrSet(this.leftPlaces, length * this.fields.length + level, () => {
      this.tick();
      const left = this.fields[level].left.slice(-length);
      const places = [];
      for (const { text, offset, lastStarts } of this.pages) {
        const last = lastStarts[level] - length;
        for (let at = text.indexOf(left); at >= 0 && at <= last; at = text.indexOf(left, at + 1))
          places.push(offset + at);
      }
      return places;
    });
  }

  /** The last stray occurrence in a gap of the first field's left delimiter; just before the gap if there is none. */
  lastStray(gap: Gap, length = this.longest(0)): number {
    const lefts = this.lefts(0, length);
    const strays = { end: gap.level === undefined ? gap.end : gap.end - length };
    let last = gap.start - 1;
    for (let at; (at = next(lefts, strays, last + 1)) < Infinity;) last = at;
    return last;
  }
}

/** For each field, the last place where its value can start with room left for the rest of its record. */
function lastValueStarts(text: string, fields: DelimiterRules['fields']): number[] {
  const lastBefore = (wanted: string, latest: number) => (latest < 0 ? -1 : text.lastIndexOf(wanted, latest));
  const starts: number[] = [];
  let latest = text.length;
  for (const { left, right } of fields.toReversed()) {
    starts.unshift(lastBefore(right, latest));
    latest = lastBefore(left, starts[0] - left.length);
  }
  return starts;
}
