/** How much each piece of a page tells: long text more than short, and the site's template next to nothing. */
import { countAll, unique } from '../support/collections.ts';
import type { Page } from '../page/page.ts';
import { piecesOf, type Piece } from './pieces.ts';

/** Rules learnt from the start of a huge page read the rest of it too. */
const MOST_PIECES = 8000;
const IMAGE_WEIGHT = 3;
const LONGEST_COUNTED = 400;
const LENGTH_POWER = 0.75;
const ASIDE_FACTOR = 0.25;
const TEMPLATE_FACTOR = 0.005;
/** Text on at least this share of a layout's pages is its template. */
const TEMPLATE_SHARE = 0.6;

/** On what share of some pages each text appears. */
export class TextCounts {
  private constructor(private readonly shares: Map<string, number>) {}

  static of(pages: Page[]): TextCounts {
    const counts = countAll(
      pages.length > 1 ? pages.flatMap((page) => unique(piecesOf(page).map(({ text }) => text))) : [],
    );
    return new TextCounts(
      new Map([...counts].flatMap(([text, count]) => (count > 1 ? [[text, count / pages.length]] : []))),
    );
  }

  /** From the texts that `template` gave. */
  static known(template: readonly string[]): TextCounts {
    return new TextCounts(new Map(template.map((text) => [text, 1])));
  }

  /** 0 for a text that only one page has. */
  share(text: string): number {
    return this.shares.get(text) ?? 0;
  }

  template(): string[] {
    return [...this.shares.keys()].filter((text) => this.isTemplate(text));
  }

  isTemplate(text: string): boolean {
    return this.share(text) >= TEMPLATE_SHARE;
  }
}

export function weightOf(piece: Piece, counts: TextCounts): number {
  const size = piece.kind === 'image' ? IMAGE_WEIGHT : Math.min(piece.text.length, LONGEST_COUNTED) ** LENGTH_POWER;
  return size * (piece.path.aside ? ASIDE_FACTOR : 1) * (counts.isTemplate(piece.text) ? TEMPLATE_FACTOR : 1);
}

/** A page's pieces to learn from, with the weight of any range in constant time. */
export class WeighedPage {
  readonly pieces: Piece[];
  private readonly sums: Float64Array;

  constructor(
    readonly page: Page,
    readonly counts: TextCounts,
  ) {
    this.pieces = piecesOf(page).slice(0, MOST_PIECES);
    this.sums = new Float64Array(this.pieces.length + 1);
    for (const [index, piece] of this.pieces.entries())
      this.sums[index + 1] = this.sums[index] + weightOf(piece, counts);
  }

  weigh(from = 0, to = this.pieces.length): number {
    return this.sums[to] - this.sums[from];
  }
}
