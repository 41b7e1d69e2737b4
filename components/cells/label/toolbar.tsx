import { ChevronDown, Columns3, Download, FileInput, ListChecks, Plus } from 'lucide-react';
import { useState } from 'react';
import { METHOD_TITLES } from '@/lib/evaluation/wording.ts';
import { counted } from '@/lib/support/strings.ts';
import { unique } from '@/lib/support/collections.ts';
import { METHOD_NAMES } from '@/lib/wrappers/method-names.ts';
import { useCommands, useNotebook } from '../../notebook/index.ts';
import { Button, download, Menu, Select } from '../../ui/index.ts';
import { DraftDialog } from './draft-dialog.tsx';
import { askQuery, showError, type LabelProps } from './hooks.ts';
import { useLabelFiles } from './use-label-files.ts';
import type { BenchProps } from './workbench.tsx';

const METHODS = METHOD_NAMES.map((value) => ({ value, label: `Method: ${METHOD_TITLES[value]}` }));

export function MethodSelect({ params, setParams }: Pick<LabelProps, 'params' | 'setParams'>) {
  return (
    <Select
      label="Method"
      value={params.method}
      options={METHODS}
      onChange={(method) => setParams({ method }, `Learn with ${METHOD_TITLES[method]}`)}
      className="w-fit [&_select]:min-h-7 [&_select]:text-xs [&_select]:font-medium"
    />
  );
}

export function Toolbar(props: BenchProps) {
  return (
    <>
      <MethodSelect {...props} />
      <LabelsMenu {...props} />
      <WrapperMenu {...props} />
    </>
  );
}

const menuButton = (text: string) => (
  <Button size="sm">
    {text}
    <ChevronDown size={14} className="text-muted" />
  </Button>
);

function LabelsMenu(props: BenchProps) {
  const { visit, result, sheet } = props;
  const [drafting, setDrafting] = useState(false);
  const [chooser, setChooser] = useState<HTMLInputElement | null>(null);
  const { importFile, exports } = useLabelFiles(props);
  const ids = unique(result.summary.groups.flatMap(({ taught }) => taught.map(({ id }) => id)));
  const actions = [
    {
      label: `Go through the ${counted(ids.length, 'labelled page')}`,
      icon: ListChecks,
      disabled: !ids.length,
      run: () => visit.browse({ title: 'Labelled', ids }),
    },
    {
      label: 'Take columns from the draft…',
      icon: Columns3,
      disabled: sheet.kind === 'text',
      run: () => setDrafting(true),
    },
    { label: 'Import labels…', hint: 'JSON Lines, CSV or Excel', icon: FileInput, run: () => chooser?.click() },
  ];
  useCommands([...actions, ...exports]);
  return (
    <>
      <Menu trigger={menuButton('Labels')} entries={[...actions, 'separator', ...exports]} />
      <input
        ref={setChooser}
        type="file"
        hidden
        aria-label="Labels file"
        onChange={({ target }) => {
          if (target.files?.[0]) void importFile(target.files[0]).catch(showError);
          target.value = '';
        }}
      />
      {drafting && <DraftDialog {...props} onClose={() => setDrafting(false)} />}
    </>
  );
}

function WrapperMenu({ cell, result, fresh, visit: { page, group } }: BenchProps) {
  const { addCell } = useNotebook();
  const disabled = !fresh || !group?.fields.length;
  const withWrapper = (act: (wrapper: object) => void) => () => {
    if (page === undefined) return;
    askQuery(result.key, 'saved', { page }).then((wrapper) => wrapper && act(wrapper), showError);
  };
  const actions = [
    {
      label: 'Download the wrapper',
      hint: 'For unmold extract --wrapper',
      icon: Download,
      disabled,
      run: withWrapper((wrapper) => download(new Blob([`${JSON.stringify(wrapper, null, 2)}\n`]), 'wrapper.json')),
    },
    {
      label: 'Use in an Extract cell',
      hint: 'Keeps these rules as they are, for next month’s pages',
      icon: Plus,
      disabled,
      run: withWrapper((wrapper) =>
        addCell({ step: 'extract', inputs: cell.inputs, params: { wrapper }, after: cell.id }, 'Add an Extract cell'),
      ),
    },
  ];
  const compare = {
    label: 'Compare methods on these labels',
    icon: Plus,
    run: () => void addCell({ step: 'compare', inputs: [cell.id], after: cell.id }, 'Add a Compare cell'),
  };
  useCommands([...actions, compare]);
  const heading = !fresh
    ? 'Waiting for the cell to finish…'
    : `${disabled ? 'No wrapper yet' : 'The wrapper'} for ${group?.site}`;
  return <Menu trigger={menuButton('Wrapper')} entries={[{ heading }, ...actions, 'separator', compare]} />;
}
