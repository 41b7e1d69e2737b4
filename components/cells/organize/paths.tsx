import { CornerDownRight } from 'lucide-react';
import type { Instance } from '@/lib/associations/organize.ts';
import { seriesColor, Swatch } from '../../charts/index.ts';
import { useClassSeries, useShowOnPage, useStepQuery } from './hooks.ts';

/** A unit's name, which opens its page at the span. */
export function UnitLink({ instance, path }: { instance: Instance; path?: Instance[] }) {
  const show = useShowOnPage();
  const seriesOf = useClassSeries();
  return (
    <button
      type="button"
      className="min-h-6 text-left wrap-anywhere hover:underline"
      onClick={() => show(instance, path)}
    >
      <Swatch color={seriesColor(seriesOf(instance.class))} /> {instance.text}
    </button>
  );
}

/** Why each value of one cell is there. */
export function Paths({ unit, item }: { unit: number; item: string }) {
  const { data } = useStepQuery('paths', { unit, item });
  if (!data) return null;
  const { from, values } = data;
  if (!values.length)
    return (
      <p className="text-muted">
        No association leads from {from.text} to any {item}.
      </p>
    );
  return (
    <ul className="flex max-h-80 flex-col gap-3 overflow-y-auto">
      {values.map(({ unit: id, path, reason }) => (
        <li key={id}>
          <UnitLink instance={from} />
          {path.map((step, depth) => (
            <div key={step.unit} className="flex items-baseline gap-1.5" style={{ paddingLeft: `${depth}rem` }}>
              <CornerDownRight aria-hidden size={12} className="shrink-0 text-faint" />
              <div>
                <UnitLink instance={step} path={[from, ...path]} />{' '}
                <span className="text-xs text-muted">{step.how}</span>
              </div>
            </div>
          ))}
          <p className="text-xs text-muted">
            Classed as {item}: it {reason}.
          </p>
        </li>
      ))}
    </ul>
  );
}
