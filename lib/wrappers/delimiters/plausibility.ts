/** Judges what a wrapper reads from pages that nobody labelled, by its likeness to the labelled values. */
import { sumBy } from '../../support/collections.ts';
import type { Layout } from './layout.ts';
import type { Read } from './scan.ts';

/** A value, or the gap before it, may be this many times the longest labelled one, plus the slack. */
const GROWTH = 4;
const SLACK = 120;
const CONTEXT_LENGTH = 200;
const WRONG_VALUE_COST = 2;
const STRUCTURAL_TAG = /<\/?(?!(?:b|i|u|em|strong|mark|br|wbr|sub|sup)\b)[a-z]\w*/gi;

/** The tags on either side of a value, and those inside it that are more than emphasis. */
function traitsOf(text: string, { start, end }: Read): string[] {
  const before = text.slice(Math.max(0, start - CONTEXT_LENGTH), start);
  const tagBefore = /^<\/?\w+/.exec(before.slice(before.lastIndexOf('<')));
  const tagAfter = /<\/?\w+/.exec(text.slice(end, end + CONTEXT_LENGTH));
  const value = text.slice(start, end);
  return [
    `after ${tagBefore?.[0]}`,
    `before ${tagAfter?.[0]}`,
    ...(value.match(STRUCTURAL_TAG) ?? []),
    ...(/^[^<]*>/.test(value) ? ['leaves a tag'] : []),
    ...(value.trim() ? [] : ['blank']),
  ];
}

export class Plausibility {
  private readonly levels: { traits: Set<string>; length: number; gap: number }[];
  /** Set where every labelled page has one record at most. */
  private readonly mostReads: number;

  constructor({ fields, sheets, gather }: Layout) {
    this.levels = fields.map(() => ({ traits: new Set(), length: 0, gap: 0 }));
    for (const { page, reads } of sheets) {
      reads.forEach((read, index) => {
        const seen = this.levels[read.level];
        for (const trait of traitsOf(page.text, read)) seen.traits.add(trait);
        seen.length = Math.max(seen.length, read.end - read.start);
        if (index) seen.gap = Math.max(seen.gap, read.start - reads[index - 1].end);
      });
    }
    const single = !gather && sheets.every(({ reads, complete }) => complete && reads.length <= fields.length);
    this.mostReads = single ? fields.length : Infinity;
  }

  accepts(text: string, reads: readonly Read[], index: number): boolean {
    const read = reads[index];
    const { traits, length, gap } = this.levels[read.level];
    if (index >= this.mostReads || read.end - read.start > length * GROWTH + SLACK) return false;
    if (index && gap && read.start - reads[index - 1].end > gap * GROWTH + SLACK) return false;
    return traitsOf(text, read).every((trait) => traits.has(trait));
  }

  score(text: string, reads: readonly Read[]): number {
    return sumBy(reads.keys(), (index) => (this.accepts(text, reads, index) ? 1 : -WRONG_VALUE_COST));
  }
}
