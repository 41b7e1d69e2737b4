import { columnsLabelled, type Row } from '../../export/table.ts';
import type { PageInfo } from '../../page/page.ts';
import type { Value } from '../../page/span.ts';
import { counted } from '../../support/strings.ts';
import { AttributeCensus, type AttributeCount } from '../../tables/attribute-census.ts';
import { isNameLabel } from '../../tables/attribute-names.ts';
import { Comparison, keysOf, type WantedAttribute } from '../../tables/comparison.ts';
import { Stacks, type Stack } from '../../tables/stacks.ts';
import type { Table } from '../../tables/table.ts';
import { triplesOf, type Triple } from '../../tables/triples.ts';
import type { Report, ReportContext } from '../step.ts';
import type { Model, Params } from './step.ts';

export interface TablesSummary {
  data: number;
  layout: number;
  triples: number;
  conflicts: number;
  attributes: AttributeCount[];
  /** The comparison table's columns: those asked for, or else the commonest. */
  compared: WantedAttribute[];
  stacks: Omit<Stack, 'columns'>[];
}

const [LISTED_ATTRIBUTES, UNASKED_ATTRIBUTES, LISTED_STACKS] = [300, 5, 100];

const TRIPLE_COLUMNS = columnsLabelled('Attribute', 'Entity', 'Value', 'Section', 'Links', 'Footnotes', 'Page');
const LIST_COLUMNS = columnsLabelled('Title', 'Kind', 'Reason', 'Rows', 'Columns', 'Page');

export function tablesReport({
  params,
  groups,
  emit,
}: ReportContext<Params, Model>): Report<Model, Table[], TablesSummary> {
  const sites = new Map(groups.flatMap(({ site, pages }) => pages.map(({ id }) => [id, site])));
  const [census, stacks, comparison] = [new AttributeCensus(), new Stacks(), new Comparison(params.attributes)];
  const counts = { data: 0, layout: 0, triples: 0 };
  let pagesWithData = 0;

  function combine(table: Table, page: PageInfo): void {
    const [triples, site] = [triplesOf(table), sites.get(page.id) ?? ''];
    counts.triples += triples.length;
    census.addTable(triples, site);
    comparison.addTable(table, triples, page, site);
    for (const triple of triples) emit('triples', tripleRow(triple, page));
    const stacked = stacks.addTable(table, page);
    for (const row of stacked?.rows ?? []) emit(stacked!.id, row);
  }

  return {
    add(page, tables) {
      if (tables.some(({ kind }) => kind === 'data')) pagesWithData++;
      for (const table of tables) {
        counts[table.kind]++;
        emit('tables', listRow(table, page));
        if (table.kind === 'data' && params.combine) combine(table, page);
      }
    },
    finish() {
      const attributes = census.top(LISTED_ATTRIBUTES, params.attributes.flatMap(keysOf));
      const commonest = attributes.filter(({ name }) => !isNameLabel(name)).slice(0, UNASKED_ATTRIBUTES);
      const compared = comparison.holdsAll ? commonest.map(({ name }) => ({ name, synonyms: [] })) : params.attributes;
      const { columns, rows, conflicts } = comparison.finish(compared);
      for (const row of rows) emit('comparison', row);
      const repeated = stacks.repeated().slice(0, LISTED_STACKS);
      const layout = counts.layout
        ? ` ${counted(counts.layout, 'table')} only ${counts.layout === 1 ? 'arranges' : 'arrange'} a page.`
        : '';
      const found = `${counted(counts.data, 'data table')} on ${counted(pagesWithData, 'page')}`;
      return {
        headline:
          (counts.data
            ? `${found}${params.combine ? `, with ${counted(counts.triples, 'value')}` : ''}.`
            : 'No page has a data table.') + layout,
        summary: { ...counts, conflicts, attributes, compared, stacks: repeated.map(({ columns, ...stack }) => stack) },
        tables: {
          comparison: { title: 'Comparison', columns },
          triples: { title: 'Triples', columns: TRIPLE_COLUMNS },
          tables: { title: 'Tables', columns: LIST_COLUMNS },
          ...Object.fromEntries(repeated.map(({ id, title, columns }) => [id, { title, columns }])),
        },
      };
    },
  };
}

const valueOnly = ({ text, start, end }: Value): Value => ({ text, start, end });

function tripleRow({ attribute, entity, value, section }: Triple, page: PageInfo): Row {
  const [links, footnotes] = [value.links?.join(' '), value.footnotes?.join(' ')];
  const extras = { section: section ?? null, links: links ?? null, footnotes: footnotes ?? null };
  return { page: page.id, cells: { attribute, entity, value: valueOnly(value), ...extras, page: page.name } };
}

function listRow({ title, start, end, kind, reason, height, width }: Table, page: PageInfo): Row {
  return {
    page: page.id,
    cells: {
      title: { text: title || 'Untitled', start, end },
      kind,
      reason,
      rows: height,
      columns: width,
      page: page.name,
    },
  };
}
