/** Comments, teasers and sidebars have writing of their own too, so they must go before the body is looked for. */
import { groupBy } from '../support/collections.ts';
import { sizeOf, type Evidence, type LineSums } from './evidence.ts';
import { WEAK_HINTS, type Hint } from './hints.ts';
import type { Cause } from './model.ts';
import { LOOSE_TEXT, WRITING } from './outline.ts';
import { isTeasers } from './shapes.ts';
import { isListed, isRegular, type SlotDraft } from './slot-tree.ts';

interface Furniture {
  causes: Map<SlotDraft, Cause>;
  /** The pages' own writing, less the furniture's. */
  writing: LineSums;
}

/** No name or shape gets a slot dropped that has this share of its pages' writing. */
const MAIN_SHARE = 0.5;
/** A slot with this share stays if anything else speaks for it. */
const NOTABLE_SHARE = 0.15;
/** Comments may well outweigh their article, but not so far. */
const ONLY_COMMENTS_SHARE = 0.93;
/** A kind of name that would drop this much of the site's writing is the site's prefix for everything. */
const MISLEADING_SHARE = 0.8;
/** Wrappers are often named for the sidebar beside them or the form around them. These names are rarely so used. */
const FIRM_HINTS = new Set<Hint>(['promotion', 'byline']);

export function findFurniture(evidence: Evidence, forum: boolean): Furniture {
  const { root } = evidence;
  const comments = new Map<SlotDraft, Cause>(
    forum ? [] : commentSlots(evidence, root).map((slot) => [slot, 'comments']),
  );
  const writing = writingOutside(evidence, comments);

  const causeOf = (slot: SlotDraft): Cause | undefined => {
    const share = writing.shareIn(slot);
    if (slot.tag === LOOSE_TEXT || share >= MAIN_SHARE) return undefined;
    const hint = evidence.hint(slot);
    const isNamed = hint && hint !== 'comments' && (!WEAK_HINTS.has(hint) || isRegular(slot));
    if (share >= NOTABLE_SHARE) {
      if (evidence.holdsTitles(slot)) return undefined;
      if (isNamed && !FIRM_HINTS.has(hint) && writing.over(slot.placed) * 2 > sizeOf(slot.placed)) return undefined;
    }
    if (isNamed) return hint;
    const isList = isListed(slot) && !WRITING.has(slot.tag) && isRegular(slot);
    if (!isList || !isTeasers(slot, evidence)) return undefined;
    // A short post under a linked subject looks like a teaser, but has a date.
    return forum && evidence.datedShare(slot) > 0 ? undefined : 'teasers';
  };
  const outermost = (parent: SlotDraft): [SlotDraft, Cause][] =>
    parent.children.flatMap((slot) => {
      if (comments.has(slot)) return [];
      const cause = causeOf(slot);
      return cause ? [[slot, cause]] : outermost(slot);
    });

  const causes = new Map(comments);
  for (const found of groupBy(outermost(root), ([, cause]) => cause).values()) {
    const share = writing.shareIn({ placed: found.flatMap(([slot]) => slot.placed), pages: root.pages });
    if (share < MISLEADING_SHARE) for (const [slot, cause] of found) causes.set(slot, cause);
  }
  return { causes, writing: writingOutside(evidence, causes) };
}

function commentSlots(evidence: Evidence, parent: SlotDraft): SlotDraft[] {
  return parent.children.flatMap((slot) => {
    const isNamed = slot.tag !== LOOSE_TEXT && evidence.hint(slot) === 'comments';
    if (!isNamed || evidence.holdsTitles(slot)) return commentSlots(evidence, slot);
    return evidence.writing.shareIn(slot) > ONLY_COMMENTS_SHARE ? [] : [slot];
  });
}

function writingOutside(evidence: Evidence, slots: Map<SlotDraft, Cause>): LineSums {
  if (!slots.size) return evidence.writing;
  const dropped = evidence.sample.specimens.map(({ lines }) => new Uint8Array(lines.length));
  for (const { placed } of slots.keys()) for (const { box, page } of placed) dropped[page].fill(1, box.from, box.to);
  return evidence.writing.without(dropped);
}
