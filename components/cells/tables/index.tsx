import { Table2 } from 'lucide-react';
import { useState } from 'react';
import type step from '@/lib/steps/tables/step.ts';
import { counted } from '@/lib/support/strings.ts';
import { DataTable } from '../../data-table/index.ts';
import { defineCell, PAGES_ARGUMENT } from '../../notebook/index.ts';
import { Empty, formatCount, Segmented, Select } from '../../ui/index.ts';
import { ComparisonView } from './comparison-view.tsx';
import type { TablesProps } from './hooks.ts';
import { TableBrowser } from './table-browser.tsx';

type View = 'comparison' | 'triples' | 'stacks' | 'tables';

function Body(props: TablesProps) {
  const { data, layout, triples, stacks } = props.result.summary;
  const [view, setView] = useState<View>(data ? 'comparison' : 'tables');
  if (!data && !layout) {
    return (
      <Empty icon={Table2} title="These pages have no tables">
        For lists and cards, add a Records cell.
      </Empty>
    );
  }
  const views = [
    { value: 'comparison', label: 'Comparison' },
    { value: 'triples', label: `Triples · ${formatCount(triples)}` },
    { value: 'stacks', label: `Stacked · ${stacks.length}` },
    { value: 'tables', label: `All tables · ${formatCount(data + layout)}` },
  ] as const;
  return (
    <>
      <div>
        <Segmented label="View" value={view} options={views} onChange={setView} />
      </div>
      {view === 'comparison' && <ComparisonView {...props} />}
      {view === 'triples' && <DataTable table="triples" primary />}
      {view === 'stacks' && <StacksView {...props} />}
      {view === 'tables' && <TableBrowser {...props} />}
    </>
  );
}

function StacksView({ result }: TablesProps) {
  const { stacks } = result.summary;
  const [chosen, setChosen] = useState<string>();
  const stack = stacks.find(({ id }) => id === chosen) ?? stacks.at(0);
  if (!stack)
    return <Empty title="Nothing to stack">Tables that have the same header row become one table here.</Empty>;
  const options = stacks.map(({ id, title, tables }) => ({
    value: id,
    label: `${title.slice(0, 60)} (${counted(tables, 'table')})`,
  }));
  return (
    <DataTable
      table={stack.id}
      primary
      toolbar={<Select label="Header" value={stack.id} options={options} onChange={setChosen} />}
    />
  );
}

export default defineCell<typeof step>({
  title: 'Tables',
  description: 'Every table as a grid, and one comparison table across sites.',
  icon: Table2,
  inputs: ['corpus'],
  theory: (
    <>
      <p>
        A data table says three things in each cell: an attribute, the entity that has it, and its value. Read that way,
        tables that look nothing alike can be joined, with no wrapper for any site. The idea is from Yuki’s thesis on
        extracting information from web tables.
      </p>
      <p>
        Each table is laid out as a browser would, with its merged cells. Tables that only arrange a page are set aside.
        Headers are found by their markup, weight and colour, and a table runs in the direction in which its values look
        alike.
      </p>
    </>
  ),
  command: ({ params: { attributes } }) => [
    'tables',
    PAGES_ARGUMENT,
    '--pivot',
    ...(attributes.length
      ? ['--attributes', attributes.map(({ name, synonyms }) => [name, ...synonyms].join('=')).join(',')]
      : []),
  ],
  Body,
});
