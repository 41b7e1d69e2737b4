/** Divides one page's lines into content and the rest, by what was learnt of its site. */
import type { Page } from '../page/page.ts';
import { getOrSet, maxBy } from '../support/collections.ts';
import { hintOf, WEAK_HINTS } from './hints.ts';
import type { Cause, Slot, Template } from './model.ts';
import { boxHolds, HEADINGS, LOOSE_TEXT, outlineOf, type Box, type Line, type Outline } from './outline.ts';
import { slotFor } from './slot-tree.ts';
import { titleScorer } from './title.ts';

export interface Removal {
  cause: Cause | 'outside' | 'not-prose' | 'chosen' | 'readability';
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

/** A box that is not a known slot is not dropped for its name if it has this share of its body. */
const MAIN_SHARE = 0.4;
/** A line this short that introduces content is its label. */
const LABEL_SIZE = 60;

const commonLines = new WeakMap<Template, Map<number, number>>();

export function commonLinesOf(template: Template): Map<number, number> {
  return getOrSet(commonLines, template, () => new Map(template.common));
}

/** Null if the page has none of the template's bodies. */
export function divide(page: Page, template: Template): Division | null {
  return new Divider(page, template).divide();
}

class Divider {
  private outline: Outline;
  private common: Map<number, number>;
  private slots = new Map<Box, Slot>();
  private bodies: Box[] = [];
  private titles: Box[] = [];
  private removals: Division['removals'];

  constructor(
    private page: Page,
    private template: Template,
  ) {
    this.outline = outlineOf(page);
    this.common = commonLinesOf(template);
    this.removals = new Array<undefined>(this.outline.lines.length).fill(undefined);
  }

  divide(): Division | null {
    const { root } = this.outline;
    this.match(root, this.template.root);
    if (!this.bodies.length) return null;
    const title = this.findTitle();
    const from = Math.min(this.bodies[0].from, title?.from ?? Infinity);
    const to = Math.max(this.bodies.at(-1)!.to, title?.to ?? 0);
    let frame = this.bodies[0];
    while (frame.parent && (frame.from > from || frame.to < to)) frame = frame.parent;
    this.aroundBodies(root, { ...frame, from });
    this.dropCommonLines();
    if (title) this.keepTitle(title);
    return { ...this.outline, removals: this.removals, title: title && this.outline.lines[title.from], slots: this.slots };
  }

  private match(box: Box, slot: Slot): void {
    this.slots.set(box, slot);
    if (slot.role === 'body') this.bodies.push(box);
    if (slot.title && !box.children.length) this.titles.push(box);
    if (!slot.children.length) return;
    for (const child of box.children) {
      const inner = slotFor(child, slot.children);
      if (inner) this.match(child, inner);
    }
  }

  private findTitle(): Box | undefined {
    if (this.titles.length < 2) return this.titles[0];
    const scoreOf = titleScorer(this.page, this.template.titleAffixes);
    const firsts = new Map(this.titles.toReversed().map((box) => [this.slots.get(box)!, box]));
    return maxBy(firsts, ([slot, box]) => slot.title! + scoreOf(this.outline.lines[box.from]))?.[1];
  }

  private keepTitle(title: Box): void {
    // Loose text is a title in its first line only.
    this.removals.fill(undefined, title.from, title.tag === LOOSE_TEXT ? title.from + 1 : title.to);
  }

  /** `frame` runs from the title to the end of the smallest box that holds the title and the bodies. */
  private aroundBodies(box: Box, frame: Box): void {
    const slot = this.slots.get(box);
    const role = slot?.role;
    if (role === 'body') return this.inContent(box, box);
    if (role === 'dropped') return this.remove(box, slot!.cause!);
    if (box.to <= frame.from || box.from >= frame.to) return this.remove(box, 'outside');
    if ((role === 'prose' || role === 'facts') && boxHolds(frame, box)) return this.inContent(box, frame);
    if (!box.children.length) return this.remove(box, 'not-prose');
    for (const child of box.children) this.aroundBodies(child, frame);
  }

  private inContent(parent: Box, whole: Box): void {
    for (const box of parent.children) {
      const slot = this.slots.get(box);
      const cause = slot?.role === 'dropped' ? slot.cause : this.causeOnThisPage(box, whole);
      if (cause) this.remove(box, cause);
      else this.inContent(box, whole);
    }
  }

  /** For what the sample was too small to show, or shows only mixed with content. */
  private causeOnThisPage(box: Box, whole: Box): Cause | undefined {
    if (box.tag === LOOSE_TEXT || box.size > whole.size * MAIN_SHARE) return undefined;
    const hint = box.tag === 'a' && box.size <= 3 ? 'control' : hintOf(box.node);
    if (hint && !WEAK_HINTS.has(hint) && !(hint === 'comments' && this.template.forum)) return hint;
    return undefined;
  }

  /** A line that most pages have is template wherever it stands, unless it is the label of some content. */
  private dropCommonLines(): void {
    const { lines } = this.outline;
    let contentFollows = false;
    for (let index = lines.length - 1; index >= 0; index--) {
      const line = lines[index];
      const pages = this.removals[index] ? 0 : (this.common.get(line.key) ?? 0);
      if (pages * 2 > this.template.pages && !isLabel(line, contentFollows)) {
        this.removals[index] = { cause: 'repeated', box: line.box, pages };
      }
      contentFollows = !this.removals[index];
    }
  }

  private remove(box: Box, cause: Removal['cause']): void {
    this.removals.fill({ cause, box }, box.from, box.to);
  }
}

function isLabel({ box, size, linked }: Line, contentFollows: boolean): boolean {
  if (box.tag === 'td' || box.tag === 'th' || box.tag === 'dd')
    return size <= LABEL_SIZE && (box.tag === 'th' || !linked);
  return contentFollows && size <= LABEL_SIZE && (HEADINGS.has(box.tag) || !linked);
}
