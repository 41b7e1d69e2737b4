import { Command as Cmdk } from 'cmdk';
import { Search } from 'lucide-react';
import { groupBy } from '@/lib/support/collections.ts';
import { Dialog } from '../ui/index.ts';
import { ActionLabel } from '../ui/menu.tsx';
import type { ScopedCommand } from './commands.ts';

/** Every typed word must occur: looser matching buries the action that was meant. */
function matchWords(_value: string, search: string, keywords: string[] = []): number {
  const text = keywords.join(' ').toLowerCase();
  return Number(
    search
      .toLowerCase()
      .split(/\s+/)
      .every((word) => text.includes(word)),
  );
}

export function Palette({ commands, onClose }: { commands: ScopedCommand[]; onClose: () => void }) {
  const groups = groupBy(
    commands.filter(({ disabled }) => !disabled),
    ({ scope }) => scope?.id,
  );
  const choose = (command: ScopedCommand) => {
    onClose();
    // The dialog holds the focus until it has gone.
    setTimeout(command.run);
  };
  return (
    <Dialog title="Commands" onClose={onClose} bare className="w-xl">
      <Cmdk label="Find a command" filter={matchWords} loop>
        <div className="flex items-center gap-2.5 border-b px-4">
          <Search size={16} className="text-muted" />
          <Cmdk.Input placeholder="Find a command…" className="h-12 flex-1 text-base outline-none" />
        </div>
        <Cmdk.List className="max-h-96 scroll-py-2 overflow-y-auto p-1.5">
          <Cmdk.Empty className="py-8 text-center text-muted">No command matches.</Cmdk.Empty>
          {[...groups].map(([id = '', members]) => {
            const title = members[0].scope?.title ?? 'General';
            return (
              <Cmdk.Group
                key={id}
                value={`group ${id}`}
                heading={<span className="eyebrow block px-2 pt-2 pb-1">{title}</span>}
              >
                {members.map((command, index) => (
                  <Cmdk.Item
                    key={index}
                    value={`${id} ${index}`}
                    keywords={[command.label, title]}
                    onSelect={() => choose(command)}
                    className="menu-row"
                  >
                    {!command.icon && <span className="w-3.75" />}
                    <ActionLabel {...command} />
                  </Cmdk.Item>
                ))}
              </Cmdk.Group>
            );
          })}
        </Cmdk.List>
      </Cmdk>
    </Dialog>
  );
}
