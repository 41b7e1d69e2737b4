/** An anchor is something that each record of a list has once: its element, or one of its pieces. */
import { getOrSet } from '../support/collections.ts';
import type { Path } from './paths.ts';
import { GAP, type Piece } from './pieces.ts';
import type { Anchor } from './rules.ts';
import { shapeOf } from './shapes.ts';

const LONGEST_FIXED_TEXT = 30;

const nameOf = (path: Path) => path.steps(2).join(' ');

/** By kind of anchor, what tells a piece from others with the same tags. */
const PIECE_TRAITS = {
  style: ({ path }: Piece) => `${path.step}${path.marks}`,
  piece: () => '',
  cell: ({ path, column, gap }: Piece) => (gap ? `${column}${path.marks}` : undefined),
  shape: (piece: Piece) => (piece.gap ? shapeOf(piece) : undefined),
  text: ({ text, kind }: Piece) => (kind === 'text' && text.length <= LONGEST_FIXED_TEXT ? text : undefined),
  blankLine: ({ gap }: Piece) => (gap >= GAP.blankLine ? '' : undefined),
  rule: ({ gap }: Piece) => (gap === GAP.rule ? '' : undefined),
};

const ELEMENT_TRAITS = { named: nameOf, element: () => '' };

export const ANCHOR_KINDS = [
  'named',
  'element',
  'style',
  'piece',
  'cell',
  'shape',
  'text',
  'blankLine',
  'rule',
] as const;

type Visit = (tags: string, trait: string, index: number) => void;

function visitAnchors(pieces: Piece[], kind: Anchor['kind'], visit: Visit, only?: string): void {
  for (const [index, piece] of pieces.entries()) {
    if (kind === 'named' || kind === 'element') {
      // The elements that this piece is the first of.
      for (let path = piece.path; path.parent && path.depth > piece.depth; path = path.parent) {
        if (path.structural && (only === undefined || path.tags === only))
          visit(path.tags, ELEMENT_TRAITS[kind](path), index);
      }
    } else if (only === undefined || piece.path.tags === only) {
      const trait = PIECE_TRAITS[kind](piece);
      if (trait !== undefined) visit(piece.path.tags, trait, index);
    }
  }
}

/** The indices of the pieces where an anchor occurs. */
export function occurrencesOf(pieces: Piece[], anchor: Anchor): number[] {
  const found: number[] = [];
  visitAnchors(pieces, anchor.kind, (_, trait, index) => trait === anchor.trait && found.push(index), anchor.tags);
  return found;
}

export interface Repeat {
  /** They all occur at the same pieces. */
  anchors: Anchor[];
  at: number[];
}

/** Everything that occurs more than once. */
export function findRepeats(pieces: Piece[]): Repeat[] {
  const repeats = new Map<string, Repeat>();
  for (const kind of ANCHOR_KINDS) {
    const byTags = new Map<string, Map<string, number[]>>();
    visitAnchors(pieces, kind, (tags, trait, index) => {
      const byTrait = getOrSet(byTags, tags, () => new Map<string, number[]>());
      getOrSet(byTrait, trait, () => []).push(index);
    });
    for (const [tags, byTrait] of byTags) {
      for (const [trait, at] of byTrait) {
        if (at.length > 1)
          getOrSet(repeats, at.join(), () => ({ anchors: [], at })).anchors.push({ kind, tags, trait });
      }
    }
  }
  return [...repeats.values()];
}
