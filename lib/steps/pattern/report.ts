import type { TableInfo } from '../../export/table.ts';
import type { Value } from '../../page/span.ts';
import { nodesOf } from '../../patterns/pattern.ts';
import { sumBy, unique } from '../../support/collections.ts';
import { counted, truncate } from '../../support/strings.ts';
import { fieldColumnId, recordCells } from '../../wrappers/field-values.ts';
import type { Report, ReportContext } from '../step.ts';
import type { Bound, Model, Result } from './apply.ts';
import { layoutOf, recordsOf } from './columns.ts';
import type { Params } from './params.ts';

const SAMPLES = 5;
const SAMPLE_LENGTH = 120;

/** What one node bound. For a list, `bound` counts its items. */
export interface NodeFacts {
  bound: number;
  empty: number;
  /** Different values, each with the id of its page. */
  samples: (Value & { page: string })[];
}

export interface GroupSummary {
  name: string;
  /** The pattern's nodes. */
  size: number;
  matched: number;
  departed: number;
  /** Pages on which the selector found nothing. */
  withoutTrees: number;
  sampled?: number;
  /** The first page that matches. */
  page?: string;
  /** By node number. */
  nodes: Record<number, NodeFacts>;
}

export interface Summary {
  groups: GroupSummary[];
}

const DEPARTURES: TableInfo = {
  title: 'Set aside',
  columns: [
    { id: 'page', label: 'Page' },
    { id: 'reason', label: 'Where it departs' },
  ],
};

export function report({ params, fitted, emit }: ReportContext<Params, Model>): Report<Model, Result, Summary> {
  const parts = new Map(
    fitted.map(({ name, model: { pattern, sampled } }) => {
      const counts = { size: nodesOf(pattern).length, matched: 0, departed: 0, withoutTrees: 0 };
      const summary: GroupSummary = { name, ...counts, sampled, nodes: {} };
      return [name, { summary, layout: layoutOf(pattern, params) }];
    }),
  );
  const placed = [...parts.values()].flatMap(({ layout }) => layout.columns);
  const fields = unique([...params.columns, ...placed].map(({ name }) => name));
  return {
    add(page, { matches, departures }, from) {
      const { summary, layout } = parts.get(from.name)!;
      summary.matched += matches.length;
      summary.departed += departures.length;
      if (matches.length) summary.page ??= page.id;
      else if (!departures.length) summary.withoutTrees++;
      for (const entries of matches) {
        for (const entry of entries) tally(summary, entry, page.id);
        for (const record of recordsOf(layout, entries)) {
          const { cells, blanks = {} } = recordCells(fields, record);
          for (const id of Object.keys(blanks)) blanks[id] = 'Empty';
          emit('columns', { page: page.id, cells: { page: page.name, ...cells }, blanks });
        }
      }
      for (const { message, start, end } of departures) {
        emit('departures', { page: page.id, cells: { page: page.name, reason: { text: message, start, end } } });
      }
    },
    finish() {
      const groups = [...parts.values()].map(({ summary }) => summary);
      const lost = params.columns.filter(({ path }) => !placed.some((column) => column.path === path));
      const columns = [
        { id: 'page', label: 'page' },
        ...fields.map((name) => ({ id: fieldColumnId(name), label: name })),
      ];
      return {
        headline: headlineOf(groups, params.select.trim()),
        summary: { groups },
        tables: { ...(fields.length > 0 && { columns: { title: 'Columns', columns } }), departures: DEPARTURES },
        alarms: lost.map(({ name, path }) => `Column "${name}" is blank: the pattern has no variable at ${path}.`),
      };
    },
  };
}

function tally(summary: GroupSummary, { node, value }: Bound, page: string): void {
  const facts = (summary.nodes[node] ??= { bound: 0, empty: 0, samples: [] });
  facts.bound++;
  if (!value) facts.empty++;
  else if (facts.samples.length < SAMPLES) {
    const text = truncate(value.text, SAMPLE_LENGTH);
    if (!facts.samples.some((sample) => sample.text === text)) facts.samples.push({ ...value, text, page });
  }
}

function headlineOf(groups: GroupSummary[], selector: string): string {
  const matched = sumBy(groups, (group) => group.matched);
  const total = matched + sumBy(groups, ({ departed }) => departed);
  if (!total) return selector ? `The selector "${selector}" matches nothing on these pages.` : 'There are no pages.';
  const found = groups.filter((group) => group.matched + group.departed);
  const subject =
    found.length > 1
      ? `${counted(found.length, 'pattern')} explain`
      : `A pattern of ${counted(found[0].size, 'node')} explains`;
  const noun = selector ? 'selected element' : 'page';
  const share = matched < total ? `${matched.toLocaleString('en-US')} of ` : total > 1 ? 'all ' : '';
  const bare = sumBy(groups, ({ withoutTrees }) => withoutTrees);
  const remarks = [
    bare ? `; the selector finds nothing on ${counted(bare, 'page')}` : '',
    groups.some(({ sampled }) => sampled) ? ' (learned from a sample)' : '',
  ];
  return `${subject} ${share}${counted(total, noun)}${remarks.join('')}.`;
}
