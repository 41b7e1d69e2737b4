/** Some lines differ from the rest of their slot: a stock sentence among paragraphs, or a label among stock text. */
import { getOrSet, sumBy } from '../support/collections.ts';
import type { Division } from './divide.ts';
import type { Template } from './model.ts';
import { HEADINGS, type Box, type Line } from './outline.ts';

const LABEL_SIZE = 60;
const LABEL_TAGS = new Set([...HEADINGS, 'dt', 'th', 'summary', 'caption']);
const CELL_TAGS = new Set(['td', 'th', 'dd']);
const LABEL_MARK = /[:：]$|^[■□◆◇●○▼▲【]/;
/** A short line may be a common answer, such as "None", so it is template only on this share of the pages. */
const SHORT_LINE_SHARE = 0.8;
/** A reply's subject is the title after a few letters, such as "Re: ". */
const REPLY_PREFIX = /^\p{L}{2,5}(?:\[\d+\])? ?[:：] ?/u;
const LONGEST_REPLY_PREFIX = 12;
/** Above the title, a line with this share of links is a trail such as "Next: …, Up: …". */
const TRAIL_SHARE = 0.3;
/** These causes say only that a line is not the page's own, which no label is. */
const UNDONE_FOR_LABELS = new Set(['repeated', 'not-prose']);
const UNDONE_FOR_INDEXES = new Set<string | undefined>([...UNDONE_FOR_LABELS, 'links', 'teasers', 'outside']);

const commonLines = new WeakMap<Template, Map<number, number>>();

export function commonLinesOf(template: Template): Map<number, number> {
  return getOrSet(commonLines, template, () => new Map(template.common));
}

/** Drops the lines that most pages have and the echoes of the title, and brings back the labels of what is kept. */
export function settleLines({ lines, removals, title }: Division, template: Template): void {
  const common = commonLinesOf(template);
  for (let index = lines.length - 1; index >= 0; index--) {
    const line = lines[index];
    const removal = removals[index];
    const next = removals[index + 1] || lines[index + 1] === title ? undefined : lines.at(index + 1);
    if (removal) {
      const isAlone = removal.box.to - removal.box.from === 1 && UNDONE_FOR_LABELS.has(removal.cause);
      if (isAlone && next && labels(line, next)) removals[index] = undefined;
    } else if (title && line.first.id < title.first.id && line.linked >= line.size * TRAIL_SHARE) {
      removals[index] = { cause: 'navigation', box: line.box };
    } else if (title && line !== title && echoes(line, title, template.forum)) {
      removals[index] = { cause: 'echo', box: line.box };
    } else {
      const pages = common.get(line.key) ?? 0;
      if (isStock(line, pages / template.pages) && !(next && labels(line, next))) {
        removals[index] = { cause: 'repeated', box: line.box, pages };
      }
    }
  }
}

/** An index has no writing, so its slots look like navigation. Its own lines are its content all the same. */
export function keepIndex({ lines, removals, title }: Division, template: Template): void {
  if (lines.some((line, index) => !removals[index] && line !== title)) return;
  const common = commonLinesOf(template);
  const own = [...lines.keys()].filter(
    (index) => !common.has(lines[index].key) && UNDONE_FOR_INDEXES.has(removals[index]?.cause),
  );
  if (sumBy(own, (index) => lines[index].size) * 2 < sumBy(lines, (line) => line.size)) return;
  for (const index of own) removals[index] = undefined;
}

function isStock({ box, size, linked }: Line, share: number): boolean {
  if (size > LABEL_SIZE || (linked && box.tag !== 'th')) return share > 0.5;
  return share > SHORT_LINE_SHARE && !CELL_TAGS.has(box.tag);
}

function labels(line: Line, next: Line): boolean {
  if (line.size > LABEL_SIZE) return false;
  if (LABEL_TAGS.has(line.box.tag) || LABEL_MARK.test(line.text))
    return !line.linked || line.box.tag === 'th' || line.box.tag === 'dt';
  const row = rowOf(line.box);
  return !line.linked && (isBold(line) || (row !== undefined && row === rowOf(next.box)));
}

function isBold({ first, last }: Line): boolean {
  return first === last && (first.parent?.name === 'b' || first.parent?.name === 'strong');
}

/** The table row or the pair of lines that a box of one line is in. */
function rowOf(box: Box): Box | undefined {
  let row = box;
  while (row.parent && row.to - row.from === 1) row = row.parent;
  return row !== box && (row.tag === 'tr' || row.to - row.from === 2) ? row : undefined;
}

function echoes(line: Line, title: Line, forum: boolean): boolean {
  if (line.length < title.length || line.length > title.length + LONGEST_REPLY_PREFIX) return false;
  const { text } = line;
  return text === title.text ? forum : text.replace(REPLY_PREFIX, '') === title.text;
}
