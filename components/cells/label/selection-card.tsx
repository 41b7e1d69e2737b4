import { Braces, Ellipsis, Eraser, Expand, Link2, ListEnd, ListPlus, Shrink, Strikethrough, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { sameSpan } from '@/lib/page/span.ts';
import { truncate } from '@/lib/support/strings.ts';
import { useCommands } from '../../notebook/index.ts';
import { Button, IconButton, Menu, TextInput, type MenuEntry } from '../../ui/index.ts';
import { useStepQuery } from './hooks.ts';
import type { Selected } from './use-selection.ts';
import type { BenchProps } from './workbench.tsx';

const HINT_LENGTH = 70;
const SHOWN_LENGTH = 300;

/** What is selected and what can be done with it; with no selection, what to do next. Its height never changes. */
export function SelectionCard(props: BenchProps) {
  const { selected } = props.labelling;
  return (
    <div role="group" aria-label="Selection" className="flex h-38 shrink-0 flex-col gap-2 border-b bg-surface p-3">
      <div className="min-h-0 flex-1">
        {selected ? <Chosen {...props} selected={selected} /> : <Guide {...props} />}
      </div>
      <div className="flex gap-1">
        <FindBox key={props.visit.page} {...props} />
        {props.sheet.kind === 'html' && <PageData {...props} />}
      </div>
    </div>
  );
}

function Message({ title, children }: { title: string; children: ReactNode }) {
  return (
    <div className="max-h-full overflow-y-auto" tabIndex={0}>
      <p className="font-medium">{title}</p>
      <p className="mt-0.5 text-xs text-muted wrap-anywhere">{children}</p>
    </div>
  );
}

function Guide({ visit, sheet }: BenchProps) {
  if (sheet.hasNoRows)
    return <Message title="This page has no rows">The rules learn to find nothing on pages like it.</Message>;
  if (visit.reason) return <Message title="Why this page">{visit.reason}</Message>;
  const title = sheet.kind === 'text' ? 'Drag over a value in the text' : 'Click a value on the page';
  return (
    <Message title={title}>
      {visit.group?.fields.length
        ? 'Dashed frames are proposals. Alt+click rejects a wrong one, and Shift+click adds a further value to the field.'
        : sheet.isList
          ? 'Then press a number to give it a field. Label the first two rows, and the rest are proposed.'
          : 'Then press a number to give it a field. Drag to take part of a text.'}
    </Message>
  );
}

function Chosen({ selected, labelling, visit, sheet }: BenchProps & { selected: Selected }) {
  const { value, steps, chosen, attributes, field: labelled } = selected;
  const field = labelled ?? visit.field;
  const sizes = [
    { label: 'Narrow the selection', keys: 'Alt+ArrowDown', icon: Shrink, by: -1 as const },
    { label: 'Widen the selection', keys: 'Alt+ArrowUp', icon: Expand, by: 1 as const },
  ].map(({ by, ...rest }) => ({ ...rest, disabled: !steps[chosen + by], run: () => labelling.resize(by) }));
  const actions = [
    labelled !== undefined && { label: 'Remove this label', keys: 'Backspace', icon: Eraser, run: labelling.unlabel },
    labelled === undefined &&
      field !== undefined && {
        label: `Add as a further value of ${field}`,
        icon: ListPlus,
        run: () => labelling.addTo(field),
      },
    labelled !== undefined &&
      sheet.isList && {
        label: 'Give it to the rows below',
        icon: ListEnd,
        run: () => labelling.share(labelled, value),
      },
    field !== undefined && {
      label: `Reject as ${field}`,
      keys: 'R',
      icon: Strikethrough,
      run: () => labelling.rejectAs(field),
    },
    { label: 'Deselect', keys: 'Escape', icon: X, run: labelling.deselect },
  ];
  useCommands([...sizes, ...actions]);
  const forms = [{ name: 'Its text', value: steps[chosen] }, ...attributes].map((form): MenuEntry => ({
    label: form.name,
    hint: truncate(form.value.text, HINT_LENGTH),
    checked: sameSpan(form.value, value),
    run: () => labelling.take(form.value),
  }));
  return (
    <>
      <div className="-mt-1.5 -mr-1.5 flex items-center">
        <span className="mr-auto truncate text-xs text-muted">
          {labelled === undefined ? 'Choose its field below' : `Labelled as ${labelled}`}
        </span>
        {sizes.map(({ run, ...size }) => (
          <IconButton key={size.label} {...size} size="sm" onClick={run} />
        ))}
        <Menu
          entries={forms}
          trigger={<IconButton icon={Link2} label="Take an attribute" size="sm" disabled={!attributes.length} />}
        />
        <Menu entries={actions} trigger={<IconButton icon={Ellipsis} label="Selection actions" size="sm" />} />
      </div>
      <p data-testid="selected" className="mt-0.5 line-clamp-3 font-medium wrap-anywhere">
        {truncate(value.text, SHOWN_LENGTH)}
      </p>
    </>
  );
}

/** Selecting without a pointer. Enter again goes on to the next occurrence. */
function FindBox({ labelling, visit }: BenchProps) {
  const [search, setSearch] = useState({ text: '', nth: 0, missed: false });
  const [input, setInput] = useState<HTMLFormElement | null>(null);
  const { bench } = visit;
  useCommands([
    { label: 'Select a value by typing it', keys: 'T', run: () => input?.querySelector('input')?.select() },
  ]);
  const find = async () => {
    const found = await labelling.find(search.text, search.nth);
    setSearch((last) => ({ ...last, nth: last.nth + 1, missed: !found }));
    // Out of the box, so that number keys choose a field.
    if (found) bench.current?.focus({ preventScroll: true });
  };
  return (
    <form
      ref={setInput}
      className="relative flex min-w-0 flex-1"
      onSubmit={(event) => {
        event.preventDefault();
        if (search.text.trim()) void find();
      }}
    >
      <TextInput
        label="Type a value to select it"
        placeholder="Or type a value…"
        value={search.text}
        aria-invalid={search.missed}
        onChange={(text) => setSearch({ text, nth: 0, missed: false })}
        className="min-h-7 flex-1 text-xs"
      />
      {search.missed && (
        <span role="alert" className="absolute inset-y-1 right-1 content-center bg-surface px-1 text-xs text-danger">
          Not on this page
        </span>
      )}
    </form>
  );
}

function PageData({ visit: { page }, labelling }: BenchProps) {
  const [open, setOpen] = useState(false);
  const { data } = useStepQuery('data', open && page !== undefined ? { page } : undefined);
  const heading = !data
    ? 'Reading…'
    : data.length
      ? 'Meta tags and embedded JSON'
      : 'This page has no meta tags or JSON';
  const entries = (data ?? []).map(({ name, value }) => ({
    label: name,
    hint: truncate(value.text, HINT_LENGTH),
    run: () => labelling.drag(value),
  }));
  const trigger = (
    <Button size="sm" variant="ghost" icon={Braces}>
      Page data
    </Button>
  );
  return <Menu trigger={trigger} entries={[{ heading }, ...entries]} onOpenChange={setOpen} />;
}
