/**
 * The exact count behind the frequency spectrum of Ikeda, Yamada and Hirokawa, "Pattern Discovery from Distributions of
 * String Frequency": every substring up to a length, in code points, overlaps included, none crossing a page's end.
 */
import { availableParallelism } from 'node:os';
import type { Page } from '../page/page.ts';
import { increment, sumBy } from '../support/collections.ts';
import type { Run } from '../support/run.ts';
import { planRounds, type Slice } from './buckets.ts';
import { bufferOf, GAP, isContinuation, sharedBytes, sharedInts } from './corpus-text.ts';
import { Crew } from './crew.ts';
import { createStore, foldCopies, joinStores, type WindowStore } from './fold-copies.ts';
import type { Counts } from './tally.ts';
import { textsOf } from './texts.ts';

export interface CountOptions extends Run {
  maxLength: number;
  /** By default one for a few pages, else one a core. */
  threads?: number;
}

/** The pages as they were counted. */
export interface CountedText {
  text: Uint8Array;
  /** Where each page starts in `text`, and where the next one would. */
  starts: number[];
  /** In code points. A page that cannot be read counts as empty. */
  lengths: number[];
}

export interface Count extends CountedText, Counts {
  store: WindowStore;
}

const ONE_THREAD_BYTES = 4e6;
const MOST_THREADS = 8;
const TAIL_SHARE = 0.3;
/** Past this, memory comes before speed: the text is measured first, and folded into one store. */
const LARGE_BYTES = 200e6;
const BATCH_BYTES = 500_000;
/** No saved byte becomes more than three of UTF-8. Memory that is never written to costs nothing. */
const MOST_EXPANSION = 3;

const codePointsIn = (text: string): number =>
  text.length - (text.match(/[\ud800-\udbff][\udc00-\udfff]/g)?.length ?? 0);

function roomFor(pages: readonly Page[], bytes: number, run: Run): number {
  if (bytes <= LARGE_BYTES) return MOST_EXPANSION * bytes;
  return sumBy(textsOf(pages, run, 'Measuring pages'), ([, text]) => Buffer.byteLength(text));
}

/** The first page of the tail. It does not depend on the threads, so neither do the fragments found. */
function tailOf(pages: readonly Page[]): number {
  const total = sumBy(pages, (page) => page.size);
  if (total <= ONE_THREAD_BYTES || total > LARGE_BYTES) return pages.length;
  let bytes = 0;
  return 1 + pages.findIndex((page) => (bytes += page.size) >= (1 - TAIL_SHARE) * total);
}

/** Decodes here while another thread folds what has been decoded. That takes longer, so the tail is folded here. */
async function readPages(pages: readonly Page[], store: WindowStore, crew: Crew, run: Run): Promise<CountedText> {
  const text = sharedBytes(store.bytes.length);
  const buffer = bufferOf(text);
  const tail = tailOf(pages);
  const starts = [GAP.length];
  const lengths: number[] = [];
  const folding: Promise<void>[] = [];
  let firstPage = 0;
  for (const [, source] of textsOf(pages, run)) {
    const end = starts[lengths.length] + buffer.write(source, starts[lengths.length]);
    text.set(GAP, end);
    starts.push(end + GAP.length);
    const read = lengths.push(codePointsIn(source));
    if (read > tail || (read < tail && end - starts[firstPage] < BATCH_BYTES)) continue;
    folding.push(crew.inBackground('foldCopies', { text, store, firstPage, starts: starts.slice(firstPage) }));
    firstPage = read;
  }
  if (tail < pages.length) {
    const second = createStore(starts.at(-1)! - starts[tail] + GAP.length, pages.length - tail, store.maxLength);
    foldCopies({ text, store: second, firstPage: 0, starts: starts.slice(tail) });
    await Promise.all(folding);
    joinStores(store, second, tail);
  }
  await Promise.all(folding);
  return { text, starts, lengths };
}

function slicesOf(store: WindowStore, count: number): Slice[] {
  const length = store.pageStarts.at(-1)!;
  const cut = (slice: number) => store.pageStarts.find((start) => start >= (length * slice) / count)!;
  return Array.from({ length: count }, (_, slice) => ({ store, start: cut(slice), end: cut(slice + 1) }));
}

async function countStored(store: WindowStore, crew: Crew): Promise<Counts> {
  const slices = slicesOf(store, crew.size);
  const rounds = planRounds(await crew.together('countBuckets', slices));
  const room = sharedInts(2 * Math.max(0, ...rounds.map((round) => round.size)));
  const lastBytes = sharedInts(256);
  const counts: Counts = { distinct: new Map(), strings: [] };
  for (const { buckets, cursors, size } of rounds) {
    const windows = room.subarray(0, 2 * size);
    await crew.together(
      'dealWindows',
      slices.map((slice, index) => ({ ...slice, windows, cursors: cursors[index] })),
    );
    const task = { store, storeLength: store.pageStarts.at(-1)!, windows, buckets, taken: sharedInts(2), lastBytes };
    for (const { distinct, strings } of await crew.together('walkBuckets', Array(crew.size).fill(task))) {
      for (const [f, count] of distinct) increment(counts.distinct, f, count);
      counts.strings.push(...strings);
    }
  }
  lastBytes.forEach((f, byte) => f > 1 && !isContinuation(byte) && increment(counts.distinct, f));
  return counts;
}

function substringsIn(length: number, maxLength: number): number {
  const longest = Math.min(length, maxLength);
  return longest * (length + 1) - (longest * (longest + 1)) / 2;
}

export async function countSubstrings(pages: readonly Page[], options: CountOptions): Promise<Count> {
  const { maxLength } = options;
  const bytes = sumBy(pages, (page) => page.size);
  const threads = options.threads ?? (bytes > ONE_THREAD_BYTES ? Math.min(availableParallelism(), MOST_THREADS) : 1);
  const crew = new Crew(threads, options);
  try {
    const store = createStore(
      roomFor(pages, bytes, options) + GAP.length * (pages.length + 1),
      pages.length,
      maxLength,
    );
    const text = await readPages(pages, store, crew, options);
    const counts = await countStored(store, crew);
    // Whatever does not recur occurs once.
    const all = sumBy(text.lengths, (length) => substringsIn(length, maxLength));
    const once = all - sumBy(counts.distinct, ([f, count]) => f * count);
    if (once) counts.distinct.set(1, once);
    return { ...text, ...counts, store };
  } finally {
    crew.dismiss();
  }
}
