/** Divides one page's lines into content and the rest, by what was learnt of its site. */
import type { Page } from '../page/page.ts';
import { maxBy, sumBy } from '../support/collections.ts';
import { hintOf, WEAK_HINTS } from './hints.ts';
import { commonLinesOf, settleLines } from './lines.ts';
import type { Cause, Slot, Template } from './model.ts';
import { boxHolds, LOOSE_TEXT, outlineOf, type Box, type Line, type Outline } from './outline.ts';
import { proseOf } from './sample.ts';
import { slotFor } from './slot-tree.ts';
import { titleScorer } from './title.ts';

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
    const onPath = [...this.slots].flatMap(([box, { role }]) => (role === 'path' && box.parent ? box : []));
    const innermost = maxBy(onPath, (box) => box.node.depth);
    return innermost && innermost.size < this.outline.root.size ? [innermost] : [];
  }

  private findTitle(): Box | undefined {
    if (this.titles.length < 2) return this.titles[0];
    const scoreOf = titleScorer(this.page, this.template.titleAffixes);
    const firsts = new Map(this.titles.toReversed().map((box) => [this.slots.get(box)!, box]));
    return maxBy(firsts, ([slot, box]) => slot.title! + scoreOf(this.outline.lines[box.from]))?.[1];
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
    const { lines } = this.outline;
    const kept = sumBy(lines.keys(), (index) => (this.removals[index] ? 0 : lines[index].size));
    const unplaced = sumBy(lines.keys(), (index) => {
      const cause = this.removals[index]?.cause;
      const isUnknown = (cause === 'outside' || cause === 'not-prose') && !this.slots.has(lines[index].box);
      return isUnknown && !common.has(lines[index].key) ? proseOf(lines[index]) : 0;
    });
    return unplaced > Math.max(LEAST_STRAY_WRITING, kept * STRAY_RATIO);
  }

  private remove(box: Box, cause: Removal['cause']): void {
    this.removals.fill({ cause, box }, box.from, box.to);
  }
}
