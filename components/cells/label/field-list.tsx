import clsx from 'clsx';
import { Ban, Check, Ellipsis, Eraser, Eye, Pencil, SearchX, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { toast } from 'sonner';
import { distinctNames } from '@/lib/records/distinct-names.ts';
import { renameField } from '@/lib/steps/label/field-edits.ts';
import { fieldsOf } from '@/lib/steps/label/params.ts';
import { counted } from '@/lib/support/strings.ts';
import { seriesColor } from '../../charts/index.ts';
import { useCommands } from '../../notebook/index.ts';
import { formatCount, IconButton, Kbd, Menu, PromptDialog, TextInput, type MenuEntry } from '../../ui/index.ts';
import { DraftButton } from './draft-dialog.tsx';
import { fieldIn } from './highlights.ts';
import type { Reach } from './use-reach.ts';
import type { Selected } from './use-selection.ts';
import type { BenchProps } from './workbench.tsx';

const NUMBER_KEYS = 9;
const keyOf = (index: number) => (index < NUMBER_KEYS ? String(index + 1) : undefined);

export function FieldList({ reach, ...props }: BenchProps & { reach: Map<string, Reach> }) {
  const { visit, labelling, sheet } = props;
  const { fields, field: active } = visit;
  useCommands([
    ...fields.map((field, index) => ({
      label: `Label as ${field}`,
      keys: keyOf(index),
      run: () => labelling.choose(() => field),
    })),
    active !== undefined && { label: `Mark ${active} absent here`, keys: '0', run: () => labelling.markAbsent(active) },
  ]);
  return (
    <div className="flex min-h-0 flex-1 flex-col gap-1 overflow-y-auto p-1.5">
      <ul aria-label="Fields" className="flex flex-col gap-0.5 empty:hidden">
        {fields.map((field, index) => (
          <FieldRow key={field} {...props} field={field} index={index} reach={reach.get(field)} />
        ))}
      </ul>
      <NewField {...props} />
      {!fields.length && sheet.kind !== 'text' && <DraftButton {...props} />}
    </div>
  );
}

function FieldRow({ field, index, reach, ...props }: BenchProps & { field: string; index: number; reach?: Reach }) {
  const { visit, sheet, labelling, setParams } = props;
  const [renaming, setRenaming] = useState(false);
  const { values, isLabelled } = sheet.hasNoRows ? { values: [], isLabelled: false } : fieldIn(sheet.row, field);
  const { pages = 0, missing = [] } = reach ?? {};
  const isActive = field === visit.field;
  const rename = (name: string) => {
    if (name !== field && visit.fields.includes(name))
      return void toast.error(`There is already a field called ${name}.`);
    labelling.deselect();
    setParams((params) => renameField(params, field, name), `Rename ${field}`);
    visit.update({ field: name });
  };
  const entries: MenuEntry[] = [
    {
      label: 'Show on the page',
      icon: Eye,
      disabled: !values.length,
      run: () => visit.update({ scrollTo: values[0] }),
    },
    { label: 'Absent here', icon: Ban, keys: isActive ? '0' : undefined, run: () => labelling.markAbsent(field) },
    { label: 'Clear its label here', icon: Eraser, disabled: !isLabelled, run: () => labelling.clear(field) },
    {
      label: `Go through the ${counted(missing.length, 'page')} without it`,
      icon: SearchX,
      disabled: !missing.length,
      run: () => visit.browse({ title: `No ${field}`, ids: missing }),
    },
    'separator',
    { label: 'Rename…', icon: Pencil, run: () => setRenaming(true) },
    {
      label: 'Delete the field',
      icon: Trash2,
      danger: true,
      run() {
        labelling.deselect();
        setParams((params) => renameField(params, field, undefined), `Delete ${field}`);
      },
    },
  ];
  return (
    <li
      className={clsx(
        'flex items-center rounded-md',
        isActive ? 'bg-raised shadow-card ring-1 ring-line-strong' : 'hover:bg-hover',
      )}
    >
      <button
        type="button"
        aria-pressed={isActive}
        onClick={() => labelling.choose(() => field)}
        className="grid min-w-0 flex-1 grid-cols-[auto_minmax(0,1fr)_auto] items-center gap-x-2 rounded-md py-1.5 pl-2 text-left"
      >
        <span
          aria-hidden
          className="row-span-2 grid size-5.5 place-items-center rounded border-[1.5px] text-xs font-semibold"
          style={{
            borderColor: seriesColor(index),
            background: `color-mix(in srgb, ${seriesColor(index)} 20%, transparent)`,
          }}
        >
          {keyOf(index)}
        </span>
        <span className="truncate font-medium">{field}</span>
        <span className="text-xs text-muted tabular-nums" title="Pages that have it">
          {formatCount(pages - missing.length)}/{formatCount(pages)}
        </span>
        <span className={clsx('col-span-2 flex items-center gap-1 text-xs', !isLabelled && 'text-muted')}>
          {isLabelled && <Check size={12} role="img" aria-label="Labelled" className="text-good" />}
          <span className={clsx('truncate', !values.length && 'italic')}>
            {values.map(({ text }) => text).join('; ') || (isLabelled ? 'Absent here' : 'Nothing found here')}
          </span>
        </span>
      </button>
      <Menu entries={entries} trigger={<IconButton icon={Ellipsis} label={`Actions on ${field}`} size="sm" />} />
      {renaming && (
        <PromptDialog
          title="Rename the field"
          label="Name"
          initial={field}
          action="Rename"
          onSubmit={rename}
          onClose={() => setRenaming(false)}
        />
      )}
    </li>
  );
}

/** What the page calls the selection, numbered if a field has that name. */
function suggestedName({ name }: Selected, fields: string[]): string {
  return distinctNames([...fields, name])[fields.length];
}

function NewField({ visit, labelling, setParams }: BenchProps) {
  const [text, setText] = useState('');
  const [form, setForm] = useState<HTMLFormElement | null>(null);
  const { fields, bench } = visit;
  const { selected } = labelling;
  const suggested = selected && selected.field === undefined ? suggestedName(selected, fields) : undefined;
  const keys = keyOf(fields.length);
  const create = () => {
    const typed = text.trim();
    labelling.choose((waiting) => {
      if (waiting) return typed || suggestedName(waiting, fields);
      if (typed && !fields.includes(typed))
        setParams((params) => ({ fields: [...fieldsOf(params), typed] }), `Add ${typed}`);
      return typed || undefined;
    });
    setText('');
    bench.current?.focus({ preventScroll: true });
  };
  useCommands([
    { label: 'Label as a new field', keys, run: create },
    { label: 'Name a new field', keys: 'F', run: () => form?.querySelector('input')?.focus() },
  ]);
  return (
    <form
      ref={setForm}
      className="flex items-center gap-2 py-1 pr-1 pl-2"
      onSubmit={(event) => {
        event.preventDefault();
        create();
      }}
    >
      <button
        type="submit"
        aria-label="Add the field"
        className="grid size-5.5 shrink-0 place-items-center rounded border-[1.5px] border-dashed border-line-strong text-xs font-semibold text-muted hover:border-accent"
      >
        {(suggested && keys) || '+'}
      </button>
      <div className="relative flex min-w-0 flex-1">
        <TextInput
          label="New field"
          placeholder={suggested ? `New field: ${suggested}` : 'New field…'}
          value={text}
          onChange={setText}
          className="flex-1 pr-8"
        />
        <span aria-hidden className="pointer-events-none absolute inset-y-0 right-2 flex items-center text-muted">
          <Kbd keys={text ? 'Enter' : 'F'} />
        </span>
      </div>
    </form>
  );
}
