import clsx from 'clsx';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { Progress } from '@/lib/support/run.ts';
import { formatCount, formatDuration } from '../ui/index.ts';

/** A rate measured over less time than this jumps about. */
const SETTLE_MS = 1000;

/** Units a second since the stage began. */
function useRate(progress: Progress | undefined): number | undefined {
  const { stage, done = 0 } = progress ?? {};
  const [rate, setRate] = useState<number>();
  const start = useRef<{ stage?: string; done: number; time: number }>(undefined);
  useEffect(() => {
    const time = performance.now();
    if (!start.current || start.current.stage !== stage || done < start.current.done)
      start.current = { stage, done, time };
    const elapsed = time - start.current.time;
    setRate(elapsed < SETTLE_MS ? undefined : ((done - start.current.done) / elapsed) * 1000);
  }, [stage, done]);
  return rate;
}

interface ProgressLineProps {
  progress: Progress | undefined;
  /** Shown until there is progress. */
  fallback: string;
  format?: (amount: number) => string;
  action?: ReactNode;
  className?: string;
}

/** Stage, done of total, rate and time left, above a bar. */
export function ProgressLine({ progress, fallback, format = formatCount, action, className }: ProgressLineProps) {
  const rate = useRate(progress);
  const { stage = fallback, done = 0, total = 0 } = progress ?? {};
  const facts = [
    total > 1 ? `${format(done)} of ${format(total)}` : done > 0 && format(done),
    rate && `${format(rate < 10 ? Number(rate.toFixed(1)) : Math.round(rate))}/s`,
    rate && total > done && `${formatDuration(Math.max(1000, ((total - done) / rate) * 1000))} left`,
  ];
  return (
    <div className={clsx('flex min-w-0 items-center gap-4', className)}>
      <div className="min-w-0 flex-1">
        <p className="mb-1.5 flex justify-between gap-4 text-xs">
          <span className="truncate font-medium">{stage}…</span>
          <span className="truncate text-muted tabular-nums">{facts.filter(Boolean).join(' · ')}</span>
        </p>
        <div
          role="progressbar"
          aria-label={stage}
          aria-valuemax={total || undefined}
          aria-valuenow={total ? done : undefined}
          className="h-1 overflow-hidden rounded-full bg-line"
        >
          {total && done ? (
            <div
              className="h-full rounded-full bg-accent transition-[width]"
              style={{ width: `${(done / total) * 100}%` }}
            />
          ) : (
            <div className="h-full w-1/3 animate-sweep rounded-full bg-accent" />
          )}
        </div>
      </div>
      {action}
    </div>
  );
}
