import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../../lib/support/random.ts';
import { CLASS_NAMES, WRAPPER_CLASSES, type ClassName } from '../../../lib/wrappers/delimiters/classes.ts';
import { learn, marked } from './support.ts';

type Wrapper = { l: string[]; r: string[]; h: string; t: string; o?: string; c: string };
type Sheet = { text: string; reads: number[][]; complete: boolean };

const CASES = 400;
const MOST_CHARACTERS_FOR_HOCLRT = 36;
const NEVER = '#';
const FIELDS = ['x', 'y'];

/** The six classes read straight from their definitions. Each value is [level, start, end]. */
function run({ l, r, h, t, o, c }: Wrapper, nested: boolean, text: string): number[][] {
  const seek = (wanted: string, from: number) =>
    (from > text.length ? Infinity : text.indexOf(wanted, from) + 1 || Infinity) - 1;
  const read = (level: number, from: number) => {
    const start = seek(l[level], from) + l[level].length;
    return [level, start, seek(r[level], start)];
  };
  const reads: number[][] = [];
  for (let at = seek(h, 0); at < Infinity;) {
    if (nested) {
      const options = l.slice(0, (reads.at(-1)?.[0] ?? -1) + 2).map((_, level) => read(level, at));
      const startOf = ([level, start]: number[]) => start - l[level].length;
      const [best] = options
        .filter((value) => value[2] < Infinity)
        .sort((a, b) => startOf(a) - startOf(b) || b[0] - a[0]);
      if (!best || seek(t, at) <= startOf(best)) break;
      reads.push(best);
      at = best[2];
    } else {
      if (seek(t, at) <= seek(o ?? l[0], at)) break;
      at = seek(o ?? l[0], at);
      const record = l.map((_, level) => {
        const value = read(level, at);
        at = value[2];
        return value;
      });
      if (at < Infinity) reads.push(...record);
      at = seek(c, at);
    }
  }
  return reads;
}

const fits = (wrapper: Wrapper, nested: boolean, sheets: Sheet[]) =>
  sheets.every(({ text, reads, complete }) => {
    const given = run(wrapper, nested, text);
    return (
      (!complete || given.length === reads.length) &&
      reads.every((read, i) => read.every((n, j) => n === given[i]?.[j]))
    );
  });

function exists(name: ClassName, sheets: Sheet[], width: number): boolean {
  const { headed, bracketed, nested } = WRAPPER_CLASSES[name];
  const substrings = (text: string) =>
    [...text].flatMap((_, i) => [...text.slice(i)].map((_, n) => text.slice(i, i + n + 1)));
  const all = [...new Set(sheets.flatMap(({ text }) => substrings(text)))];
  // One of each set of strings that start at the same places.
  const placesOf = (part: string) =>
    sheets.map(({ text }) => [...text].map((_, i) => +text.startsWith(part, i)).join(''));
  const distinct = [...new Map(all.map((part) => [placesOf(part).join(), part])).values()];
  const shared = distinct.filter((part) => sheets.every(({ text, reads }) => !reads.length || text.includes(part)));
  const touching = (level: number, touches: (text: string, part: string, read: number[]) => boolean) =>
    all.filter((part) =>
      sheets.every(({ text, reads }) => reads.every((read) => read[0] !== level || touches(text, part, read))),
    );
  const product = (lists: string[][]) =>
    lists.reduce<string[][]>((rows, list) => rows.flatMap((row) => list.map((item) => [...row, item])), [[]]);
  const levels = [...Array(width).keys()];
  const lefts = product(levels.map((level) => touching(level, (text, part, read) => text.endsWith(part, read[1]))));
  const rights = product(
    levels.map((level) => touching(level, (text, part, read) => text.indexOf(part, read[1]) === read[2])),
  );
  const openEnded = sheets.map((sheet) => ({ ...sheet, complete: false }));
  const firstValues = openEnded.map((sheet) => ({ ...sheet, reads: sheet.reads.slice(0, 1) }));
  for (const l of lefts)
    for (const r of rights)
      for (const h of headed ? ['', ...shared] : [''])
        for (const o of bracketed ? shared : [undefined]) {
          if (!fits({ l, r, h, t: NEVER, o, c: NEVER }, nested, firstValues)) continue;
          for (const c of bracketed ? ['', NEVER, ...distinct] : ['']) {
            // A tail can only cut a page's reading short.
            if (!fits({ l, r, h, t: NEVER, o, c }, nested, openEnded)) continue;
            if ([NEVER, ...(headed ? distinct : [])].some((t) => fits({ l, r, h, t, o, c }, nested, sheets)))
              return true;
          }
        }
  return false;
}

/** Pages over a tiny alphabet, where stray and overlapping delimiters are the rule. */
function tinyCase(seed: number, nested: boolean) {
  const random = seededRandom(seed);
  const below = (limit: number) => Math.floor(random() * limit);
  const noise = (most: number) => Array.from({ length: below(most + 1) }, () => 'ab[[]'[below(5)]).join('');
  const fields = FIELDS.slice(0, nested ? 2 : 1 + Number(below(4) === 0));
  const lefts = fields.map(() => noise(1) + 'a['[below(2)]);
  const value = (level: number) => `${noise(2)}${lefts[level]}«${fields[level]}:${'vab'[below(3)]}»]`;
  const record = (full: boolean) =>
    value(0) + Array.from({ length: nested && !full ? below(3) : fields.length - 1 }, () => value(1)).join('');
  const examples = Array.from({ length: 1 + below(3) }, (_, page) => {
    const records = Array.from({ length: page ? below(3) : 1 + below(2) }, (_, index) => record(!page && !index));
    const stray = () => (below(3) ? '' : `${noise(1)}${lefts[0]}v]`);
    return {
      ...marked(stray() + records.join(below(4) ? '' : stray()) + stray() + noise(2), fields),
      complete: below(8) > 0,
    };
  });
  const sheets = examples.map(({ page, records, complete }) => {
    const reads = records.flatMap((r) =>
      fields.flatMap((field, level) => r[field].map(({ start, end }) => [level, start, end])),
    );
    return { text: page.text, complete, reads: [...new Map(reads.map((read) => [String(read), read])).values()] };
  });
  return { fields, examples, sheets };
}

describe.each(CLASS_NAMES)('%s', (name) => {
  test('finds a wrapper exactly when trying every wrapper does', () => {
    const { nested, headed, bracketed } = WRAPPER_CLASSES[name];
    const outcomes = new Set<string>();
    for (let seed = 0; seed < CASES; seed++) {
      const { fields, examples, sheets } = tinyCase(seed, nested);
      if (headed && bracketed && sheets.map(({ text }) => text).join('').length > MOST_CHARACTERS_FOR_HOCLRT) continue;
      const { kind, rules, evidence } = learn(name, fields, examples);
      outcomes.add(kind);
      if (kind === 'learned') {
        const [l, r] = ['left', 'right'].map((side) => rules.fields.map((field: any) => field[side]));
        const wrapper = { l, r, h: rules.head ?? '', t: rules.tail ?? NEVER, o: rules.open, c: rules.close ?? '' };
        expect(fits(wrapper, nested, sheets), JSON.stringify({ seed, rules, sheets })).toBe(true);
      } else {
        expect(exists(name, sheets, fields.length), JSON.stringify({ seed, sheets })).toBe(false);
        expect(evidence.length).toBeGreaterThan(0);
      }
    }
    expect([...outcomes].sort()).toEqual(['learned', 'no-wrapper']);
  });
});
