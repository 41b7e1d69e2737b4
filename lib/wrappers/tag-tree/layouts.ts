/** The least generalised pattern of labelled records, with their values' nodes lined up. */
import { generalise } from '../../patterns/generalise.ts';
import {
  ANY_TEXT,
  CONTRACTIBLE,
  edge,
  isText,
  variable,
  type Pattern,
  type PatternNode,
} from '../../patterns/pattern.ts';
import { formatPattern } from '../../patterns/text-form.ts';
import { Forest, type Tree } from '../../patterns/tree.ts';
import { groupBy, maxBy } from '../../support/collections.ts';
import { learnCuts } from './delimiters.ts';
import { boundText } from './reading.ts';
import type { FieldRule, Layout } from './rules.ts';
import { attributeOf, outlineOf, type PlacedRecord, type Spine } from './spine.ts';

/** How much of what surrounds the values the pattern keeps. */
export interface Detail {
  keywords: boolean;
  /** The levels kept below an element that leads to no value. The rest is a contractible variable. */
  depth: number;
  /** The siblings kept on each side of the record, and before each of its ancestors. */
  neighbours: number;
  landmarks: number;
}

/** A record may be this many times as wide as the widest that was labelled. */
const WIDTH_ALLOWANCE = 3;

export function layoutsOf(records: PlacedRecord[], detail: Detail): Layout[] {
  const groups = [...groupBy(records, outlineOf).values()].sort((a, b) => b.length - a.length);
  return groups.map((alike) => new LayoutBuilder(alike, detail).build());
}

class LayoutBuilder {
  private readonly fields: FieldRule[] = [];

  constructor(
    private readonly records: PlacedRecord[],
    private readonly detail: Detail,
  ) {}

  build(): Layout {
    const { records, detail } = this;
    const path = records[0].path.map((_, level) => this.step(records.map((record) => record.path[level])));
    const spines = records.map(({ record }) => record);
    // A variable at the edge of the pattern needs a neighbour to stop at.
    const isRun = spines.some(({ branches }) => branches.some(({ from, to }) => from < to));
    const reach = Math.max(detail.neighbours, Number(isRun));
    const record = this.patternOf(spines, reach);
    const widths = spines.map(({ branches }) => branches[branches.length - 1].to - branches[0].from + 1);
    const widest = WIDTH_ALLOWANCE * maxBy(widths, (width) => width)! + 2 * reach;
    return { path, record: formatPattern(record, Infinity), widest, fields: this.fields };
  }

  private step(spines: Spine[]): string {
    const { siblings, branches } = spines[0];
    const before = this.gap(spines, 0, this.detail.landmarks);
    return formatPattern([...before, edge(siblings[branches[0].from].label, [CONTRACTIBLE])], Infinity);
  }

  private patternOf(labelled: Spine[], reach = Infinity): Pattern {
    const spines = withTrailingBreaks(labelled);
    const { length } = spines[0].branches;
    const branches = spines[0].branches.flatMap((_, at) => [
      ...this.gap(spines, at, at ? Infinity : reach),
      this.nodeFor(spines, at),
    ]);
    return [...branches, ...this.gap(spines, length, reach)];
  }

  private nodeFor(spines: Spine[], at: number): PatternNode {
    const branches = spines.map((spine) => spine.branches[at]);
    const [{ from, marks, below }] = branches;
    const name = marks.length ? `x${this.fields.length + 1}` : undefined;
    if (name) marks.forEach((_, index) => this.addField(name, spines, at, index));
    if (!below) return { ...(branches.every(({ from, to }) => from === to) ? edge(ANY_TEXT) : variable()), name };
    const isOpaque = !below.branches.length && this.detail.depth === 0;
    const children = isOpaque ? [CONTRACTIBLE] : this.patternOf(branches.map((branch) => branch.below!));
    return { ...edge(spines[0].siblings[from].label, children), name };
  }

  private addField(node: string, spines: Spine[], at: number, index: number): void {
    const { field, value } = spines[0].branches[at].marks[index];
    const attribute = attributeOf(this.records[0].page, value);
    const examples = spines.flatMap(({ siblings, branches }, record) => {
      const { from, to, marks } = branches[at];
      const bound = boundText(siblings.slice(from, to + 1), this.records[record].page, attribute);
      if (!bound) return [];
      const range = bound.rangeOf(marks[index].value);
      return { text: bound.text, from: range[0], to: range[1] };
    });
    this.fields.push({ field, node, ...(attribute && { attribute }), ...learnCuts(examples) });
  }

  /** The pattern of the siblings before a branch, or after the last: at most `reach` of them, the nearest. */
  private gap(spines: Spine[], at: number, reach: number): Pattern {
    const { keywords, depth } = this.detail;
    // Inside a value's own element, text that happens to be the same in all labels is no keyword.
    const isValue = !spines[0].branches.length;
    const forest = new Forest({ text: keywords && !isValue ? 'keep' : 'ignore' });
    const runs = spines.map(({ siblings, branches }) => {
      const [start, end] = [at ? branches[at - 1].to + 1 : 0, branches[at]?.from ?? siblings.length];
      const run = at
        ? siblings.slice(start, Math.min(end, start + reach))
        : siblings.slice(Math.max(0, end - reach), end);
      return run.map((tree) => forest.add(topOf(tree, depth + 1)));
    });
    return widened(generalise(runs, false), depth);
  }
}

/** A value of several lines takes the breaks after it too, or its variable would stop at the first break inside it. */
function withTrailingBreaks(spines: Spine[]): Spine[] {
  const hasBreaks = spines[0].branches.map((_, at) =>
    spines.some(({ siblings, branches }) =>
      siblings.slice(branches[at].from + 1, branches[at].to).some(({ label }) => label === 'br'),
    ),
  );
  return spines.map(({ siblings, branches }) => ({
    siblings,
    branches: branches.map(({ to, ...branch }, at) => {
      let end = to;
      while (hasBreaks[at] && siblings[end + 1]?.label === 'br') end++;
      return { ...branch, to: end };
    }),
  }));
}

function topOf({ label, hint, children }: Tree, levels: number): Tree {
  return { label, hint, children: levels ? children.map((child) => topOf(child, levels - 1)) : [] };
}

function widened(pattern: Pattern, depth: number): Pattern {
  return pattern.map((node) => {
    if (node.kind === 'variable') return variable();
    if (node.kind !== 'edge' || isText(node.label) || /^[$^]$/.test(node.label)) return node;
    return edge(node.label, depth ? widened(node.children, depth - 1) : [CONTRACTIBLE]);
  });
}
