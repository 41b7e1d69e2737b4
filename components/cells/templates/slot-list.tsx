import clsx from 'clsx';
import { useState } from 'react';
import { unique } from '@/lib/support/collections.ts';
import type { Pattern, Slot } from '@/lib/templates/pattern.ts';
import { Badge, Button, formatCount } from '../../ui/index.ts';

interface SlotListProps {
  pattern: Pattern;
  chosen: number | undefined;
  onChoose: (slot: number) => void;
}

const SLOTS_AT_ONCE = 150;
const SHOWN_VALUES = 3;
const [CONSTANT_HEAD, CONSTANT_TAIL] = [50, 70];

/** The pattern in order: a constant, a slot with some of its values, a constant… */
export function SlotList({ pattern: { slots, after }, chosen, onChoose }: SlotListProps) {
  const [limit, setLimit] = useState(SLOTS_AT_ONCE);
  const shown = Math.max(limit, (chosen ?? 0) + 1);
  return (
    <ol aria-label="Pattern" className="relative h-120 space-y-1 overflow-y-auto rounded-lg border p-2 text-xs">
      {slots.slice(0, shown).map((slot, index) => (
        <li key={index} className="space-y-1">
          <Constant text={slot.before} />
          <SlotCard slot={slot} number={index + 1} chosen={index === chosen} onChoose={() => onChoose(index)} />
        </li>
      ))}
      <li>
        {shown < slots.length ? (
          <Button size="sm" onClick={() => setLimit(shown + SLOTS_AT_ONCE)}>
            Show more of the {formatCount(slots.length)} slots
          </Button>
        ) : (
          <Constant text={after} />
        )}
      </li>
    </ol>
  );
}

function Constant({ text }: { text: string }) {
  const [open, setOpen] = useState(false);
  const short = text.replace(/\s+/g, ' ');
  const hidden = short.length - CONSTANT_HEAD - CONSTANT_TAIL;
  return (
    <code className={clsx('block px-1 text-2xs break-all text-muted', open && 'whitespace-pre-wrap')}>
      {open || hidden < CONSTANT_HEAD ? (
        open ? (
          text
        ) : (
          short
        )
      ) : (
        <>
          {short.slice(0, CONSTANT_HEAD)}
          <button
            type="button"
            onClick={() => setOpen(true)}
            className="mx-1 rounded bg-hover px-1 font-sans whitespace-nowrap hover:text-ink"
          >
            {formatCount(hidden)} more
          </button>
          {short.slice(-CONSTANT_TAIL)}
        </>
      )}
    </code>
  );
}

/** Within its list only: `scrollIntoView` would move the notebook too. */
function reveal(card: HTMLElement | null): void {
  const list = card?.closest('ol');
  if (!card || !list) return;
  const top = card.offsetTop - list.scrollTop;
  if (top < 0 || top + card.offsetHeight > list.clientHeight) list.scrollTop = card.offsetTop - list.clientHeight / 3;
}

function SlotCard({
  slot,
  number,
  chosen,
  onChoose,
}: {
  slot: Slot;
  number: number;
  chosen: boolean;
  onChoose: () => void;
}) {
  const values = unique(slot.values.map(({ text }) => text.trim())).slice(0, SHOWN_VALUES);
  return (
    <button
      type="button"
      ref={chosen ? reveal : undefined}
      aria-current={chosen}
      onClick={onChoose}
      className="block w-full rounded-md border-l-2 border-series-2 bg-sunken px-2 py-1.5 text-left hover:bg-hover aria-[current=true]:bg-warn-soft"
    >
      <span className="flex items-center gap-2">
        <span className="font-semibold">
          X<sub>{number}</sub>
        </span>
        <Badge>{slot.name}</Badge>
        {slot.name !== 'markup' && <code className="ml-auto truncate text-2xs text-muted">{slot.regex}</code>}
      </span>
      {values.map((value) => (
        <span key={value} className={clsx('block truncate', !value && 'text-muted italic')}>
          {value || 'empty'}
        </span>
      ))}
    </button>
  );
}
