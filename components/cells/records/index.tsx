import { Table2 } from 'lucide-react';
import { useState } from 'react';
import type step from '@/lib/steps/records/step.ts';
import { MISSES_TABLE } from '@/lib/steps/records/table-columns.ts';
import { counted } from '@/lib/support/strings.ts';
import { DataTable } from '../../data-table/index.ts';
import { defineCell, PAGES_ARGUMENT, type BodyProps, type ControlsProps } from '../../notebook/index.ts';
import { Disclosure, Empty, Segmented, Select } from '../../ui/index.ts';
import { DraftTable } from './draft-table.tsx';

/** With more tables than this, they are picked from a list. */
const MOST_TABS = 4;
const KIND_NAMES = { list: 'List pages', detail: 'Detail pages', mixed: 'Other pages' };

function Body(props: BodyProps<typeof step>) {
  const { tables, unmatched, failed } = props.result.summary;
  const [picked, setPicked] = useState<string>();
  const table = tables.find(({ id }) => id === picked) ?? tables.at(0);
  const kindsDiffer = new Set(tables.map(({ kind }) => kind)).size === tables.length;
  const options = tables.map(({ id, kind, title, rows }) => ({
    value: id,
    label: `${kindsDiffer ? KIND_NAMES[kind] : title} · ${counted(rows, 'row')}`,
  }));
  const Picker = tables.length > MOST_TABS ? Select : Segmented;
  return (
    <>
      {table && tables.length > 1 && <Picker label="Table" value={table.id} options={options} onChange={setPicked} />}
      {table ? (
        <DraftTable key={table.id} table={table} {...props} />
      ) : (
        <Empty icon={Table2} title="Nothing here reads as a record">
          These pages show no list and no values. If a script fills them in, save them from the browser once they have
          loaded. For articles, add a Content cell.
        </Empty>
      )}
      {unmatched + failed > 0 && (
        <Disclosure title={`${counted(unmatched + failed, 'page')} without records`}>
          <DataTable table={MISSES_TABLE} maxRows={6} />
        </Disclosure>
      )}
    </>
  );
}

/** Names, order and types are not options of the command: a saved wrapper or `unmold run` carries them. */
function command({ params, result }: ControlsProps<typeof step>): string[] {
  const table = result?.summary.tables.find(({ id }) => params.tables[id]?.rows);
  const rank = table ? table.choices.findIndex(({ id }) => id === table.choice) + 1 : 0;
  const list = table && (table.kind === 'list' ? String(rank) : 'page');
  const joins = Object.values(params.tables).some(({ join }) => join);
  return ['extract', PAGES_ARGUMENT, ...(list ? ['--list', list] : []), ...(joins ? ['--join'] : [])];
}

export default defineCell<typeof step>({
  title: 'Records',
  description: 'A draft table from list pages or detail pages, with no labels.',
  icon: Table2,
  theory: (
    <>
      <p>
        Anything that repeats in a page’s tree may mark a record: an element, a kind of link, a fixed word, a rule. The
        page is cut at each such mark, and the cut wins whose records are most alike and hold most of the text that is
        not template. Their parts are then lined up, so a missing field leaves a blank and shifts nothing.
      </p>
      <p>
        Where no list explains a page, the page is one record. Each value is found by the label beside it or by its
        place in the template, whichever holds up better over a sample of the pages.
      </p>
    </>
  ),
  command,
  Body,
});
