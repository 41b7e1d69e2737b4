import { Ban, ChevronDown, ChevronUp, Ellipsis, Eraser } from 'lucide-react';
import { anchorOf, spansOfRow } from '@/lib/steps/label/rows.ts';
import { useCommands } from '../../notebook/index.ts';
import { formatCount, IconButton, Menu, Segmented } from '../../ui/index.ts';
import type { BenchProps } from './workbench.tsx';

const SHAPES = [
  { value: 'page', label: 'One row' },
  { value: 'list', label: 'A list' },
] as const;

/** Whether the page is one row of the table or many, and which of them the fields below show. */
export function RowBar({ sheet, visit, labelling }: BenchProps) {
  const { rows, rowIndex, isList, label, hasNoRows } = sheet;
  const stepper = (by: number) => ({
    disabled: !isList || !rows[rowIndex + by],
    run() {
      const values = spansOfRow(rows[rowIndex + by]);
      const at = anchorOf(values);
      labelling.deselect();
      visit.update({ at, scrollTo: values.find(({ start }) => start === at) });
    },
  });
  const steps = [
    { label: 'Previous row', keys: '[', icon: ChevronUp, ...stepper(-1) },
    { label: 'Next row', keys: ']', icon: ChevronDown, ...stepper(1) },
  ];
  const actions = [
    { label: 'This page has no rows', keys: 'X', icon: Ban, run: () => labelling.reset(!hasNoRows) },
    {
      label: 'Clear this page’s labels',
      icon: Eraser,
      disabled: !label.records.length && !label.rejected.length && !hasNoRows,
      run: () => labelling.reset(false),
    },
  ];
  useCommands([...steps, ...actions]);
  return (
    <div className="flex h-10.25 shrink-0 items-center border-b bg-surface px-1.5">
      <Segmented
        label="This page is"
        value={isList ? 'list' : 'page'}
        options={SHAPES}
        onChange={(shape) => labelling.setList(shape === 'list')}
      />
      <span className="ml-auto truncate px-1 text-xs text-muted tabular-nums">
        {isList && rows.length > 0 && `${formatCount(rowIndex + 1)} of ${formatCount(rows.length)}`}
      </span>
      {isList && steps.map(({ run, ...step }) => <IconButton key={step.label} {...step} size="sm" onClick={run} />)}
      <Menu entries={actions} trigger={<IconButton icon={Ellipsis} label="Page actions" size="sm" />} />
    </div>
  );
}
