import type { Span } from '@/lib/page/span.ts';
import { getOrSet } from '@/lib/support/collections.ts';
import { seriesColorOnWhite } from '../charts/palette.ts';
import type { FrameMap } from './frame-map.ts';
import { tintOf, type Highlight } from './highlight.ts';
import { OUTLINE_STYLE, OVERLAY_STYLE } from './frame-styles.ts';

/** Each frame and label costs a layout query. Tints have no limit. */
const MAX_OVERLAYS = 600;
const LABEL_HEIGHT = 15;
const NAMED_COLORS = { grey: '#77797d', red: '#d43c34' };

function colorOf({ color = 0 }: Highlight): string {
  return typeof color === 'number' ? seriesColorOnWhite(color) : NAMED_COLORS[color];
}

function declarationsOf(highlight: Highlight): string {
  const color = colorOf(highlight);
  return `background-color:${tintOf(color, highlight.active)};${highlight.struck ? `text-decoration:line-through ${color}` : ''}`;
}

/** Draws on a preview from outside: tints as CSS highlights, frames and labels in a layer above the page. */
export class FramePainter {
  readonly #window: Window & typeof globalThis;
  readonly #tints: CSSStyleSheet;
  readonly #outline: CSSStyleSheet;
  readonly #layer: HTMLElement;
  readonly #hoverLayer: HTMLElement;
  readonly #tintOf = new Map<string, globalThis.Highlight>();
  #framed: Highlight[] = [];

  constructor(readonly map: FrameMap) {
    const { document } = map;
    this.#window = document.defaultView as Window & typeof globalThis;
    this.#tints = this.#sheet('');
    this.#outline = this.#sheet(OUTLINE_STYLE);
    this.#outline.disabled = true;
    document.adoptedStyleSheets = [this.#tints, this.#outline];
    const shadow = document.documentElement
      .appendChild(document.createElement('unmold-layer'))
      .attachShadow({ mode: 'open' });
    shadow.adoptedStyleSheets = [this.#sheet(OVERLAY_STYLE)];
    this.#layer = shadow.appendChild(document.createElement('div'));
    this.#hoverLayer = shadow.appendChild(document.createElement('div'));
  }

  paint(highlights: readonly Highlight[]): void {
    this.#tintOf.forEach((tint) => tint.clear());
    const textless = new Set<Highlight>();
    for (const highlight of highlights) {
      const ranges = this.map.rangesOf(highlight);
      const tint = this.#tint(declarationsOf(highlight));
      ranges.forEach((range) => tint.add(range));
      if (!ranges.length) textless.add(highlight);
    }
    this.#framed = highlights
      .filter((member) => member.box || member.label || member.active || textless.has(member))
      .map((member): Highlight => (textless.has(member) ? { box: 'solid', ...member } : member))
      .sort((a, b) => Number(b.active ?? false) - Number(a.active ?? false))
      .slice(0, MAX_OVERLAYS)
      .reverse();
    this.layOut();
  }

  /** Puts the frames and labels where their text is now. */
  layOut(): void {
    this.#layer.replaceChildren(...this.#framed.flatMap((highlight) => this.#overlay(highlight) ?? []));
  }

  hover(span: Span | undefined): void {
    const overlay = span && this.#overlay({ ...span, box: 'dashed', color: 2 });
    this.#hoverLayer.replaceChildren(...(overlay ? [overlay] : []));
  }

  showOutline(on: boolean): void {
    for (const sheet of this.map.document.styleSheets) sheet.disabled = on;
    this.#outline.disabled = !on;
    this.layOut();
  }

  /** Scrolls only the frame, where `scrollIntoView` would move the notebook too. False if the span is not drawn. */
  reveal(span: Span): boolean {
    const around = this.map.elementAround(span);
    for (let fold = around?.closest('details'); fold; fold = fold.parentElement?.closest('details')) fold.open = true;
    if (!this.map.rectOf(span)) return false;
    for (let box = around?.parentElement; box; box = box.parentElement) {
      if (box !== this.map.document.scrollingElement) this.#centre(span, box, box.getBoundingClientRect());
    }
    this.#centre(span, this.#window, new DOMRect(0, 0, this.#window.innerWidth, this.#window.innerHeight));
    this.layOut();
    return true;
  }

  #centre(span: Span, scroller: Element | Window, view: DOMRect): void {
    const rect = this.map.rectOf(span);
    if (!rect) return;
    const shift = (from: number, size: number, viewFrom: number, viewSize: number) =>
      from >= viewFrom && from + size <= viewFrom + viewSize
        ? 0
        : from - viewFrom - Math.max(LABEL_HEIGHT, (viewSize - size) / 2);
    scroller.scrollBy({
      top: shift(rect.y, rect.height, view.y, view.height),
      left: shift(rect.x, rect.width, view.x, view.width),
      behavior: 'instant',
    });
  }

  #overlay(highlight: Highlight): HTMLElement | undefined {
    const rect = this.map.rectOf(highlight);
    if (!rect) return undefined;
    const origin = this.#layer.getBoundingClientRect();
    const overlay = this.map.document.createElement('span');
    const top = rect.y - origin.y;
    overlay.style.cssText = `left:${rect.x - origin.x}px;top:${top}px;width:${rect.width}px;height:${rect.height}px;--color:${colorOf(highlight)}`;
    overlay.className = [highlight.box, highlight.active && 'active', top < LABEL_HEIGHT && 'topmost']
      .filter(Boolean)
      .join(' ');
    if (highlight.label) overlay.dataset.label = highlight.label;
    return overlay;
  }

  /** A look is declared once and kept, since each new rule restyles the whole page. */
  #tint(declarations: string): globalThis.Highlight {
    return getOrSet(this.#tintOf, declarations, () => {
      const name = `unmold-${this.#tintOf.size}`;
      const tint = new this.#window.Highlight();
      this.#tints.insertRule(`::highlight(${name}){${declarations}}`);
      this.#window.CSS.highlights.set(name, tint);
      return tint;
    });
  }

  #sheet(css: string): CSSStyleSheet {
    const sheet = new this.#window.CSSStyleSheet();
    sheet.replaceSync(css);
    return sheet;
  }
}
