/** Title scopes (section 3.1.2): which headings, and which lines used as headings, each line lies under. */
import type { Line } from './lines.ts';

export interface ScopedLine extends Line {
  /** The titles whose scopes hold it, outermost first. */
  titles: ScopedLine[];
  /** Whether it starts one of the things that its innermost title lists. */
  isEntry: boolean;
}

interface Scope {
  title: ScopedLine;
  /** The first line under the title. */
  first?: Line;
  /** The depth of its entries, once a list has begun. */
  listDepth?: number;
}

const LONGEST_TITLE = 100;

function isTitle(line: Line, next: Line | undefined): boolean {
  if (/[:：]$/.test(line.text)) return true;
  if (line.text.length > LONGEST_TITLE) return false;
  return (
    line.heading > 0 ||
    line.bold ||
    /^[■◆【]/.test(line.text) ||
    (next !== undefined && next.depth > line.depth && !next.heading)
  );
}

function ends({ title, first }: Scope, line: Line, opensScope: boolean): boolean {
  if (line.afterRule && first) return true;
  if (title.heading) return line.heading > 0 && line.heading <= title.heading;
  if (line.heading || line.depth < title.depth) return true;
  if (line.depth > title.depth) return false;
  if (!first) return opensScope && line.bold === title.bold;
  return opensScope || first.depth > title.depth || (!title.bold && line.paragraph !== first.paragraph);
}

export function withScopes(lines: Line[]): ScopedLine[] {
  const open: Scope[] = [];
  return lines.map((line, index) => {
    const opensScope = isTitle(line, lines[index + 1]);
    const ended = open.findIndex((scope) => ends(scope, line, opensScope));
    if (ended >= 0) open.length = ended;
    for (const scope of open) scope.first ??= line;
    const inner = open.at(-1);
    if (inner && line.opensItem) inner.listDepth ??= line.depth;
    const isEntry = inner?.listDepth === undefined || (line.opensItem && line.depth === inner.listDepth);
    const scoped = { ...line, titles: open.map(({ title }) => title), isEntry };
    if (opensScope) open.push({ title: scoped });
    return scoped;
  });
}

/** The titles that say what a line is about: the nearest heading and what lies below it, innermost first. */
export function nearTitles({ titles }: ScopedLine): ScopedLine[] {
  return titles
    .slice(
      Math.max(
        0,
        titles.findLastIndex(({ heading }) => heading > 0),
      ),
    )
    .reverse();
}

/** The length of X, with the colon and its space, in a line of the form "X: Y"; else 0. */
export function labelLength(text: string): number {
  return /^[^:：。]{1,50}(?::(?!\/\/|\d\d)|：) ?(?=.)/.exec(text)?.[0].length ?? 0;
}
