import type { Instance } from '@/lib/associations/organize.ts';
import type step from '@/lib/steps/organize/step.ts';
import { stepHooks } from '../../notebook/index.ts';
import { useViewer } from '../../page-view/index.ts';

export type Step = typeof step;

export const { useCell, useStepQuery, askQuery } = stepHooks<Step>();

/** A class's series of colour, by name. The classes that are asked for come first, so theirs differ. */
export function useClassSeries(): (name: string) => number {
  const { result } = useCell();
  const rankOf = ({ name, instances }: { name: string; instances: number }) =>
    result?.params.items.includes(name) ? 0 : instances ? 1 : 2;
  const order = (result?.summary.classes ?? []).toSorted((a, b) => rankOf(a) - rankOf(b)).map(({ name }) => name);
  return (name) => Math.max(0, order.indexOf(name));
}

/** Opens a unit's page at its span, with the other units of its path that are on that page. */
export function useShowOnPage(): (instance: Instance, path?: Instance[]) => void {
  const { open } = useViewer();
  const seriesOf = useClassSeries();
  return (instance, path = []) =>
    open({
      page: instance.page,
      highlights: [
        instance,
        ...path.filter(({ page, start }) => page === instance.page && start !== instance.start),
      ].map((unit) => ({
        start: unit.start,
        end: unit.end,
        color: seriesOf(unit.class),
        label: unit.class,
        active: unit === instance,
      })),
      details: `“${instance.text}” ${instance.reason}.`,
    });
}
