/** Learns an edge's guard bottom-up: aligns the contexts of its separators and climbs the tree of token classes. */
import { sample } from '../../support/random.ts';
import { cover } from '../learning/covering.ts';
import type { Budget } from '../method.ts';
import { holds, type Context, type Guard, type Separator } from './rules.ts';

export interface GuardLesson {
  /** Where the edge was taken. */
  taken: Separator[];
  /** Where the transducer stood at the edge's source and had to do something else. */
  passed: Separator[];
  /** Where another edge led to the same state: worth covering, if that costs nothing. */
  akin: Separator[];
  /** The side of the separator on which the template lies. The other is the value. */
  outside: 'left' | 'right';
  budget: Budget;
}

/** A context as the chain of classes still open at each token, counted outward from the separator. */
type Aligned = Record<'left' | 'right', string[][]>;

const OUTSIDE_WIDTH = 8;
const VALUE_WIDTH = 3;
/** Template tokens that a context keeps even if the labels do not call for them, against look-alikes on other pages. */
const MARGIN = 2;
const MOST_SEPARATORS = 250;
const MOST_CONTEXTS = 12;
const FEW_CONTEXTS = 3;
/** For each separator at which an edge was taken. */
const MOST_SLIPS = 0.25;

/** A guard that lists its separators one by one has met slips in the labels: a single context that lets those in is better. */
export function learnGuard(lesson: GuardLesson): Guard {
  const { taken, passed, outside } = lesson;
  const strict = coveringGuard(lesson);
  if (strict.length <= FEW_CONTEXTS) return strict;
  const common = contextOf(taken.map((separator) => alignedAt(separator, outside)).reduce(commonClasses));
  const avoidable = passed.filter(({ row, at }) => !holds(common, row, at));
  const missed = taken.filter(({ row, at }) => !strict.some((context) => holds(context, row, at)));
  const slips = passed.length - avoidable.length;
  const isSimpler = slips <= MOST_SLIPS * taken.length && slips <= 2 * strict.length + missed.length;
  return isSimpler ? coveringGuard({ ...lesson, passed: avoidable }) : strict;
}

function coveringGuard(lesson: GuardLesson): Guard {
  let attempts = 0;
  const grow = (seed: Separator, uncovered: readonly Separator[]) => {
    const context = attempts++ < MOST_CONTEXTS ? learnContext(seed, uncovered, lesson) : null;
    return context && { rule: context, covers: ({ row, at }: Separator) => holds(context, row, at) };
  };
  return cover(sample(lesson.taken, MOST_SEPARATORS), grow, lesson.budget, 'Generalising separators');
}

function learnContext(seed: Separator, uncovered: readonly Separator[], lesson: GuardLesson): Context | null {
  const { passed, outside } = lesson;
  let aligned = alignedAt(seed, outside);
  // Separators that look just like the seed cannot be told from it, so they are no reason to refuse a wider context.
  const exact = contextOf(aligned);
  const avoidable = passed.filter(({ row, at }) => !holds(exact, row, at));
  const isSafe = (wider: Aligned) => {
    const context = contextOf(wider);
    return !avoidable.some(({ row, at }) => holds(context, row, at));
  };
  const refused = new Set<string>();
  for (const other of [...uncovered, ...sample(lesson.akin, MOST_SEPARATORS)]) {
    if (holds(contextOf(aligned), other.row, other.at)) continue;
    const wider = commonClasses(aligned, alignedAt(other, outside));
    const key = JSON.stringify(contextOf(wider));
    if (!refused.has(key) && isSafe(wider)) aligned = wider;
    else refused.add(key);
  }
  const context = contextOf(relaxed(aligned, outside, isSafe));
  const covered = lesson.taken.filter(({ row, at }) => holds(context, row, at));
  return covered.length > passed.length - avoidable.length ? context : null;
}

function alignedAt({ row: { tokens }, at }: Separator, outside: 'left' | 'right'): Aligned {
  const [leftWidth, rightWidth] = outside === 'left' ? [OUTSIDE_WIDTH, VALUE_WIDTH] : [VALUE_WIDTH, OUTSIDE_WIDTH];
  const classesOf = (from: number, to: number) => tokens.slice(Math.max(0, from), to).map(({ classes }) => classes);
  return { left: classesOf(at - leftWidth, at).reverse(), right: classesOf(at, at + rightWidth) };
}

function commonClasses(ours: Aligned, theirs: Aligned): Aligned {
  const side = (a: string[][], b: string[][]) =>
    a.slice(0, b.length).map((classes, index) => classes.filter((name) => b[index].includes(name)));
  return { left: side(ours.left, theirs.left), right: side(ours.right, theirs.right) };
}

function contextOf({ left, right }: Aligned): Context {
  const side = (chains: string[][]) =>
    chains.slice(0, chains.findLastIndex(({ length }) => length > 1) + 1).map(([name]) => name);
  return { left: side(left).reverse(), right: side(right) };
}

/** Climbs further where no wrong separator is let in: first within the value, then from the outside in. */
function relaxed(start: Aligned, outside: 'left' | 'right', isSafe: (wider: Aligned) => boolean): Aligned {
  let aligned = start;
  for (const side of [outside === 'left' ? 'right' : 'left', outside] as const) {
    for (let index = aligned[side].length - 1; index >= 0; index--) {
      const classes = aligned[side][index];
      const isKept = side === outside && index < MARGIN;
      for (
        let height = isKept ? keptHeight(classes, index, aligned[side][0]) : classes.length - 1;
        height > 0;
        height--
      ) {
        const wider = { ...aligned, [side]: aligned[side].with(index, classes.slice(height)) };
        if (!isSafe(wider)) continue;
        aligned = wider;
        break;
      }
    }
  }
  return aligned;
}

/** Within the margin a tag may lose its attributes only. Text that varies, or lies beyond a tag, is likely another value. */
function keptHeight(classes: string[], index: number, nearest: string[]): number {
  const isFixedWord = classes[0].startsWith('"') && !nearest.includes('Tag');
  if (index === 0 || isFixedWord || classes[0].startsWith('<')) {
    return Math.max(
      0,
      classes.findLastIndex((name) => name.startsWith('<')),
    );
  }
  return classes.length - 1;
}
