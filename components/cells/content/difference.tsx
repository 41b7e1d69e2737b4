import type { Stretch } from '@/lib/content/word-diff.ts';
import { sumBy } from '@/lib/support/collections.ts';
import { counted } from '@/lib/support/strings.ts';
import { Empty, formatShare, Spinner } from '../../ui/index.ts';
import { useStepQuery } from './hooks.ts';

const OURS = 'rounded-sm bg-good-soft text-good underline decoration-1 underline-offset-2';
const THEIRS = 'rounded-sm bg-danger-soft text-danger line-through';

/** The page's content against Readability's, word by word. */
export function Difference({ page }: { page: string }) {
  const { data, error } = useStepQuery('difference', { page });
  if (error) return <Empty title="Readability could not read this page">{error.message}</Empty>;
  if (!data) return <Spinner label="Running Readability…" className="m-3 mr-0" />;
  const wordsOn = (wanted: Stretch['side']) =>
    counted(
      sumBy(data.stretches, ({ side, words }) => (side === wanted ? words : 0)),
      'word',
    );
  return (
    <>
      <p className="sticky top-0 flex flex-wrap gap-x-3 border-b bg-surface px-3 py-2 text-xs">
        <span className="font-medium">{formatShare(data.agreement)} agreement</span>
        <span className={OURS}>{wordsOn('ours')} only here</span>
        <span className={THEIRS}>{wordsOn('theirs')} only in Readability’s</span>
      </p>
      <div dir="auto" className="p-3 leading-relaxed wrap-anywhere whitespace-pre-wrap">
        {data.stretches.map(({ side, text }, index) => {
          if (side === 'both') return text;
          const Mark = side === 'ours' ? 'ins' : 'del';
          return (
            <Mark key={index} className={side === 'ours' ? OURS : THEIRS}>
              {text}
            </Mark>
          );
        })}
      </div>
    </>
  );
}
