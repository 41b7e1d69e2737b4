/**
 * Decides what each slot is. The body is where the pages keep writing of their own; the slots in and around it are
 * then weighed by what they hold on all pages, so a byline goes even though no two pages have the same one.
 */
import { sumBy } from '../support/collections.ts';
import { linkedShare, sizeOf, type Evidence, type LineSums } from './evidence.ts';
import { findFurniture } from './furniture.ts';
import type { Cause, Slot } from './model.ts';
import { HEADINGS, isParagraph, WRITING } from './outline.ts';
import { isTable, isTeasers, MOSTLY } from './shapes.ts';
import { isRegular, isSingle, type Placed, type SlotDraft } from './slot-tree.ts';

type Verdict = Pick<Slot, 'role' | 'cause'>;

/** A slot with this share of its pages' writing holds a body. A thread's opening post may well have less. */
const BODY_SHARE = 0.25;
const POST_SHARE = 0.12;
/** A slot with this share of its writing in paragraphs of its own is a body, and not a wrapper round one. */
const PARAGRAPH_SHARE = 0.15;
/** Shares of a slot's text that are its pages' own writing. */
const SOME_WRITING = 0.1;
const PROSE = 0.45;
/** No byline or price is longer on average. */
const SHORT_SIZE = 160;
const FEWEST_POINTS = 3;
const LITTLE = 0.25;
const NEARLY_ALL = 0.95;

export class Judge {
  private verdicts = new Map<SlotDraft, Verdict>();
  private writing: LineSums;

  constructor(
    private evidence: Evidence,
    private forum: boolean,
  ) {
    const { causes, writing } = findFurniture(evidence, forum);
    for (const [slot, cause] of causes) this.verdicts.set(slot, { role: 'dropped', cause });
    this.writing = writing;
    this.findBodies(evidence.root);
  }

  slots(draft = this.evidence.root): Slot {
    const { tag, names, position, pages } = draft;
    const verdict = this.verdicts.get(draft);
    const title = this.evidence.titleScores.get(draft);
    const children = verdict?.role === 'dropped' && !this.evidence.holdsTitles(draft) ? [] : draft.children;
    return { tag, names, position, pages, ...verdict, title, children: children.map((child) => this.slots(child)) };
  }

  private findBodies(slot: SlotDraft): void {
    // Teasers that are most of the writing make a listing, whose headlines belong to it.
    if (!this.forum && !isSingle(slot) && isTeasers(slot, this.evidence))
      return void this.verdicts.set(slot, { role: 'body' });
    const heavy = slot.children.filter(
      (child) => this.writing.shareIn(child) >= (this.forum ? POST_SHARE : BODY_SHARE),
    );
    const isBody = !heavy.length || this.holdsParagraphs(slot);
    this.verdicts.set(slot, { role: isBody ? 'body' : 'path' });
    for (const child of slot.children) {
      if (!isBody && heavy.includes(child)) this.findBodies(child);
      else this.weigh(child, isBody);
    }
  }

  private holdsParagraphs(slot: SlotDraft): boolean {
    // One paragraph in a named place, such as a standfirst, is the template's doing.
    const fixed = slot.children.filter((child) => isSingle(child) && child.names.length && isRegular(child));
    const fixedBoxes = new Set(fixed.flatMap(({ placed }) => placed.map(({ box }) => box)));
    const paragraphs = slot.placed.flatMap(({ box, page }) => {
      const boxes = box.children.length
        ? box.children.filter((child) => isParagraph(child) && !fixedBoxes.has(child))
        : [box];
      return boxes.map((paragraph) => ({ box: paragraph, page }));
    });
    return (
      this.writing.shareIn({ placed: paragraphs, pages: slot.pages }) >= this.writing.shareIn(slot) * PARAGRAPH_SHARE
    );
  }

  private weigh(slot: SlotDraft, inBody: boolean): void {
    if (this.verdicts.has(slot)) return;
    const role = this.roleAsContent(slot);
    const cause = role === 'facts' ? undefined : this.causeToDrop(slot, inBody);
    this.verdicts.set(slot, cause ? { role: 'dropped', cause } : { role });
    // A list or a table is kept whole, with its labels and its dates.
    if (cause || role === 'facts' || (WRITING.has(slot.tag) && slot.placed.every(({ box }) => isParagraph(box))))
      return;
    for (const child of slot.children) this.weigh(child, inBody);
  }

  private roleAsContent(slot: SlotDraft): Slot['role'] {
    const { evidence } = this;
    const varies = evidence.repeatedShare(slot) < NEARLY_ALL && linkedShare(slot) < 0.5;
    if (varies && (isTable(slot) || this.isPrice(slot) || this.isFeatureList(slot))) return 'facts';
    return this.writingShare(slot) >= PROSE ? 'prose' : undefined;
  }

  /** Points too short to be prose. A list of a post's details has a date or links, or is the same from page to page. */
  private isFeatureList(slot: SlotDraft): boolean {
    if (slot.tag !== 'ul' || this.forum || !slot.placed.every(({ box }) => isParagraph(box))) return false;
    const { evidence } = this;
    // A table of contents links within the page, which `linkedShare` takes for text.
    const isAnchored = (item: Placed) => evidence.linesOf(item)[0].first.closest(({ name }) => name === 'a') !== null;
    const shares = () => [
      linkedShare(slot),
      evidence.boxShare(slot, isAnchored),
      evidence.repeatedShare(slot),
      evidence.datedShare(slot),
    ];
    return linesIn(slot) >= slot.placed.length * FEWEST_POINTS && shares().every((share) => share < LITTLE);
  }

  private isPrice(slot: SlotDraft): boolean {
    return (
      isSingle(slot) &&
      isShort(slot) &&
      linesIn(slot) <= slot.placed.length * 2 &&
      this.evidence.pricedShare(slot) >= MOSTLY
    );
  }

  private causeToDrop(slot: SlotDraft, inBody: boolean): Cause | undefined {
    const { evidence } = this;
    const isAuthors = !isRegular(slot) || (!slot.names.length && WRITING.has(slot.tag) && !isSingle(slot));
    if (HEADINGS.has(slot.tag) || (inBody && isAuthors)) return undefined;
    if (this.writingShare(slot) < SOME_WRITING && !this.holdsFacts(slot)) {
      if (evidence.repeatedShare(slot) >= MOSTLY) return 'repeated';
      if (linkedShare(slot) >= MOSTLY) return 'links';
    }
    return isShort(slot) && evidence.datedShare(slot) >= MOSTLY ? 'dates' : undefined;
  }

  /** A price is often wrapped up with stock phrases, such as "Free delivery". */
  private holdsFacts(slot: SlotDraft): boolean {
    const holds = (child: SlotDraft) => this.roleAsContent(child) === 'facts' || this.holdsFacts(child);
    return isSingle(slot) && slot.children.some((child) => !this.verdicts.has(child) && holds(child));
  }

  private writingShare({ placed }: SlotDraft): number {
    return this.writing.over(placed) / sizeOf(placed);
  }
}

function linesIn({ placed }: SlotDraft): number {
  return sumBy(placed, ({ box }) => box.to - box.from);
}

function isShort({ placed }: SlotDraft): boolean {
  return sizeOf(placed) <= placed.length * SHORT_SIZE;
}
