import { hashOf } from '../support/hash.ts';
import { checkpoint, type Run } from '../support/run.ts';
import { decode, type Decoded } from './decode.ts';
import { parseHtml } from './parse-html.ts';
import { parseText, parseXml } from './parse-xml.ts';
import type { PageTree } from './tree.ts';

export type PageKind = 'html' | 'xml' | 'text';

/** What is known of a page without reading it. */
export interface PageInfo {
  /** Unique within a corpus, as names are not. */
  id: string;
  /** Its path below the folder or archive it came in, or its URL. */
  name: string;
  /** The file, folder or archive that the user gave. */
  source: string;
  /** The address that its container recorded. `urlOf` also asks the page. */
  url: string | null;
  kind: PageKind;
  /** In bytes, as saved. */
  size: number;
  /** The encoding that its container declared. */
  charset?: string;
}

const PARSERS = { html: parseHtml, xml: parseXml, text: parseText };

/** A handle on a saved page. Text and tree are made when first asked for, and kept until `release`. */
export class Page implements PageInfo {
  readonly id: string;
  readonly name: string;
  readonly source: string;
  readonly url: string | null;
  readonly kind: PageKind;
  readonly size: number;
  readonly charset: string | undefined;
  #decoded: Decoded | undefined;
  #tree: PageTree | undefined;
  #hash: string | undefined;

  constructor(
    info: PageInfo,
    /** Reads the saved bytes afresh. */
    readonly read: () => Uint8Array,
  ) {
    this.id = info.id;
    this.name = info.name;
    this.source = info.source;
    this.url = info.url;
    this.kind = info.kind;
    this.size = info.size;
    this.charset = info.charset;
  }

  /** A page from text in memory. */
  static from(
    text: string,
    { name = 'page.html', ...info }: Partial<Pick<PageInfo, 'name' | 'url' | 'kind'>> = {},
  ): Page {
    const bytes = Buffer.from(text);
    const defaults = {
      id: name,
      name,
      source: '',
      url: null,
      kind: 'html',
      size: bytes.length,
      charset: 'utf-8',
    } as const;
    return new Page({ ...defaults, ...info }, () => bytes);
  }

  /** The source, with LF line ends and no byte order mark. Every span indexes this string. */
  get text(): string {
    return this.#decode().text;
  }

  get encoding(): string {
    return this.#decode().encoding;
  }

  get tree(): PageTree {
    return (this.#tree ??= PARSERS[this.kind](this.text));
  }

  /** Of the text, so two pages with one hash share their spans however they were saved. */
  get hash(): string {
    return (this.#hash ??= hashOf(this.text));
  }

  /** Frees the text and the tree. The next use builds a new tree, with new nodes under the same ids. */
  release(): void {
    this.#decoded = this.#tree = undefined;
  }

  #decode(): Decoded {
    return (this.#decoded ??= decode(this.read(), { charset: this.charset, markup: this.kind !== 'text' }));
  }
}

/** Goes through any number of pages in flat memory, with progress and cancelling. */
export function* streamPages(pages: readonly Page[], run: Run = {}, stage = 'Reading pages'): Generator<Page> {
  for (const [done, page] of pages.entries()) {
    checkpoint(run, stage, done, pages.length);
    yield page;
    page.release();
  }
}
