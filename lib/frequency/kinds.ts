/** What each part of a peak is. The frequency alone cannot tell: the pages that hold it, and how often, do. */
import { countAll, groupBy, maxBy, median, sumBy, unique } from '../support/collections.ts';
import { bufferOf } from './corpus-text.ts';
import type { Count } from './count.ts';
import { LayoutJudge } from './layouts.ts';
import type { Part } from './parts.ts';
import { SHORTEST_FRAGMENT } from './tally.ts';

/** One part lies within another if this share of its pages do. */
const WITHIN = 0.8;
const LEAST_TEMPLATE_SIZE = 24;
/** Doctypes and common tags come to less than this. */
const COMMON_MARKUP_SIZE = 200;
/** A part that small is common markup if it holds one this many times larger, which only some of its pages have. */
const SITE_FACTOR = 5;
const UNIVERSAL = /<\/?(?:!doctype|html|head|meta|title|body)\b[^>]*>?|\s/gi;
/** Two pages share this much of their text by chance; more pages, less by the square of their number. */
const CHANCE_SHARE = 0.08;
/** Beyond this multiple an echo is expected to be weaker than the one before it. */
const PLAIN_ECHOES = 4;
/** An echo is on this share of its layout's pages. */
const ECHO_REACH = 0.95;
const LAYOUTS_TRIED = 8;

const pagesOf = (part: Part): number[] => [...part.occurrences.keys()];
const breadthOf = (part: Part): number => part.occurrences.size;
const strengthOf = (part: Part): number => part.size * part.f;
const strongestFirst = (a: Part, b: Part): number => strengthOf(b) - strengthOf(a);
const broadestFirst = (a: Part, b: Part): number => breadthOf(b) - breadthOf(a) || b.size - a.size;

const ownSizeOf = ({ fragments }: Part): number =>
  sumBy(fragments, ({ bytes }) => bufferOf(bytes).toString().replace(UNIVERSAL, '').length);

function isWithin(inner: Part, outer: Part, share = WITHIN): boolean {
  let spare = (1 - share) * breadthOf(inner);
  for (const page of inner.occurrences.keys()) if (!outer.occurrences.has(page) && --spare < 0) return false;
  return true;
}

class Classifier {
  /** The parts of kind `page`, broadest first. */
  private readonly layouts: Part[] = [];
  private readonly judge = new LayoutJudge((page) => this.bytesOf(page));

  constructor(
    private readonly count: Count,
    /** The number of pages, if they are known to be one site's, whose template is then whatever they all share. */
    private readonly sitePages?: number,
  ) {}

  isDuplicate(part: Part): boolean {
    const [first, ...others] = pagesOf(part);
    return others.length > 0 && others.every((page) => this.bytesOf(page).equals(this.bytesOf(first)));
  }

  /** Parts that occur once a page. The broadest come first, so that a site's frame is known before what it holds. */
  classifySingles(parts: Part[]): void {
    const substantial = parts.filter((part) => this.isSubstantial(part, parts));
    for (const part of parts.toSorted(broadestFirst)) {
      part.parent = this.layoutAround(part);
      const isLayout = substantial.includes(part) && (!part.parent || this.isLayoutIn(part, part.parent, substantial));
      part.kind = isLayout ? 'page' : part.parent ? 'optional' : 'shared';
      if (isLayout) this.layouts.push(part);
    }
  }

  classifyRepeats(parts: Part[]): void {
    const records: Part[] = [];
    for (const part of parts.toSorted((a, b) => a.f - b.f)) {
      const layout = this.layoutAround(part);
      const record = records.find((other) => part.f % other.f === 0 && isMultipleOf(part, other));
      part.parent = record ?? layout;
      if (record) part.kind = 'echo';
      else if (layout && this.isSteady(part, layout)) part.kind = isEchoOf(part, layout) ? 'echo' : 'optional';
      else if (layout || part.size >= COMMON_MARKUP_SIZE || this.coverageOf(part) >= CHANCE_SHARE) part.kind = 'record';
      if (part.kind === 'record') records.push(part);
    }
  }

  private bytesOf(page: number): Buffer {
    return bufferOf(this.count.text.subarray(this.count.starts[page], this.count.starts[page + 1]));
  }

  private layoutAround(part: Part): Part | undefined {
    return this.layouts.findLast((layout) => isWithin(part, layout));
  }

  /** The share of a typical one of its pages that it covers. Short fragments are often chance, and count in part. */
  private coverageOf(part: Part): number {
    const size = sumBy(part.fragments, ({ length, newLength }) => Math.min(newLength, length - SHORTEST_FRAGMENT));
    return (size * part.f) / breadthOf(part) / median(pagesOf(part).map((page) => this.count.lengths[page]));
  }

  private isSubstantial(part: Part, singles: Part[]): boolean {
    const ownSize = part.size < COMMON_MARKUP_SIZE ? ownSizeOf(part) : Infinity;
    if (singles.some((inner) => inner.size > SITE_FACTOR * ownSize && this.isSiteAmong(inner, part))) return false;
    if (breadthOf(part) === this.sitePages) return true;
    if (ownSize < LEAST_TEMPLATE_SIZE) return false;
    return this.coverageOf(part) >= CHANCE_SHARE * Math.max(0.1, (2 / breadthOf(part)) ** 2);
  }

  private isSiteAmong(inner: Part, outer: Part): boolean {
    if (breadthOf(inner) > WITHIN * breadthOf(outer) || breadthOf(inner) < 3 || !isWithin(inner, outer)) return false;
    return !this.sitePages || this.standsApart(inner, outer);
  }

  private standsApart(part: Part, parent: Part): boolean {
    const others = pagesOf(parent).filter((page) => !part.occurrences.has(page));
    return this.judge.differ(pagesOf(part), others);
  }

  private isLayoutIn(part: Part, parent: Part, substantial: Part[]): boolean {
    // No text need be on every page of a layout: one that reaches the pages that another missed completes it.
    const reachesFurther = () =>
      pagesOf(part).some((page) => !this.layouts.some((layout) => layout.occurrences.has(page)));
    if (isWithin(parent, part) && reachesFurther()) return true;
    const siblings = this.layouts.filter((layout) => layout.parent === parent && isWithin(layout, parent, 1));
    const rest = pagesOf(parent).filter((page) => !siblings.some((sibling) => sibling.occurrences.has(page)));
    const isTheRest = rest.length === breadthOf(part) && rest.every((page) => part.occurrences.has(page));
    if (siblings.length && isTheRest) return true;
    const rivals = substantial.filter((other) => strengthOf(other) > strengthOf(part) && isWithin(other, parent));
    return rivals.length < LAYOUTS_TRIED && this.standsApart(part, parent);
  }

  /** Whether most of its pages have it the same few times, which records seldom are. */
  private isSteady(part: Part, layout: Part): boolean {
    const [times, pages] = maxBy(countAll(part.occurrences.values()), ([, count]) => count)!;
    if (pages < WITHIN * breadthOf(part)) return false;
    const strengthAt = (f: number) => this.count.distinct.get(f) ?? 0;
    return times <= PLAIN_ECHOES || strengthAt(part.f) <= strengthAt((times - 1) * breadthOf(layout));
  }
}

/** On all of a layout's pages, and about equally often. */
function isEchoOf(part: Part, layout: Part): boolean {
  const times = Math.round(part.f / layout.f);
  return times > 1 && isWithin(layout, part, ECHO_REACH) && Math.abs(part.f / layout.f - times) <= 2 * (1 - ECHO_REACH);
}

function isMultipleOf(part: Part, record: Part): boolean {
  const times = part.f / record.f;
  const inStep = ([page, count]: [number, number]) => count === times * (record.occurrences.get(page) ?? 0);
  return times > 1 && part.size < record.size && [...part.occurrences].every(inStep);
}

export interface Site {
  name: string;
  /** Whether its pages were put together on evidence, as plain text documents are not. */
  certain: boolean;
  pages: number;
}

/** Sets each part's kind, parent and site. `sites` has each page's, if they are known; a loose page has none. */
export function classifyParts(parts: Part[], count: Count, sites?: (Site | undefined)[]): void {
  const siteOf = (part: Part) => {
    const [only, other] = unique(pagesOf(part).map((page) => sites?.[page] ?? null));
    return other === undefined ? only : null;
  };
  for (const [site, own] of groupBy(parts.toSorted(strongestFirst), siteOf)) {
    const classifier = new Classifier(count, site?.certain ? site.pages : undefined);
    for (const part of own) {
      part.site = site?.name;
      if (classifier.isDuplicate(part)) part.kind = 'duplicate';
    }
    // What spans sites or loose pages stays `shared`.
    const open = own.filter((part) => part.kind !== 'duplicate' && (site || !sites || breadthOf(part) === 1));
    classifier.classifySingles(open.filter((part) => part.f === breadthOf(part)));
    classifier.classifyRepeats(open.filter((part) => part.f > breadthOf(part)));
  }
}
