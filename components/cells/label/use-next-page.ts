import { useEffect, useEffectEvent, useState } from 'react';
import { toast } from 'sonner';
import { askQuery, showError, type LabelProps } from './hooks.ts';
import type { Visit } from './use-visit.ts';

/** Opens the page most worth labelling, once the labels so far have been learnt from. */
export function useNextPage({ result, fresh, state }: LabelProps, visit: Visit) {
  const [searching, setSearching] = useState(false);
  const [passed, setPassed] = useState<string[]>([]);

  const search = useEffectEvent(async () => {
    const { page } = visit;
    if (page === undefined) return;
    const skipped = [...passed, page];
    const found = await askQuery(result.key, 'next', { page, skipped });
    // Having run out, it starts again with the pages that were passed over.
    setPassed(found ? skipped : []);
    if (!found) return void toast('No other page that was checked is in doubt. An audit can measure the accuracy.');
    const { reason, field, values } = found;
    visit.open({ page: found.page, reason, field, doubted: values, scrollTo: values.at(0), at: values.at(0)?.start });
  });
  const isDue = searching && (fresh || state.status === 'stale' || state.status === 'failed');
  useEffect(() => {
    if (!isDue) return;
    void Promise.resolve()
      .then(() => search())
      .catch(showError)
      .finally(() => setSearching(false));
  }, [isDue]);

  return { searching, goNext: () => setSearching(true) };
}
