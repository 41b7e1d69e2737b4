/** Divides one page's lines into content and the rest, by what was learnt of its site. */
import type { Page } from '../page/page.ts';
import { groupBy, maxBy } from '../support/collections.ts';
import { hintOf, WEAK_HINTS } from './hints.ts';
import { commonLinesOf, keepIndex, settleLines } from './lines.ts';
import type { Cause, Slot, Template } from './model.ts';
import { boxHolds, LOOSE_TEXT, outlineOf, type Box, type Line, type Outline } from './outline.ts';
import { proseOf } from './sample.ts';
import { slotFor } from './slot-tree.ts';
import { TITLE_CANDIDATES, titleScorer } from './title.ts';

export interface Removal {
  cause: Cause | 'outside' | 'not-prose' | 'echo' | 'chosen' | 'readability';
  /** The box that goes as a whole, or that holds the one line that goes. */
  box: Box;
  /** The number of sampled pages that have the line, where a line goes for being common. */
  pages?: number;
}

export interface Division extends Outline {
  /** By line, why it is not content. */
  removals: (Removal | undefined)[];
  title: Line | undefined;
  slots: Map<Box, Slot>;
}

/** A box is not dropped for its name alone if it has this share of its body. */
const MAIN_SHARE = 0.4;
/** A page is of another layout if it has this many times more writing in unknown places than in its content. */
const STRAY_RATIO = 4;
const LEAST_STRAY_WRITING = 300;
const ANCHOR_SIGN_SIZE = 3;

/** Null if the page does not fit the template. */
export function divide(page: Page, template: Template): Division | null {
  return new Divider(page, template).divide();
}

class Divider {
  private outline: Outline;
  private slots = new Map<Box, Slot>();
  private bodies = new Set<Box>();
  private titles: Box[] = [];
  private removals: Division['removals'];

  constructor(
    private page: Page,
    private template: Template,
  ) {
    this.outline = outlineOf(page);
    this.removals = this.outline.lines.map(() => undefined);
  }

  divide(): Division | null {
    const { outline, removals, slots } = this;
    this.match(outline.root, this.template.root);
    const bodies = this.bodies.size ? [...this.bodies] : this.endOfPath();
    if (!bodies.length) return null;
    this.bodies = new Set(bodies);
    const title = this.findTitle();
    const from = Math.min(bodies[0].from, title?.from ?? Infinity);
    const to = Math.max(bodies.at(-1)!.to, title?.to ?? 0);
    let frame = bodies[0];
    while (frame.parent && (frame.from > from || frame.to < to)) frame = frame.parent;
    this.aroundBodies(outline.root, { ...frame, from });
    if (this.isStray()) return null;

    const division = { ...outline, removals, slots, title: title && outline.lines[title.from] };
    settleLines(division, this.template);
    if (title) removals[title.from] = undefined;
    keepIndex(division, this.template);
    return division;
  }

  private match(box: Box, slot: Slot): void {
    this.slots.set(box, slot);
    if (slot.role === 'body') this.bodies.add(box);
    if (slot.title && !box.children.length) this.titles.push(box);
    if (!slot.children.length) return;
    for (const child of box.children) {
      const inner = slotFor(child, slot.children);
      if (inner) this.match(child, inner);
    }
  }

  /** For a page with none of the known bodies, such as an index: the innermost box on the way to one. */
  private endOfPath(): Box[] {
    const matched = [...this.slots];
    const hasTemplate = matched.some(([, { cause, names }]) => cause && names.length);
    const onPath = matched.flatMap(([box, { role }]) => (role === 'path' ? box : []));
    return hasTemplate ? [maxBy(onPath, (box) => box.node.depth)!] : [];
  }

  private findTitle(): Box | undefined {
    if (this.titles.length < 2) return this.titles[0];
    const scoreOf = titleScorer(this.page, this.template.titleAffixes);
    const common = commonLinesOf(this.template);
    const leading = [...groupBy(this.titles, (box) => this.slots.get(box)).values()].flatMap((boxes) =>
      boxes.slice(0, TITLE_CANDIDATES),
    );
    return maxBy(leading, (box) => {
      const line = this.outline.lines[box.from];
      return this.slots.get(box)!.title! + (common.has(line.key) ? 0 : scoreOf(line));
    });
  }

  /** `frame` runs from the title to the end of the smallest box that holds the title and the bodies. */
  private aroundBodies(box: Box, frame: Box): void {
    const { role, cause } = this.slots.get(box) ?? {};
    if (this.bodies.has(box)) return this.inContent(box, box);
    if (cause) return this.remove(box, cause);
    if (box.to <= frame.from || box.from >= frame.to) return this.remove(box, 'outside');
    if ((role === 'prose' || role === 'facts') && boxHolds(frame, box)) return this.inContent(box, frame);
    if (!box.children.length) return this.remove(box, 'not-prose');
    for (const child of box.children) this.aroundBodies(child, frame);
  }

  private inContent(parent: Box, whole: Box): void {
    for (const box of parent.children) {
      const cause = this.slots.get(box)?.cause ?? this.causeByName(box, whole);
      if (cause) this.remove(box, cause);
      else this.inContent(box, whole);
    }
  }

  /** For what is too rare to have a slot of its own. */
  private causeByName(box: Box, whole: Box): Cause | undefined {
    if (box.tag === 'a' && box.size <= ANCHOR_SIGN_SIZE) return 'control';
    if (box.tag === LOOSE_TEXT || box.size > whole.size * MAIN_SHARE || this.slots.get(box)?.names.length)
      return undefined;
    const hint = hintOf(box.node);
    return hint && !WEAK_HINTS.has(hint) && !(hint === 'comments' && this.template.forum) ? hint : undefined;
  }

  private isStray(): boolean {
    const common = commonLinesOf(this.template);
    let [kept, unplaced] = [0, 0];
    this.outline.lines.forEach((line, index) => {
      const cause = this.removals[index]?.cause;
      if (!cause) kept += line.size;
      else if (cause !== 'outside' && cause !== 'not-prose') return;
      else if (!this.slots.has(line.box) && !common.has(line.key)) unplaced += proseOf(line);
    });
    return unplaced > Math.max(LEAST_STRAY_WRITING, kept * STRAY_RATIO);
  }

  private remove(box: Box, cause: Removal['cause']): void {
    this.removals.fill({ cause, box }, box.from, box.to);
  }
}
