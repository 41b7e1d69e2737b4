/** Reads the one record of a detail page by stored rules. */
import type { Page } from '../page/page.ts';
import { getOrSet } from '../support/collections.ts';
import { pageDataOf } from './page-data.ts';
import { piecesOf, type Piece } from './pieces.ts';
import { joinLines, type Found } from './read-values.ts';
import type { Source } from './rules.ts';
import { bareLabel, leadingLabel, looksLikeLabel } from './shapes.ts';

/** Tells a value from the next label, which takes its position when the value is missing. */
export const styleOf = ({ path, column }: Piece): string =>
  `${path.step}${path.marks}${column < 0 ? '' : `:${column}`}`;

/** A page says "Director" or "Directors" as it has one or several. */
const labelKey = (label: string) => label.toLowerCase().replace(/(?<=\p{L}{3})(?:s|\(s\))$/u, '');

export class PageIndex {
  readonly pieces: Piece[];
  readonly byPlace = new Map<string, Piece[]>();
  /** The first piece with each text. */
  readonly byText = new Map<string, number>();
  /** The first value that each label has. */
  readonly byLabel = new Map<string, { label: string; values: Piece[] }>();

  constructor(readonly page: Page) {
    this.pieces = piecesOf(page);
    for (const [index, piece] of this.pieces.entries()) {
      getOrSet(this.byPlace, piece.path.place, () => []).push(piece);
      if (piece.kind !== 'text') continue;
      if (!this.byText.has(piece.text)) this.byText.set(piece.text, index);
      const isLabel = this.isLabel(index);
      const label = isLabel ? bareLabel(piece.text) : leadingLabel(piece.text);
      if (!label || this.byLabel.has(labelKey(label))) continue;
      const values = isLabel ? this.valuesAfter(index) : [piece];
      if (values.length) this.byLabel.set(labelKey(label), { label, values });
    }
  }

  isLabel(index: number): boolean {
    return looksLikeLabel(this.pieces[index], this.pieces[index + 1]);
  }

  find(source: Source): Found[] {
    if ('label' in source) return this.byLabel.get(labelKey(source.label))?.values ?? [];
    if ('data' in source) return pageDataOf(this.page).get(source.data) ?? [];
    if ('near' in source) {
      const piece = this.pieces[(this.byText.get(source.near) ?? NaN) + source.offset] as Piece | undefined;
      return piece && styleOf(piece) === source.step ? [piece] : [];
    }
    if (!('place' in source)) return [];
    const all = this.byPlace.get(source.place) ?? [];
    return source.nth === undefined ? joinLines(all) : all.slice(source.nth, source.nth + 1);
  }

  /** The piece beside a label, and those like it that follow in the same cell or line. */
  private valuesAfter(label: number): Piece[] {
    const { pieces } = this;
    const [name, first] = [pieces[label], pieces[label + 1]];
    const inAnotherRow = first.depth < name.depth || (first.column < name.column && first.gap > 0);
    const values: Piece[] = [];
    for (let index = label + 1; !inAnotherRow && index < pieces.length && !this.isLabel(index); index++) {
      const piece = pieces[index];
      const isApart =
        piece.depth < first.depth || (piece.depth === first.depth && piece.gap > 0 && !/\bdd\b/.test(piece.path.tags));
      const isConjunction =
        values.length &&
        piece.text.length <= 3 &&
        !piece.gap &&
        piece.path !== first.path &&
        pieces[index + 1]?.path === first.path;
      if (isConjunction) continue;
      if (values.length && (isApart || piece.path !== first.path)) break;
      if (piece.kind === 'text' || values.length) values.push(piece);
      else break;
    }
    return values;
  }
}
