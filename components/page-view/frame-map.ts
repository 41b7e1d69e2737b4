import { bisector, bisectLeft } from 'd3';
import { MARK_ATTRIBUTE, readMark, TAG_ATTRIBUTE, type NodeMark } from '@/lib/page/preview-marks.ts';
import { rawOffsets } from '@/lib/page/run-offsets.ts';
import { contains, type Span } from '@/lib/page/span.ts';
import type { PageElement, Place } from './highlight.ts';

interface Run extends NodeMark {
  text: Text;
  /** Its place among the runs as the browser has them, which a misplaced table cell makes differ from the source's. */
  order: number;
  offsets?: Int32Array;
}

const byEnd = bisector((run: Run) => run.end);

/** Converts between a preview's DOM and spans of the page's source. */
export class FrameMap {
  /** In source order. */
  readonly #runs: Run[] = [];
  readonly #runOf = new Map<Node, Run>();
  readonly #elements: { element: Element; mark: NodeMark }[] = [];

  constructor(
    readonly document: Document,
    readonly source: string,
  ) {
    // A parser may deliver a long run in pieces.
    document.normalize();
    const walker = document.createTreeWalker(document, NodeFilter.SHOW_COMMENT | NodeFilter.SHOW_ELEMENT);
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      if (node.nodeType === Node.ELEMENT_NODE) {
        const mark = (node as Element).getAttribute(MARK_ATTRIBUTE);
        if (mark) this.#elements.push({ element: node as Element, mark: readMark(mark) });
      } else if (node.nextSibling?.nodeType === Node.TEXT_NODE) {
        const run = { ...readMark((node as Comment).data), text: node.nextSibling as Text, order: this.#runs.length };
        this.#runs.push(run);
        this.#runOf.set(run.text, run);
      }
    }
    this.#runs.sort((a, b) => a.start - b.start);
  }

  /** The text within a span, leaving out white space between tags at its ends. */
  rangesOf({ start, end }: Span): Range[] {
    const ranges: Range[] = [];
    let range: Range | undefined;
    for (let index = byEnd.right(this.#runs, start); this.#runs[index]?.start < end; index++) {
      const run = this.#runs[index];
      if (run.order !== this.#runs[index - 1]?.order + 1) range = undefined;
      if (!/\S/.test(run.text.data)) continue;
      if (!range) {
        ranges.push((range = this.document.createRange()));
        range.setStart(run.text, start <= run.start ? 0 : this.#indexIn(run, start));
      }
      range.setEnd(run.text, end >= run.end ? run.text.length : this.#indexIn(run, end));
    }
    return ranges;
  }

  /** The innermost element that holds the span. */
  elementAround(span: Span): Element | undefined {
    return this.#elements.findLast(({ mark }) => contains(mark, span))?.element;
  }

  /** The element that the span is, or is part of the start tag of. */
  elementOf(span: Span): Element | undefined {
    const isOf = ({ start, end, innerStart }: NodeMark) =>
      (span.start === start && span.end === end) || (span.start >= start && span.end <= innerStart);
    return this.#elements.findLast(({ mark }) => isOf(mark))?.element;
  }

  /** Where a span is drawn, relative to the frame's viewport; nothing if it is not. */
  rectOf(span: Span): DOMRect | undefined {
    const rect = (this.elementOf(span) ?? this.rangesOf(span)[0])?.getBoundingClientRect();
    return rect?.width || rect?.height ? rect : undefined;
  }

  placeOfOffset(offset: number): Place | undefined {
    const run = this.#runs[byEnd.right(this.#runs, offset)];
    if (run?.start <= offset) return this.#place(run.text.parentElement, run, offset);
    return this.#place(this.elementAround({ start: offset, end: offset + 1 }) ?? null, undefined, offset);
  }

  placeOfPointer({ clientX, clientY, target }: MouseEvent): Place | undefined {
    const caret = this.document.caretPositionFromPoint(clientX, clientY);
    const run = caret && this.#runOf.get(caret.offsetNode);
    if (caret && run && run.text.parentElement === target) {
      // The caret is the gap nearest to the pointer, however far off the text that is.
      const index = [caret.offset, caret.offset - 1].find((near) => this.#characterIsAt(run.text, near, clientX));
      if (index !== undefined) return this.#place(run.text.parentElement, run, this.#offsetIn(run, index));
    }
    return this.#place(target as Element, undefined);
  }

  /** The source of the selected text, without white space at its ends. */
  selectedSpan(): Span | undefined {
    const selection = this.document.getSelection();
    if (!selection || selection.isCollapsed) return undefined;
    const range = selection.getRangeAt(0);
    const parts = this.#runs.flatMap((run) => {
      if (!range.intersectsNode(run.text)) return [];
      const from = run.text === range.startContainer ? range.startOffset : 0;
      const text = run.text.data.slice(from, run.text === range.endContainer ? range.endOffset : undefined);
      const first = text.search(/\S/);
      return first < 0
        ? []
        : [{ start: this.#offsetIn(run, from + first), end: this.#offsetIn(run, from + text.trimEnd().length) }];
    });
    return parts.length ? { start: parts[0].start, end: parts[parts.length - 1].end } : undefined;
  }

  #characterIsAt(text: Text, index: number, x: number): boolean {
    if (index < 0 || index >= text.length) return false;
    const range = this.document.createRange();
    range.setStart(text, index);
    range.setEnd(text, index + 1);
    const { left, right } = range.getBoundingClientRect();
    return left - 1 <= x && x <= right + 1;
  }

  #place(innermost: Element | null, run: Run | undefined, offset?: number): Place | undefined {
    const path: PageElement[] = [];
    for (let element = innermost; element; element = element.parentElement) {
      const mark = element.getAttribute(MARK_ATTRIBUTE);
      if (mark) path.push({ ...readMark(mark), tag: element.getAttribute(TAG_ATTRIBUTE) ?? element.localName });
    }
    const mark = run && { id: run.id, start: run.start, end: run.end, innerStart: run.start, innerEnd: run.end };
    const element = path.at(0) ?? (mark && { ...mark, tag: '#text' });
    return element && { offset: offset ?? element.start, run: mark, element, ancestors: path.slice(1) };
  }

  #offsetsOf(run: Run): Int32Array {
    return (run.offsets ??= rawOffsets(this.source.slice(run.start, run.end), run.text.data));
  }

  #offsetIn(run: Run, index: number): number {
    return run.start + this.#offsetsOf(run)[index];
  }

  #indexIn(run: Run, offset: number): number {
    return Math.min(run.text.length, bisectLeft(this.#offsetsOf(run), offset - run.start));
  }
}
