import type { Span } from '@/lib/page/span.ts';
import { Button, formatCount } from '../../ui/index.ts';
import { useCell, useStepQuery } from './hooks.ts';

/** Offers the elements like the one that was clicked as the trees to learn from. */
export function SubtreeChoices({ clicked }: { clicked: (Span & { page: string }) | undefined }) {
  const { params, setParams } = useCell();
  const { data: choices } = useStepQuery('selectors', clicked);
  return (
    <div className="flex min-h-7 flex-wrap items-center gap-1.5 text-xs text-muted">
      {choices?.length
        ? 'Learn from:'
        : 'Click part of the page to find it in the pattern, or to learn from elements like it.'}
      {choices?.map(({ selector, count }) => (
        <Button
          key={selector}
          size="sm"
          aria-pressed={selector === params.select}
          onClick={() => setParams({ select: selector, columns: [] }, `Learn from ${selector}`)}
        >
          <code>{selector}</code>
          <span className="font-normal text-muted">×{formatCount(count)}</span>
        </Button>
      ))}
    </div>
  );
}
