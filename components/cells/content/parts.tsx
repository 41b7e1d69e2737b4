import clsx from 'clsx';
import type { Part } from '@/lib/content/explain.ts';
import { counted } from '@/lib/support/strings.ts';
import { Button } from '../../ui/index.ts';

interface PartRowProps {
  part: Part;
  /** In place of the part's own reason. */
  note?: string;
  active?: boolean;
  onShow: () => void;
  onFlip: (part: Part) => void;
}

/** A part's text, why it is kept or removed, and the one click that changes that across the site. */
export function PartRow({ part, note = part.reason, active, onShow, onFlip }: PartRowProps) {
  const { kept, reach, text, selector } = part;
  const where = reach ? `on ${reach.estimated ? 'about ' : ''}${counted(reach.pages, 'page')}` : 'across the site';
  return (
    <li className={clsx('flex items-center gap-2 pr-2', active ? 'bg-accent-soft' : 'hover:bg-sunken')}>
      <button
        type="button"
        title={selector}
        onClick={onShow}
        className="min-w-0 flex-1 py-1.5 pl-3 text-left -outline-offset-2"
      >
        <span dir="auto" className="line-clamp-2 wrap-anywhere">
          {text.replaceAll('\n', ' · ')}
        </span>
        <span className="block text-xs text-muted">{note}</span>
      </button>
      <Button size="sm" onClick={() => onFlip(part)}>
        {kept ? 'Drop' : 'Keep'} {where}
      </Button>
    </li>
  );
}
