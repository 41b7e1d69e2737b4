import type { LucideIcon } from 'lucide-react';
import { formatCount } from '../../ui/index.ts';

export interface Facet {
  label: string;
  pages: number;
  icon: LucideIcon;
  warn?: boolean;
  pressed: boolean;
  onClick: () => void;
}

/** Counts of pages, each of which narrows the table to its own. */
export function Facets({ facets }: { facets: Facet[] }) {
  return (
    <div role="group" aria-label="Flags and sites" className="-m-1 flex max-h-24 flex-wrap gap-1.5 overflow-y-auto p-1">
      {facets.map(({ label, pages, icon: Icon, warn, pressed, onClick }, index) => (
        <button
          key={index}
          type="button"
          aria-pressed={pressed}
          onClick={onClick}
          className={`flex h-6 max-w-72 items-center gap-1.5 rounded-full px-2.5 text-xs ring-line-strong hover:ring-1 aria-pressed:ring-[1.5px] aria-pressed:ring-accent ${warn ? 'bg-warn-soft' : 'bg-hover'}`}
        >
          <Icon size={12} className={warn ? 'text-warn' : 'text-muted'} />
          <span className="truncate font-medium">{label}</span>{' '}
          <span className="text-muted tabular-nums">{formatCount(pages)}</span>
        </button>
      ))}
    </div>
  );
}
