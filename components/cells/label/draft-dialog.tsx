import { Columns3 } from 'lucide-react';
import { useState } from 'react';
import { distinctNames } from '@/lib/records/distinct-names.ts';
import { acceptRows } from '@/lib/steps/label/edits.ts';
import { pageRows } from '@/lib/steps/label/rows.ts';
import { counted } from '@/lib/support/strings.ts';
import { Button, Callout, Checkbox, Dialog, Empty, Spinner, TextInput } from '../../ui/index.ts';
import { useStepQuery } from './hooks.ts';
import type { BenchProps } from './workbench.tsx';

/** Ticked to begin with: as many as have number keys, less some room for the user's own. */
const TICKED = 6;

export function DraftButton(props: BenchProps) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button size="sm" variant="ghost" icon={Columns3} className="mx-1 self-start" onClick={() => setOpen(true)}>
        Or start from the draft’s columns…
      </Button>
      {open && <DraftDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

/** Takes columns of the draft table as fields, and their values on this page as accepted labels. */
export function DraftDialog({ visit, labelling, onClose }: BenchProps & { onClose: () => void }) {
  const { page } = visit;
  const { data: draft, error } = useStepQuery('draft', page === undefined ? undefined : { page });
  const [choices, setChoices] = useState<Record<number, { name?: string; ticked?: boolean }>>({});
  const found = draft?.columns ?? [];
  const names = distinctNames([...visit.fields, ...found.map(({ name }) => name)]).slice(visit.fields.length);
  const columns = found.map(({ rows }, index) => ({
    rows,
    name: names[index],
    ticked: index < TICKED,
    ...choices[index],
  }));
  const choose = (index: number, choice: (typeof choices)[number]) =>
    setChoices((last) => ({ ...last, [index]: { ...last[index], ...choice } }));
  const taken = columns.filter(({ ticked }) => ticked);
  const fields = taken.map(({ name }) => name.trim());
  const areNamed = new Set(fields.filter(Boolean)).size === fields.length;

  const start = () => {
    const records = taken[0].rows.map((_, row) =>
      Object.fromEntries(taken.map(({ rows }, index) => [fields[index], rows[row]])),
    );
    const filled = records.filter((record) => Object.values(record).flat().length);
    labelling.edit(
      'Start from the draft’s columns',
      (label) => acceptRows(label, pageRows(label.records, filled, Boolean(draft?.isList)), fields, 'draft'),
      fields,
    );
    onClose();
  };
  const footer = (
    <Button variant="primary" disabled={!taken.length || !areNamed} onClick={start}>
      Take {counted(taken.length, 'column')}
    </Button>
  );
  return (
    <Dialog
      title="Start from the draft’s columns"
      description="Their values on this page become labels, which you can then correct."
      footer={footer}
      onClose={onClose}
      className="w-2xl"
    >
      {error && <Callout tone="danger">{error.message}</Callout>}
      {!draft && !error && <Spinner label="Drafting a table…" />}
      {draft && !columns.length && <Empty title="The draft finds no columns on this page" />}
      <ul className="flex max-h-[46vh] flex-col gap-1.5 overflow-y-auto p-0.5">
        {columns.map(({ name, rows, ticked }, index) => (
          <li key={index} className="grid grid-cols-[auto_11rem_minmax(0,1fr)] items-center gap-3">
            <Checkbox
              label={`Take ${name}`}
              hideLabel
              checked={ticked}
              onChange={(next) => choose(index, { ticked: next })}
            />
            <TextInput
              label={`Name of column ${index + 1}`}
              value={name}
              onChange={(next) => choose(index, { name: next })}
            />
            <span className="truncate text-muted">
              {rows.flatMap((values) => values.map(({ text }) => text)).join(' · ')}
            </span>
          </li>
        ))}
      </ul>
      {!areNamed && <Callout tone="warn">Each column needs a name of its own.</Callout>}
    </Dialog>
  );
}
