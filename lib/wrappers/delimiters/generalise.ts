/**
 * Many wrappers fit the labels, and the search returns the most specific. This trades one delimiter at a time for a
 * plainer one, such as a whole tag, that still fits, and lets the unlabelled pages choose among those.
 */
import { sameSpan } from '../../page/span.ts';
import { maxBy, sumBy, unique } from '../../support/collections.ts';
import type { WrapperClass } from './classes.ts';
import type { Layout, Sheet } from './layout.ts';
import { Plausibility } from './plausibility.ts';
import type { DelimiterRules, Frame } from './rules.ts';
import { scan, type Read } from './scan.ts';

const TOKEN = /<\/?\w+>?|[\p{L}\p{N}]+|\s+|[^]/gu;
const LANDMARK = /<[^<>]{1,60}>|<\w+|\n[^\s<>]{2,20}|[\p{L}\p{N}]{3,20}|[^\s<>\p{L}\p{N}]{1,8}/gu;
/** How far from the records a landmark is looked for, in characters. */
const REACH = 1500;
const MOST_LANDMARKS = 150;
/** How many fitting alternatives to a delimiter are tried on the unlabelled pages. */
const MOST_TRIALS = 6;
const ROUNDS_WITH_UNLABELLED = 2;
/** A delimiter with no whole tag name or word in it matches too much by chance. */
const DISTINCTIVE = /<\/?\w|\p{L}{2}|\n/u;

type Alternatives = (rules: DelimiterRules) => DelimiterRules[];

export function generalise(
  found: DelimiterRules,
  layout: Layout,
  wrapperClass: WrapperClass,
  others: string[],
  hasTime: () => boolean,
): DelimiterRules {
  const plausibility = new Plausibility(layout);
  const read = (rules: DelimiterRules, text: string) => scan(rules, wrapperClass.nested, text);
  const fits = (rules: DelimiterRules) =>
    layout.sheets.every(({ page, reads, complete }) => {
      const given = read(rules, page.text);
      return (!complete || given.length === reads.length) && startsWith(given, reads);
    });
  // Most alternatives read the same values, and reading is far quicker than judging.
  const lastJudged: { reads: Read[]; score: number }[] = [];
  const score = (rules: DelimiterRules) =>
    sumBy(others.entries(), ([page, text]) => {
      const [reads, last] = [read(rules, text), lastJudged.at(page)];
      if (last?.reads.length === reads.length && startsWith(reads, last.reads)) return last.score;
      lastJudged[page] = { reads, score: plausibility.score(text, reads) };
      return lastJudged[page].score;
    });

  const sheet = maxBy(layout.sheets, ({ reads, complete }) => Math.min(reads.length, 1) * (1 + Number(complete)))!;
  const recordsEnd = (rules: DelimiterRules) => {
    const reads = read(rules, sheet.page.text);
    let count = sheet.reads.length;
    while (count < reads.length && plausibility.accepts(sheet.page.text, reads, count)) count++;
    return reads[count - 1].end;
  };
  const moves = [...fieldMoves(found), ...frameMoves(wrapperClass, sheet, recordsEnd)];

  let best = found;
  // The first round goes by plainness alone: delimiters as specific as the search's read nothing elsewhere.
  for (let round = 0; round <= (others.length ? ROUNDS_WITH_UNLABELLED : 1); round++) {
    for (const alternatives of moves) {
      const trials: DelimiterRules[] = [];
      for (const rules of alternatives(best)) {
        if (!hasTime()) return best;
        if (fits(rules) && trials.push(rules) >= (round && others.length ? MOST_TRIALS : 1)) break;
      }
      best = round ? maxBy([...trials, best], score)! : (trials[0] ?? best);
    }
  }
  return best;
}

function startsWith(reads: Read[], first: Read[]): boolean {
  return (
    reads.length >= first.length &&
    first.every((read, index) => read.level === reads[index].level && sameSpan(read, reads[index]))
  );
}

function fieldMoves({ fields }: DelimiterRules): Alternatives[] {
  return fields.flatMap((longest, level) =>
    (['right', 'left'] as const).map((side) => {
      const texts = cuts(longest[side], side);
      return (rules: DelimiterRules) =>
        texts.map((text) => ({ ...rules, fields: rules.fields.with(level, { ...rules.fields[level], [side]: text }) }));
    }),
  );
}

/** The parts of a delimiter that touch the value and end between tokens: the shortest distinctive one first. */
function cuts(longest: string, side: 'left' | 'right'): string[] {
  const near = side === 'left' ? longest.slice(-REACH) : longest.slice(0, REACH);
  const parts = [...near.matchAll(TOKEN)].map(({ 0: token, index }) =>
    side === 'left' ? near.slice(index) : near.slice(0, index + token.length),
  );
  if (side === 'left') parts.reverse();
  const isPlain = (part: string) => DISTINCTIVE.test(part) && (side === 'right' || !/^[^<]*>/.test(part));
  const plainest = Math.max(0, parts.findIndex(isPlain));
  // Ever larger steps, so that a few trials reach from the shortest to the longest.
  const longer = parts.slice(plainest).filter((_, index) => (index & (index - 1)) === 0 || index % 16 === 0);
  const shorter = parts.slice(0, plainest);
  return unique([...longer.slice(0, 1), ...shorter.slice(0, 1), ...shorter.slice(-1), ...longer, ...shorter]);
}

function frameMoves(wrapperClass: WrapperClass, { page, reads }: Sheet, recordsEnd: (rules: DelimiterRules) => number) {
  const { text } = page;
  const before = (end: number) => landmarks(text.slice(Math.max(0, end - REACH), end), true);
  const after = (start: number) => landmarks(text.slice(start, start + REACH), false);
  const lead = (rules: DelimiterRules) => reads[0].start - rules.fields[0].left.length;
  const amongRecords = text.slice(reads[0].start, reads[reads.length - 1].end);
  const move = (part: keyof Frame, texts: (rules: DelimiterRules) => string[]): Alternatives => {
    return (rules) => texts(rules).map((delimiter) => ({ ...rules, [part]: delimiter }));
  };
  const brackets = [
    move('open', (rules) => [...before(lead(rules)), rules.fields[0].left]),
    move('close', ({ fields }) => {
      const { end } = reads[fields.length - 1];
      return [...after(end + fields[fields.length - 1].right.length), ...after(end)];
    }),
  ];
  const isOutside = (landmark: string) => !amongRecords.includes(landmark);
  const ends = [
    move('head', (rules) => before(lead(rules)).filter(isOutside)),
    move('tail', (rules) => after(recordsEnd(rules)).filter(isOutside)),
  ];
  return [...(wrapperClass.bracketed ? brackets : []), ...(wrapperClass.headed ? ends : [])];
}

/** Nearest the records first: tags, then pairs of landmarks with what lies between them, then words. */
function landmarks(source: string, backwards: boolean): string[] {
  const matches = [...source.matchAll(LANDMARK)];
  const singles = matches.map(([landmark]) => landmark);
  const pairs = matches
    .slice(1)
    .map(({ 0: second, index }, first) => source.slice(matches[first].index, index + second.length));
  if (backwards) for (const list of [singles, pairs]) list.reverse();
  const isTag = (landmark: string) => landmark.startsWith('<');
  return unique([...singles.filter(isTag), ...singles, ...pairs]).slice(0, MOST_LANDMARKS);
}
