import { Command as Cmdk } from 'cmdk';
import { ChevronLeft, ChevronRight, ChevronsUpDown } from 'lucide-react';
import { useMemo, useState } from 'react';
import { useCommands } from '../app/commands.ts';
import { formatCount, IconButton, Popover } from '../ui/index.ts';
import { ActionLabel } from '../ui/menu.tsx';

const MAX_LISTED = 100;

interface PickablePage {
  id: string;
  name: string;
  /** A second line in the list. */
  hint?: string;
}

/** The page being looked at: the chosen one while it is among `pages`, else `preferred` or the first. */
export function usePageChoice(pages: readonly { id: string }[], preferred?: string) {
  const [chosen, setChosen] = useState<string>();
  const page = useMemo(
    () => [chosen, preferred].find((wanted) => pages.some(({ id }) => id === wanted)) ?? pages.at(0)?.id,
    [pages, chosen, preferred],
  );
  return [page, setChosen] as const;
}

interface PagePickerProps {
  pages: readonly PickablePage[];
  value: string | undefined;
  onChange: (page: string) => void;
}

/** Steps through pages with its arrows or J and K, or finds one by name. */
export function PagePicker({ pages, value, onChange }: PagePickerProps) {
  const [open, setOpen] = useState(false);
  const index = useMemo(() => pages.findIndex(({ id }) => id === value), [pages, value]);
  const step = (by: number) => () => onChange(pages[(index + by + pages.length) % pages.length].id);
  const disabled = pages.length < 2;
  const previous = { label: 'Previous page', keys: 'K', icon: ChevronLeft, disabled };
  const next = { label: 'Next page', keys: 'J', icon: ChevronRight, disabled };
  useCommands([
    { ...next, run: step(1) },
    { ...previous, run: step(-1) },
  ]);
  const choose = (page: string) => {
    setOpen(false);
    onChange(page);
  };
  const trigger = (
    <button
      type="button"
      title="Choose a page"
      className="flex h-7 min-w-0 items-center gap-2 rounded-md px-2 text-xs hover:bg-hover"
    >
      <span className="truncate font-medium">{pages[index]?.name ?? 'No page'}</span>
      <span className="shrink-0 text-muted tabular-nums">
        {formatCount(index + 1)} of {formatCount(pages.length)}
      </span>
      <ChevronsUpDown size={13} className="text-muted" />
    </button>
  );
  return (
    <div className="flex min-w-0 items-center">
      <IconButton {...previous} size="sm" onClick={step(-1)} />
      <IconButton {...next} size="sm" onClick={step(1)} />
      <Popover trigger={trigger} label="Choose a page" open={open} onOpenChange={setOpen} className="w-md">
        <PageList pages={pages} value={value} onChange={choose} />
      </Popover>
    </div>
  );
}

function PageList({ pages, value, onChange }: PagePickerProps) {
  const [search, setSearch] = useState('');
  const matches = pages.filter(({ name }) => name.toLowerCase().includes(search.toLowerCase()));
  return (
    <Cmdk label="Find a page" shouldFilter={false}>
      <Cmdk.Input
        value={search}
        onValueChange={setSearch}
        placeholder="Find a page by name…"
        className="h-10 w-full border-b px-3 outline-none"
      />
      <Cmdk.List className="max-h-72 overflow-y-auto p-1">
        <Cmdk.Empty className="py-6 text-center text-muted">No page has that in its name.</Cmdk.Empty>
        {matches.slice(0, MAX_LISTED).map(({ id, name, hint }) => (
          <Cmdk.Item key={id} value={id} onSelect={() => onChange(id)} className="menu-row">
            <ActionLabel label={name} hint={hint} checked={id === value} />
          </Cmdk.Item>
        ))}
      </Cmdk.List>
      {matches.length > MAX_LISTED && (
        <p className="border-t px-3 py-2 text-xs text-muted">
          Type to find the other {formatCount(matches.length - MAX_LISTED)}.
        </p>
      )}
    </Cmdk>
  );
}
