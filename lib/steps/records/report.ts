import type { Row, TableInfo } from '../../export/table.ts';
import type { PageInfo } from '../../page/page.ts';
import type { Draft, RowChoice } from '../../records/draft.ts';
import { LinkTargets } from '../../records/link-targets.ts';
import type { Cells } from '../../records/read-records.ts';
import { getOrSet, increment, maxBy, sumBy } from '../../support/collections.ts';
import { hashOf } from '../../support/hash.ts';
import { counted } from '../../support/strings.ts';
import type { Findings, Fitted, Report, ReportContext } from '../step.ts';
import type { RecordsParams } from './params.ts';
import { TableBuilder, type PlacedRecord } from './table-builder.ts';
import {
  joinedColumnId,
  MISSES_TABLE,
  OTHER_TABLE,
  ownColumnId,
  PAGE_COLUMN,
  type ColumnFacts,
} from './table-columns.ts';

export interface PageRecords {
  /** An index into the draft's layouts, or what was drafted from this page alone. */
  layout: number | { columns: ColumnFacts[]; isList: boolean };
  records: Cells[];
  url: string | null;
  locale?: string;
}

export interface TableSummary {
  id: string;
  title: string;
  /** `mixed` holds pages that are like no others, each drafted by itself. */
  kind: 'list' | 'detail' | 'mixed';
  pages: number;
  rows: number;
  choice?: string;
  choices: RowChoice[];
  /** Whether its rows link to detail pages that are among the pages. */
  canJoin: boolean;
  /** How many rows found their detail page, if the table is joined. */
  joined?: number;
}

export interface RecordsSummary {
  /** Always extracted + unmatched + failed. */
  pages: number;
  extracted: number;
  unmatched: number;
  failed: number;
  /** Those with most pages first. */
  tables: TableSummary[];
}

interface Listed {
  page: PageInfo;
  record: PlacedRecord;
}

interface Table {
  summary: Pick<TableSummary, 'id' | 'title' | 'kind' | 'choice' | 'choices'>;
  builder: TableBuilder;
  joins: boolean;
  /** All its list rows if it joins, else enough to tell whether it could. */
  listed: Listed[];
}

const ROWS_TRIED_FOR_JOIN = 500;

export const layoutTableId = (group: string, layout: number): string => `${hashOf(group).slice(0, 8)}-${layout + 1}`;

export function layoutOf({ layout }: PageRecords, { layouts }: Draft): { columns: ColumnFacts[]; isList: boolean } {
  return typeof layout === 'number'
    ? { columns: layouts[layout].columns, isList: Boolean(layouts[layout].list) }
    : layout;
}

export class RecordsReport implements Report<Draft, PageRecords, RecordsSummary> {
  private readonly counts = { pages: 0, extracted: 0, unmatched: 0, failed: 0 };
  private readonly tables = new Map<string, Table>();
  /** Detail pages. Their records are kept only if some table joins. */
  private readonly details = new LinkTargets<PlacedRecord | null>();
  private readonly joinsAny: boolean;

  constructor(private readonly context: ReportContext<RecordsParams, Draft>) {
    const { join, tables } = context.params;
    this.joinsAny = join || Object.values(tables).some((table) => table.join);
  }

  add(page: PageInfo, result: PageRecords, from: Fitted<Draft>): void {
    if (!result.records.length) return this.miss(page, 'unmatched', 'Nothing on this page reads as a record');
    this.counts.pages++;
    this.counts.extracted++;
    const { columns, isList } = layoutOf(result, from.model);
    const table = this.tableOf(result, from);
    const located = { ...page, url: result.url };
    table.builder.pages++;
    for (const cells of result.records) {
      const record = { page: page.id, locale: result.locale, columns, cells };
      if (!isList) this.details.add(located, this.joinsAny ? record : null);
      else if (table.joins || table.listed.length < ROWS_TRIED_FOR_JOIN) table.listed.push({ page: located, record });
      // In one joined table, a detail page shows in the rows that link to it.
      if (!table.joins || (!isList && !this.context.params.oneTable)) this.emit(table, page, record);
      else if (!isList) table.listed.push({ page: located, record });
    }
  }

  addFailure(page: PageInfo, error: string): void {
    this.miss(page, 'failed', error);
  }

  finish(): Findings<RecordsSummary> {
    const tables = [...this.tables.values()].map((table) => this.close(table));
    tables.sort((a, b) => Number(a.kind === 'mixed') - Number(b.kind === 'mixed') || b.pages - a.pages);
    const infos = tables.map(({ id, title }): [string, TableInfo] => [
      id,
      { title, columns: this.tables.get(id)!.builder.columns(this.context.params.allColumns) },
    ]);
    const misses = {
      title: 'Pages without records',
      columns: [PAGE_COLUMN, 'reason'].map((id) => ({ id, label: id })),
    };
    const summary = { ...this.counts, tables };
    return { headline: headlineOf(summary), summary, tables: { ...Object.fromEntries(infos), [MISSES_TABLE]: misses } };
  }

  private tableOf({ layout }: PageRecords, { name, model }: Fitted<Draft>): Table {
    const { params } = this.context;
    const isOwn = typeof layout === 'number' && !params.oneTable;
    const id = isOwn ? layoutTableId(name, layout) : OTHER_TABLE;
    return getOrSet(this.tables, id, () => {
      const edit = params.tables[id];
      const parts = { builder: new TableBuilder(edit), joins: edit?.join ?? params.join ?? false, listed: [] };
      if (!isOwn)
        return {
          ...parts,
          summary: { id, title: params.oneTable ? 'Records' : 'Other pages', kind: 'mixed', choices: [] },
        };
      const { list, choice, choices } = model.layouts[layout];
      const title = model.layouts.length > 1 ? `${name}, layout ${layout + 1}` : name;
      return { ...parts, summary: { id, title, kind: list ? 'list' : 'detail', choice, choices } };
    });
  }

  private emit({ summary, builder }: Table, page: PageInfo, record: PlacedRecord, detail?: PlacedRecord | null): void {
    const row: Row = { page: page.id, cells: { [PAGE_COLUMN]: page.name } };
    builder.rows++;
    builder.fill(row, record, ownColumnId);
    if (detail) builder.fill(row, detail, joinedColumnId);
    this.context.emit(summary.id, row);
  }

  /** By column name, the detail pages that a row links to. */
  private targetsOf({ page, record }: Listed): [string, PlacedRecord | null][] {
    return record.columns.flatMap(({ name, type }, index): [string, PlacedRecord | null][] => {
      const link = type === 'url' ? record.cells[index][0]?.text : undefined;
      const target = link === undefined ? undefined : this.details.find(link, page);
      return target === undefined || target?.page === page.id ? [] : [[name, target]];
    });
  }

  private close(table: Table): TableSummary {
    const { summary, builder, joins, listed } = table;
    const targets = listed.map((row) => new Map(this.targetsOf(row)));
    // A row may link to its maker's page as well as its own, but only its own is different for every row.
    const reach = new Map<string, number>();
    const seen = new Set<string>();
    for (const [name, target] of targets.flatMap((row) => [...row])) {
      increment(reach, name, Number(!seen.has(`${name}\n${target?.page}`)));
      seen.add(`${name}\n${target?.page}`);
    }
    const [column = ''] = maxBy(reach, ([, pages]) => pages) ?? [];
    const details = joins ? targets.map((row) => row.get(column)) : [];
    const reached = new Set(details);
    details.forEach(
      (detail, index) =>
        reached.has(listed[index].record) || this.emit(table, listed[index].page, listed[index].record, detail),
    );
    const joined = joins ? details.filter(Boolean).length : undefined;
    return { ...summary, pages: builder.pages, rows: builder.rows, canJoin: reach.size > 0, joined };
  }

  private miss(page: PageInfo, kind: 'unmatched' | 'failed', reason: string): void {
    this.counts.pages++;
    this.counts[kind]++;
    this.context.emit(MISSES_TABLE, { page: page.id, cells: { [PAGE_COLUMN]: page.name, reason } });
  }
}

function headlineOf({ pages, extracted, failed, tables }: RecordsSummary): string {
  if (!extracted) return `No records in ${counted(pages, 'page')}.`;
  const rows = counted(
    sumBy(tables, (table) => table.rows),
    'record',
  );
  const from =
    extracted < pages ? `${extracted.toLocaleString('en-US')} of ${counted(pages, 'page')}` : counted(pages, 'page');
  return `${rows} from ${from}${tables.length > 1 ? `, in ${tables.length} tables` : ''}${failed ? `; ${failed} failed` : ''}.`;
}
