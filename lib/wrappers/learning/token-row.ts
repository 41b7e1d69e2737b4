/** A page as the delimiter learners see it: tokens that each belong to a chain of ever wider classes. */
import type { Page } from '../../page/page.ts';
import type { Span, Value } from '../../page/span.ts';
import { valueAt } from '../../page/values.ts';
import { getOrSet, unique } from '../../support/collections.ts';
import type { Example } from '../method.ts';
import { lineageOf } from './token-classes.ts';
import { tokenRange, tokensOf, type Token } from './tokens.ts';

/** Token indices `[from, to)`. Index i is also the separator just before token i. */
export interface Range {
  from: number;
  to: number;
}

export interface RowToken extends Span {
  /**
   * Narrowest first, as rules write them: `"Price"`, `Capitalised`, `Word` …, or
   * `<td class=sum width=40>`, `<td class=sum>`, `<td>`, `StartTag` ….
   */
  classes: string[];
  /** `<td>`, `</td>`, `href=`, `EndAttribute` or `Newline`; undefined for text. */
  markup: string | undefined;
}

export const NEWLINE = 'Newline';
export const END_ATTRIBUTE = 'EndAttribute';

const ATTRIBUTE = /\s([^\s/>=]+)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]*))/dg;
/** Attributes that a template sets, unlike those that differ from record to record. */
const LAYOUT = new Set('align valign width size color bgcolor colspan face itemprop role name type target'.split(' '));

export class TokenRow {
  readonly tokens: RowToken[] = [];
  private readonly known = new Map<string, string[]>();

  /** `attributes`, such as "a href", are those whose values become tokens, right after their tag. */
  constructor(
    readonly page: Page,
    private readonly attributes: readonly string[] = [],
  ) {
    let keepsLines = page.kind === 'text';
    let previousEnd = 0;
    for (const token of tokensOf(page)) {
      if (keepsLines && page.text.slice(previousEnd, token.start).includes('\n')) this.addMark(NEWLINE, previousEnd);
      previousEnd = token.end;
      if (token.type !== 'StartTag' && token.type !== 'EndTag') this.addText(token, 0);
      else this.addTag(token);
      if (token.text === '<pre>' || token.text === '</pre>') keepsLines = token.text === '<pre>';
    }
  }

  get whole(): Range {
    return { from: 0, to: this.tokens.length };
  }

  /** Whether the tokens from `at` on belong to these classes, one each. */
  matches(classes: readonly string[], at: number): boolean {
    if (at < 0 || at + classes.length > this.tokens.length) return false;
    for (let i = 0; i < classes.length; i++) if (!this.tokens[at + i].classes.includes(classes[i])) return false;
    return true;
  }

  /** The text tokens of a span, from the first to the last; null if it has none. */
  rangeOf(span: Span): Range | null {
    const [from, to] = tokenRange(this.tokens, span);
    return this.trim({ from, to });
  }

  /** What a range says, less the tags at its ends; null if it has no text. */
  valueOf(range: Range): Value | null {
    const text = this.trim(range);
    const value =
      text && valueAt(this.page, { start: this.tokens[text.from].start, end: this.tokens[text.to - 1].end });
    return value?.text ? value : null;
  }

  /** The range with the tags around it, as far as they lie `within`: any cut among them gives the same value. */
  padded({ from, to }: Range, within: Range): Range {
    while (from > within.from && this.tokens[from - 1].markup) from--;
    while (to < within.to && this.tokens[to].markup) to++;
    return { from, to };
  }

  spanOf({ from, to }: Range): Span {
    const { tokens } = this;
    const start = tokens[from]?.start ?? this.page.text.length;
    return { start, end: from < to ? tokens[to - 1].end : start };
  }

  private trim({ from, to }: Range): Range | null {
    while (from < to && this.tokens[from].markup) from++;
    while (from < to && this.tokens[to - 1].markup) to--;
    return from < to ? { from, to } : null;
  }

  private addText({ text, type, start, end }: Token, offset: number): void {
    const classes = getOrSet(this.known, text, () => [`"${text}"`, ...lineageOf(type)]);
    this.tokens.push({ start: start + offset, end: end + offset, classes, markup: undefined });
  }

  private addMark(markup: string, start: number, end = start): void {
    this.tokens.push({ start, end, markup, classes: [markup, ...lineageOf('Tag')] });
  }

  private addTag({ text: markup, type, start, end }: Token): void {
    const written = this.page.text.slice(start, end);
    const name = markup.slice(1, -1);
    const classes = getOrSet(this.known, written, () =>
      unique([...tagForms(name, written), markup, ...lineageOf(type)]),
    );
    const tag = { start, end, classes, markup };
    this.tokens.push(tag);
    if (!this.attributes.some((attribute) => attribute.startsWith(`${name} `))) return;
    for (const attribute of attributesOf(written)) {
      if (!this.attributes.includes(`${name} ${attribute.name}`)) continue;
      const [from, to] = [start + attribute.start, start + attribute.end];
      tag.end = Math.min(tag.end, from);
      this.addMark(`${attribute.name}=`, from);
      for (const word of tokensOf({ kind: 'html', text: attribute.value.replaceAll('<', '!') }))
        this.addText(word, from);
      this.addMark(END_ATTRIBUTE, to);
    }
  }
}

function attributesOf(tag: string): (Span & { name: string; value: string })[] {
  return Array.from(tag.matchAll(ATTRIBUTE), ({ 1: name, indices = [] }) => {
    const [start, end] = indices[2] ?? indices[3] ?? indices[4] ?? [0, 0];
    return { name: name.toLowerCase(), value: tag.slice(start, end), start, end };
  });
}

/** A tag with its layout attributes, and with its first class alone. */
function tagForms(name: string, written: string): string[] {
  const attributes = attributesOf(written);
  const first = attributes.find((attribute) => attribute.name === 'class')?.value.match(/\S+/)?.[0];
  const withClass = first ? `${name} class=${first}` : name;
  const layout = attributes.filter((attribute) => LAYOUT.has(attribute.name));
  return [`<${[withClass, ...layout.map(({ name, value }) => `${name}=${value}`)].join(' ')}>`, `<${withClass}>`];
}

/** The attributes in which some labelled value lies. */
export function labelledAttributes(examples: readonly Example[]): string[] {
  const found = examples.flatMap(({ page, records }) => {
    const tokens = tokensOf(page);
    return records
      .flatMap((record) => Object.values(record).flat())
      .flatMap((value) => {
        const tag = tokens[tokenRange(tokens, value)[0]];
        if (tag?.type !== 'StartTag' || tag.start >= value.start || tag.end < value.end) return [];
        const holder = attributesOf(page.text.slice(tag.start, tag.end)).find(
          ({ end }) => tag.start + end >= value.end,
        );
        return holder ? [`${tag.text.slice(1, -1)} ${holder.name}`] : [];
      });
  });
  return unique(found).sort();
}
