/**
 * Decides what each slot is. The body is where the pages keep writing of their own; the slots in and around it are
 * then weighed by what they hold on all pages, so a byline goes even though no two pages have the same one.
 */
import { sumBy } from '../support/collections.ts';
import { LineSums, linkedShare, sizeOf, type Evidence } from './evidence.ts';
import { WEAK_HINTS } from './hints.ts';
import type { Slot } from './model.ts';
import { HEADINGS, LOOSE_TEXT, WRITING, type Box } from './outline.ts';
import { isSingle, type Placed, type SlotDraft } from './slot-tree.ts';

type Verdict = Pick<Slot, 'role' | 'cause' | 'share'>;

/** A slot with this share of its pages' writing holds a body. */
const BODY_SHARE = 0.25;
/** A slot with this share of its writing in paragraphs of its own is a body, and not a wrapper round one. */
const PARAGRAPH_SHARE = 0.15;
/** No name or shape gets a slot dropped that has this share of its pages' writing. */
const MAIN_SHARE = 0.5;
/** Comments may well outweigh their article, but not so far. */
const ONLY_COMMENTS_SHARE = 0.93;
/** A slot on this share of the pages that could have it was put there by the template and not by an author. */
const REGULAR_SHARE = 0.3;
const MOSTLY = 0.7;
const BYLINE_SIZE = 160;
const LONGEST_TEASER = 600;
const SHORTEST_HEADLINE = 12;
/** A slot is prose if this share of its text is its pages' own writing. */
const PROSE_SHARE = 0.45;

export class Judge {
  private verdicts = new Map<SlotDraft, Verdict>();
  /** Writing outside the slots that are dropped for their names or shape. */
  private writing: LineSums;

  constructor(
    private evidence: Evidence,
    private root: SlotDraft,
    private forum: boolean,
  ) {
    const dropped = evidence.sample.specimens.map(({ lines }) => new Uint8Array(lines.length));
    this.dropFurniture(root, dropped);
    this.writing = new LineSums(evidence.sample, (line, page, index) =>
      dropped[page][index] ? 0 : evidence.writingOf(line),
    );
    this.findBodies(root);
  }

  slots(draft = this.root): Slot {
    const { tag, names, position, pages } = draft;
    const verdict = this.verdicts.get(draft);
    const children = verdict?.role === 'dropped' && !this.evidence.holdsTitles(draft) ? [] : draft.children;
    const title = this.evidence.titleScores.get(draft);
    return { tag, names, position, pages, ...verdict, title, children: children.map((child) => this.slots(child)) };
  }

  /** Comments, teasers and the like have writing too, so they go before the body is looked for. */
  private dropFurniture(parent: SlotDraft, dropped: Uint8Array[]): void {
    for (const slot of parent.children) {
      const verdict = this.asFurniture(slot);
      if (verdict) {
        this.verdicts.set(slot, verdict);
        for (const { box, page } of slot.placed) dropped[page].fill(1, box.from, box.to);
      } else this.dropFurniture(slot, dropped);
    }
  }

  private asFurniture(slot: SlotDraft): Verdict | undefined {
    if (slot.tag === LOOSE_TEXT) return undefined;
    const hint = this.evidence.hint(slot);
    const share = this.evidence.writing.shareIn(slot);
    if (hint === 'comments') {
      const isMain = this.forum || share > ONLY_COMMENTS_SHARE || this.evidence.holdsTitles(slot);
      return isMain || this.inMainComments(slot) ? undefined : { role: 'dropped', cause: hint };
    }
    if (share >= MAIN_SHARE) return undefined;
    const named = hint && (!WEAK_HINTS.has(hint) || this.isRegular(slot));
    if (!named && !this.isTeasers(slot)) return undefined;
    if (share >= BODY_SHARE / 2 && this.evidence.holdsTitles(slot)) return undefined;
    return { role: 'dropped', cause: named ? hint : 'teasers' };
  }

  private inMainComments({ parent }: SlotDraft): boolean {
    if (!parent) return false;
    const isMain = this.evidence.hint(parent) === 'comments' && !this.evidence.holdsTitles(parent);
    return isMain || this.inMainComments(parent);
  }

  private isRegular(slot: SlotDraft): boolean {
    return slot.pages >= this.root.pages * REGULAR_SHARE;
  }

  /** A list of short items, each under a headline that links to another page. */
  private isTeasers(slot: SlotDraft): boolean {
    if (this.forum || isSingle(slot) || WRITING.has(slot.tag) || !this.isRegular(slot)) return false;
    const isTeaser = (item: Placed) => {
      const { size, from, to } = item.box;
      if (size > LONGEST_TEASER || to - from < 2) return false;
      const lines = this.evidence.linesOf(item).slice(0, 3);
      return lines.some((line) => line.size >= SHORTEST_HEADLINE && line.linked >= line.size * 0.9);
    };
    return this.evidence.boxShare(slot, isTeaser) >= MOSTLY;
  }

  private findBodies(slot: SlotDraft): void {
    const heavy = slot.children.filter((child) => this.writing.shareIn(child) >= BODY_SHARE);
    const isBody = !heavy.length || this.holdsParagraphs(slot);
    this.verdicts.set(slot, { role: isBody ? 'body' : 'path' });
    for (const child of slot.children) {
      if (!isBody && heavy.includes(child)) this.findBodies(child);
      else this.weigh(child, isBody);
    }
  }

  private holdsParagraphs(slot: SlotDraft): boolean {
    // One paragraph in a named place, such as a standfirst, is the template's doing.
    const fixed = slot.children.filter((child) => isSingle(child) && child.names.length && this.isRegular(child));
    const fixedBoxes = new Set(fixed.flatMap(({ placed }) => placed.map(({ box }) => box)));
    const direct = sumBy(slot.placed, ({ box, page }) => {
      if (!box.children.length) return this.writing.of({ box, page });
      const paragraphs = box.children.filter((child) => isParagraph(child) && !fixedBoxes.has(child));
      return sumBy(paragraphs, (child) => this.writing.of({ box: child, page }));
    });
    return direct >= this.writing.over(slot.placed) * PARAGRAPH_SHARE;
  }

  private weigh(slot: SlotDraft, inBody: boolean): void {
    if (this.verdicts.has(slot)) return;
    const verdict = this.asBoilerplate(slot, inBody) ?? this.asContent(slot);
    if (verdict) this.verdicts.set(slot, verdict);
    // A list or a table is kept whole, with its labels and its dates.
    if (verdict?.role === 'dropped' || verdict?.role === 'facts' || WRITING.has(slot.tag)) return;
    for (const child of slot.children) this.weigh(child, inBody);
  }

  private asBoilerplate(slot: SlotDraft, inBody: boolean): Verdict | undefined {
    const isAuthors = !slot.names.length && WRITING.has(slot.tag) && !isSingle(slot);
    if (inBody && (!this.isRegular(slot) || isAuthors)) return undefined;
    const links = linkedShare(slot);
    const repeated = this.evidence.repeatedShare(slot);
    const hasWriting = this.evidence.writing.over(slot.placed) >= sizeOf(slot.placed) * 0.1;
    if (HEADINGS.has(slot.tag) || (isTable(slot) && links < 0.5 && repeated < 0.9)) return undefined;
    if (!hasWriting && !this.holdsPrice(slot)) {
      if (repeated >= MOSTLY) return { role: 'dropped', cause: 'repeated', share: repeated };
      if (links >= MOSTLY) return { role: 'dropped', cause: 'links', share: links };
    }
    const dated = sizeOf(slot.placed) <= slot.placed.length * BYLINE_SIZE ? this.evidence.datedShare(slot) : 0;
    return dated >= MOSTLY ? { role: 'dropped', cause: 'dates', share: dated } : undefined;
  }

  private holdsPrice(slot: SlotDraft): boolean {
    return (
      isSingle(slot) &&
      linkedShare(slot) < 0.3 &&
      this.evidence.repeatedShare(slot) < 0.97 &&
      this.evidence.pricedShare(slot) >= MOSTLY
    );
  }

  private asContent(slot: SlotDraft): Verdict | undefined {
    const isShort = sizeOf(slot.placed) <= slot.placed.length * BYLINE_SIZE;
    const isLeaf = slot.placed.every(({ box }) => box.to - box.from <= 2);
    if ((isTable(slot) && linkedShare(slot) < 0.5) || (isShort && isLeaf && this.holdsPrice(slot)))
      return { role: 'facts' };
    const isProse = this.writing.over(slot.placed) >= sizeOf(slot.placed) * PROSE_SHARE;
    return isProse ? { role: 'prose' } : undefined;
  }
}

function isParagraph(box: Box): boolean {
  // A list whose items have many parts each is a layout, as of a thread's posts.
  return (
    WRITING.has(box.tag) &&
    !box.children.some((item) => item.children.some((part) => part.tag === 'div' || part.tag === 'article'))
  );
}

/** Whether the slot's boxes are mostly tables of data: several rows, each a few short cells. */
function isTable({ tag, placed }: SlotDraft): boolean {
  if (tag !== 'table' && tag !== 'dl') return false;
  const isData = ({ box }: Placed) => {
    if (tag === 'dl') return box.children.length >= 4;
    const rows = box.children.flatMap((part) => part.children);
    const plain = rows.filter((row) => row.children.length >= 2 && row.to - row.from <= row.children.length * 2);
    return plain.length >= 2 && plain.length >= rows.length * MOSTLY;
  };
  return placed.filter(isData).length * 2 > placed.length;
}
