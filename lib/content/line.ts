import type { PageNode } from '../page/node.ts';
import { collapseSpace } from '../page/visible-text.ts';
import type { Box } from './outline.ts';

const FIRST_IDEOGRAPH = 0x2e80;
const IDEOGRAPH_SIZE = 3;
const SPACE = /\s/;

function isSpace(code: number): boolean {
  if (code < 0x1680) return code === 0x20 || code === 0xa0 || (code >= 0x09 && code <= 0x0d);
  return (code <= 0x205f || code === 0x3000 || code === 0xfeff) && SPACE.test(String.fromCharCode(code));
}

/** The text between two block boundaries. Most lines are only ever counted, so `text` is made when asked for. */
export class Line {
  /** A hash of its characters but for spaces, by which pages are compared. */
  key = 0;
  /** Of `text`. */
  length = 0;
  /** Its length in Latin letters: an ideograph says more than one. */
  size = 0;
  /** The part of `size` that links to other pages. */
  linked = 0;
  /** Its last run of text that is not blank. */
  last: PageNode;
  private written = '';
  private collapsed: string | undefined = undefined;
  private spaceDue = false;

  constructor(
    /** Its first run of text. */
    readonly first: PageNode,
    /** The innermost box that holds it. */
    public box: Box,
  ) {
    this.last = first;
  }

  get text(): string {
    return (this.collapsed ??= collapseSpace(this.written));
  }

  add(run: PageNode, inLink: boolean): void {
    const { data } = run;
    let { key, spaceDue } = this;
    let letters = 0;
    let spaces = 0;
    let ideographs = 0;
    for (let index = 0; index < data.length; index++) {
      const code = data.charCodeAt(index);
      if (isSpace(code)) {
        spaceDue = true;
        continue;
      }
      if (spaceDue && this.length + letters > 0) spaces++;
      spaceDue = false;
      letters++;
      if (code >= FIRST_IDEOGRAPH) ideographs++;
      key = (Math.imul(key ^ code, 0x01000193) + 1) | 0;
    }
    const size = letters + spaces + ideographs * (IDEOGRAPH_SIZE - 1);
    this.written += data;
    this.key = key;
    this.spaceDue = spaceDue;
    this.length += letters + spaces;
    this.size += size;
    if (inLink) this.linked += size;
    if (letters) this.last = run;
  }
}

export function isBlank({ data }: PageNode): boolean {
  for (let index = 0; index < data.length; index++) if (!isSpace(data.charCodeAt(index))) return false;
  return true;
}
