import { Columns3 } from 'lucide-react';
import type { NodeFacts } from '@/lib/steps/pattern/report.ts';
import { counted } from '@/lib/support/strings.ts';
import { Button, formatCount, formatShare } from '../../ui/index.ts';
import { InlineGlyph } from './glyph.tsx';
import { DESCRIPTIONS, type Item } from './items.ts';

interface InspectorProps {
  item: Item;
  facts: NodeFacts | undefined;
  column: string | undefined;
  onToggleColumn: () => void;
  onOpenPage: (page: string) => void;
}

/** What a node is, and what it bound. Its height is fixed, so that hovering moves nothing. */
export function Inspector({ item, facts, column, onToggleColumn, onOpenPage }: InspectorProps) {
  const isList = item.look === 'list';
  return (
    <div
      role="group"
      aria-label="Selected node"
      className="flex h-20 flex-col justify-center gap-2 rounded-lg bg-sunken px-3"
    >
      <div className="flex h-7 items-center gap-2">
        <InlineGlyph {...item} />
        <p className="min-w-0 flex-1 truncate">
          {DESCRIPTIONS[item.look]}.{' '}
          {facts && (
            <span className="text-muted">{isList ? `${counted(facts.bound, 'item')} in all.` : emptiness(facts)}</span>
          )}
        </p>
        {item.columnName && (
          <Button
            size="sm"
            variant={column ? 'secondary' : 'primary'}
            icon={Columns3}
            keys="F"
            onClick={onToggleColumn}
          >
            {column ? 'Remove column' : 'Make column'}
          </Button>
        )}
      </div>
      <div className="flex h-6 gap-1.5 text-xs">
        {facts?.samples.map(({ text, page }) => (
          <button
            key={text}
            type="button"
            title={text}
            onClick={() => onOpenPage(page)}
            className="min-w-0 truncate rounded-md border bg-surface px-2 hover:border-line-strong"
          >
            {text}
          </button>
        ))}
        {!facts?.samples.length && <code className="self-center truncate text-muted">{item.path}</code>}
      </div>
    </div>
  );
}

function emptiness({ bound, empty }: NodeFacts): string {
  if (!empty) return `Never empty in ${counted(bound, 'match', 'matches')}.`;
  return `Empty in ${formatCount(empty)} of ${counted(bound, 'match', 'matches')} (${formatShare(empty / bound)}).`;
}
