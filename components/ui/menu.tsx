import clsx from 'clsx';
import { Check, type LucideIcon } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import type { ReactElement } from 'react';
import { Kbd } from './kbd.tsx';

export interface MenuAction {
  label: string;
  run: () => void;
  icon?: LucideIcon;
  /** A second line. */
  hint?: string;
  keys?: string;
  /** Makes it a tick box. */
  checked?: boolean;
  danger?: boolean;
  disabled?: boolean;
}

/** Falsy entries are left out. */
export type MenuEntry = MenuAction | { heading: string } | 'separator' | false | undefined;

interface MenuProps {
  /** A Button or an IconButton. */
  trigger: ReactElement;
  entries: MenuEntry[];
  align?: 'start' | 'center' | 'end';
  onOpenChange?: (open: boolean) => void;
  /** Two columns, for many entries with hints. */
  wide?: boolean;
}

export function Menu({ trigger, entries, align = 'end', onOpenChange, wide }: MenuProps) {
  return (
    <DropdownMenu.Root modal={false} onOpenChange={onOpenChange}>
      <DropdownMenu.Trigger asChild>{trigger}</DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          align={align}
          sideOffset={4}
          collisionPadding={8}
          // An action may have moved the focus on purpose.
          onCloseAutoFocus={(event) => document.activeElement === document.body || event.preventDefault()}
          className={clsx(
            'floating max-h-(--radix-dropdown-menu-content-available-height) overflow-y-auto p-1',
            wide ? 'grid w-3xl max-w-[95vw] sm:grid-cols-2' : 'max-w-md min-w-48',
          )}
        >
          {entries.map((entry, index) => entry && <Entry key={index} entry={entry} />)}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}

function Entry({ entry }: { entry: Exclude<MenuEntry, false | undefined> }) {
  if (entry === 'separator') return <DropdownMenu.Separator className="-mx-1 my-1 border-t" />;
  if ('heading' in entry)
    return <DropdownMenu.Label className="px-2 py-1.5 text-xs text-muted">{entry.heading}</DropdownMenu.Label>;
  const item = {
    disabled: entry.disabled,
    onSelect: () => entry.run(),
    className: 'menu-row',
    children: <ActionLabel {...entry} />,
  };
  return entry.checked === undefined ? (
    <DropdownMenu.Item {...item} />
  ) : (
    <DropdownMenu.CheckboxItem {...item} checked={entry.checked} />
  );
}

/** The inside of a `menu-row`. */
export function ActionLabel({ label, icon: Icon, hint, keys, checked, danger }: Omit<MenuAction, 'run'>) {
  return (
    <>
      {Icon && <Icon size={15} className={danger ? 'text-danger' : 'text-muted'} />}
      <span className={clsx('min-w-0 flex-1', danger && 'text-danger')}>
        <span className="block truncate">{label}</span>
        {hint && <span className="block text-xs text-muted">{hint}</span>}
      </span>
      {keys && (
        <span aria-hidden className="ml-4 text-muted">
          <Kbd keys={keys} />
        </span>
      )}
      {checked && <Check size={15} className="text-accent" />}
    </>
  );
}
