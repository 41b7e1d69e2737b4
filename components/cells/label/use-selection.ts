import { useRef, useState } from 'react';
import type { Value } from '@/lib/page/span.ts';
import type { SelectionTarget } from '@/lib/steps/label/queries.ts';
import type step from '@/lib/steps/label/step.ts';
import type { QueryAnswer } from '@/lib/steps/step-types.ts';
import { askQuery, showError } from './hooks.ts';

export type Selected = NonNullable<QueryAnswer<typeof step, 'select'>> & {
  page: string;
  /** One of its steps or attributes. */
  value: Value;
  /** The field that it is labelled as. */
  field?: string;
};

/** The selected value. The server works out what a click means, so keys wait their turn in `change`. */
export function useSelection(resultKey: string, page: string | undefined, inList: boolean) {
  const [shown, setShown] = useState<Selected>();
  const latest = useRef<Promise<Selected | undefined>>(undefined);

  const follow = (next: Promise<Selected | undefined>) => {
    latest.current = next;
    void next.then((selected) => latest.current === next && setShown(selected));
    return next;
  };
  const ask = async (target: SelectionTarget, field?: string) => {
    const found =
      page !== undefined && (await askQuery(resultKey, 'select', { page, target, inList }).catch(showError));
    return found ? { ...found, page, field, value: found.steps[found.chosen] } : undefined;
  };
  return {
    selected: shown?.page === page ? shown : undefined,
    select: (target: SelectionTarget, field?: string) => follow(ask(target, field)),
    /** Runs once the selection and all earlier changes to it are in, and gives the selection to follow them. */
    change(edit: (selected: Selected | undefined) => Selected | undefined) {
      const before = latest.current ?? Promise.resolve(undefined);
      void follow(before.then((selected) => edit(selected?.page === page ? selected : undefined)));
    },
  };
}
