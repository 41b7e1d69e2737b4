import { groupBy } from '@/lib/support/collections.ts';
import { Dialog, Kbd } from '../ui/index.ts';
import type { ScopedCommand } from './commands.ts';

const TABLE_KEYS = [
  { label: 'Show the value in its page', keys: 'Enter' },
  { label: 'Extend the selection', keys: 'Shift+ArrowDown' },
  { label: 'Select all rows', keys: 'Mod+A' },
  { label: 'Copy for a spreadsheet', keys: 'Mod+C' },
  { label: 'Open the column’s menu', keys: 'Alt+ArrowDown' },
];

export function KeysDialog({ commands, onClose }: { commands: ScopedCommand[]; onClose: () => void }) {
  const groups = groupBy(
    commands.filter(({ keys }) => keys),
    ({ scope }) => scope?.title ?? 'Anywhere',
  );
  return (
    <Dialog
      title="Keyboard shortcuts"
      description="A cell’s keys work while that cell has the focus."
      onClose={onClose}
      className="w-3xl"
    >
      <div className="gap-10 sm:columns-2">
        {[...groups, ['In a table', TABLE_KEYS] as const].map(([title, members]) => (
          <section key={title} className="mb-5 break-inside-avoid">
            <h3 className="eyebrow mb-1">{title}</h3>
            {[...new Map(members.map(({ keys = '', label }) => [keys, label]))].map(([keys, label]) => (
              <p key={keys} className="flex items-center justify-between gap-4 py-1">
                {label}
                <Kbd keys={keys} />
              </p>
            ))}
          </section>
        ))}
      </div>
    </Dialog>
  );
}
