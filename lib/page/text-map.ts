import type { PageNode } from './node.ts';
import { rawOffsets } from './run-offsets.ts';
import type { Span, Value } from './span.ts';
import { walkAllVisible } from './visible-text.ts';

/** The text that `textOf` gives, with a way between its indices and the page's source. */
export class TextMap {
  readonly text: string;
  /** For each character of `text`, its place in the source. */
  private readonly starts: number[] = [];
  private readonly ends: number[] = [];

  constructor(nodes: PageNode | readonly PageNode[], source: string) {
    const { starts, ends } = this;
    let text = '';
    let spaceDue = false;
    walkAllVisible(nodes, (run) => {
      if (!run) return void (spaceDue = true);
      const { data, start } = run;
      const offsets = data.length === run.end - start ? null : rawOffsets(source.slice(start, run.end), data);
      const place = (index: number) => start + (offsets ? offsets[index] : index);
      let wordEnd = 0;
      for (const { 0: word, index } of data.matchAll(/\S+/g)) {
        if (text && (spaceDue || index > 0)) {
          text += ' ';
          starts.push(ends[ends.length - 1]);
          ends.push(place(index));
        }
        spaceDue = false;
        text += word;
        wordEnd = index + word.length;
        for (let i = index; i < wordEnd; i++) {
          starts.push(place(i));
          ends.push(place(i + 1));
        }
      }
      if (wordEnd < data.length) spaceDue = true;
    });
    this.text = text;
  }

  /** `text.slice(from, to)` with its span. The range must not be empty. */
  slice(from: number, to: number): Value {
    const start = this.starts[from];
    // Text that a browser moves out of a table comes before what precedes it in the source.
    return { text: this.text.slice(from, to), start, end: Math.max(start, this.ends[to - 1]) };
  }

  /** The indices `[from, to)` of the characters that lie in a span of source, less spaces at the ends. */
  rangeOf({ start, end }: Span): [from: number, to: number] {
    const inside = (_: number, i: number) => this.starts[i] >= start && this.ends[i] <= end && this.text[i] !== ' ';
    const from = this.starts.findIndex(inside);
    return from < 0 ? [0, 0] : [from, this.starts.findLastIndex(inside) + 1];
  }
}
