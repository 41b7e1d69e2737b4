/** What the sample shows of each slot. */
import { groupBy, maxBy, mostCommon, sumBy } from '../support/collections.ts';
import { hintOf, type Hint } from './hints.ts';
import type { Template } from './model.ts';
import { isParagraph, type Box, type Line } from './outline.ts';
import { proseOf, type Sample } from './sample.ts';
import { isSingle, slotTree, type Placed, type SlotDraft } from './slot-tree.ts';
import { TITLE_CANDIDATES, titleScorer } from './title.ts';

const DATE_OR_TIME =
  /\d{1,2}:\d\d|\d{1,4} ?[-/.年년] ?\d{1,2} ?[-/.月월] ?\d|\d{1,2}\S{0,2} \p{L}{3,}[.,]? (?:de )?(?:19|20)\d\d|\p{L}{3,}\.? \d{1,2}(?:st|nd|rd|th)?,? (?:19|20)\d\d|\b(?:minutes?|hours?|days?|weeks?|months?|years?) ago\b/u;
const PRICE =
  /\p{Sc} ?\d|\d ?(?:\p{Sc}|円|元|원|zł|Kč|kr\b|руб|грн|TL\b|Ft\b|lei\b)|\b(?:USD|EUR|GBP|CHF) ?\d|\d ?(?:USD|EUR|GBP|CHF)\b/u;
/** Boxes of one slot are alike, so costly questions are put to no more than this many. */
const MOST_ASKED = 24;
/** Text that two pages share may be a quotation. */
const REPEATED_PAGES = 3;
const LEAST_TITLE_SCORE = 0.3;
const MENU_SHARE = 0.7;
const MENU_LINES = 8;
const SLIGHT_SHARE = 0.05;

/** Sums a measure of lines over any box in constant time. */
export class LineSums {
  private sums: Float64Array[];

  /** By specimen and line. */
  constructor(private amounts: number[][]) {
    this.sums = amounts.map((lines) => {
      const sums = new Float64Array(lines.length + 1);
      for (let index = 0; index < lines.length; index++) sums[index + 1] = sums[index] + lines[index];
      return sums;
    });
  }

  without(dropped: Uint8Array[]): LineSums {
    return new LineSums(
      this.amounts.map((lines, page) => lines.map((amount, index) => (dropped[page][index] ? 0 : amount))),
    );
  }

  of({ box, page }: Placed): number {
    return this.sums[page][box.to] - this.sums[page][box.from];
  }

  over(placed: Placed[]): number {
    return sumBy(placed, (item) => this.of(item));
  }

  /** The share of a page's total that the slot holds, on average over the pages that have it. */
  shareIn({ placed, pages }: Pick<SlotDraft, 'placed' | 'pages'>): number {
    return sumBy(placed, (item) => this.of(item) / (this.sums[item.page].at(-1) || 1)) / pages;
  }
}

export class Evidence {
  readonly root: SlotDraft;
  /** Writing that is the page's own. */
  readonly writing: LineSums;
  /** How much each slot's lines look like titles. */
  readonly titleScores = new Map<SlotDraft, number>();
  /** By specimen, its title's box. */
  readonly titles: (Box | undefined)[];
  private repeated: LineSums;

  constructor(
    readonly sample: Sample,
    affixes: Template['titleAffixes'],
  ) {
    const sumsOf = (measure: (line: Line) => number) =>
      new LineSums(sample.specimens.map(({ lines }) => lines.map(measure)));
    this.writing = sumsOf((line) => proseOf(line) / this.pagesWith(line) ** 2);
    this.repeated = sumsOf((line) => (this.pagesWith(line) >= REPEATED_PAGES ? line.size : 0));
    this.root = slotTree(
      sample.specimens.map(({ root }) => root),
      (slot) => this.isWorthOpening(slot),
    );
    this.titles = this.findTitles(affixes);
  }

  private pagesWith({ key }: Line): number {
    return this.sample.counts.get(key)!;
  }

  linesOf({ box, page }: Placed): Line[] {
    return this.sample.specimens[page].lines.slice(box.from, box.to);
  }

  repeatedShare({ placed }: SlotDraft): number {
    return this.repeated.over(placed) / sizeOf(placed);
  }

  /** The share of the slot's boxes that pass the test. */
  boxShare({ placed }: SlotDraft, test: (item: Placed) => boolean): number {
    const asked = spread(placed);
    return asked.filter(test).length / asked.length;
  }

  datedShare(slot: SlotDraft): number {
    return this.boxShare(slot, (item) => this.linesOf(item).some(({ text }) => DATE_OR_TIME.test(text)));
  }

  pricedShare(slot: SlotDraft): number {
    return this.boxShare(slot, (item) => this.linesOf(item).some(({ text }) => PRICE.test(text)));
  }

  holdsTitles(slot: SlotDraft): boolean {
    const holders = slot.placed.filter(({ box, page }) => {
      const title = this.titles[page];
      return title && box.from <= title.from && title.to <= box.to;
    });
    return holders.length * 2 > slot.pages;
  }

  /** What most of the slot's boxes are named as. */
  hint({ placed }: SlotDraft): Hint | null {
    const asked = spread(placed);
    const stemOf = ({ box }: Placed) => box.node.attr('id')?.replace(/\d+/g, '') ?? '';
    const stem = stemOf(asked[0]);
    const id = stem && asked.filter((item) => stemOf(item) === stem).length * 2 > asked.length ? stem : '';
    return mostCommon(asked.map(({ box }) => hintOf(box.node, id))) ?? null;
  }

  /** Most of a page's boxes are in menus and in its author's lists, whose parts need no verdicts of their own. */
  private isWorthOpening(slot: SlotDraft): boolean {
    const { placed, pages, names } = slot;
    if (this.repeated.over(placed) === sizeOf(placed)) return false;
    if (!names.length && !isSingle(slot) && placed.every(({ box }) => isParagraph(box))) return false;
    const isMenu =
      linkedShare(slot) >= MENU_SHARE && sumBy(placed, ({ box }) => box.to - box.from) >= pages * MENU_LINES;
    return !isMenu || this.writing.shareIn(slot) >= SLIGHT_SHARE;
  }

  private findTitles(affixes: Template['titleAffixes']): (Box | undefined)[] {
    const { specimens } = this.sample;
    const scorers = specimens.map(({ page }) => titleScorer(page, affixes));
    const scoreOf = ({ box, page }: Placed) => {
      const line = specimens[page].lines[box.from];
      return scorers[page](line) * (1 - (this.pagesWith(line) - 1) / specimens.length) ** 3;
    };
    const titles: ({ box: Box; score: number } | undefined)[] = specimens.map(() => undefined);
    const visit = (slot: SlotDraft) => {
      const leading = slot.placed.filter(
        ({ box, page }, index) => !box.children.length && slot.placed[index - TITLE_CANDIDATES]?.page !== page,
      );
      const scored = leading.map((item) => ({ box: item.box, page: item.page, score: scoreOf(item) }));
      const best = [...groupBy(scored, ({ page }) => page).values()].map((onPage) =>
        maxBy(onPage, ({ score }) => score)!,
      );
      const slotScore = sumBy(best, ({ score }) => score) / (slot.pages + 1);
      if (slotScore >= LEAST_TITLE_SCORE) {
        this.titleScores.set(slot, slotScore);
        for (const { box, page, score } of best) {
          if (slotScore + score > (titles[page]?.score ?? 0)) titles[page] = { box, score: slotScore + score };
        }
      }
      slot.children.forEach(visit);
    };
    visit(this.root);
    return titles.map((title) => title?.box);
  }
}

export function sizeOf(placed: Placed[]): number {
  return sumBy(placed, ({ box }) => box.size);
}

export function linkedShare({ placed }: SlotDraft): number {
  return sumBy(placed, ({ box }) => box.linked) / sizeOf(placed);
}

function spread(placed: Placed[]): Placed[] {
  if (placed.length <= MOST_ASKED) return placed;
  return Array.from({ length: MOST_ASKED }, (_, index) => placed[Math.floor((index * placed.length) / MOST_ASKED)]);
}
