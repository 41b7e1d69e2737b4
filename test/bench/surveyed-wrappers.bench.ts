import { compareMethods } from '../../lib/evaluation/index.ts';
import { applyWrapper } from '../../lib/wrappers/apply.ts';
import { learnWrapper } from '../../lib/wrappers/learn.ts';
import { timed, type Bench } from './harness.ts';

const LABELLED_PAGES = 6;

/** ShopBot with no labels on any folder; STALKER, SoftMealy and ShopBot beside `auto` where the gold has records. */
const bench: Bench = async ({ pages, gold, report }) => {
  if (pages()[0]?.kind === 'text') return;
  const { value: learning, ms } = await timed(() => learnWrapper(pages(), [], { method: 'shopbot' }));
  report({ what: 'learn shopbot with no labels', ms, status: learning.kind });
  if (learning.kind === 'learned') {
    let rows = 0;
    const run = await timed(async () => {
      for await (const { records } of applyWrapper(learning.wrapper, pages())) rows += records.length;
    });
    report({ what: 'extract with it', ms: run.ms, rows });
  }
  const labels = gold.filter(({ records }) => records?.length).slice(0, LABELLED_PAGES);
  if (!labels.length) return;
  const methods = ['auto', 'stalker', 'softmealy', 'shopbot'] as const;
  const { sites, standings } = await compareMethods(pages(), labels, { oneSite: true, methods });
  for (const { method, status, learnMs, extractMs = 0 } of sites[0].trials) {
    const f1 = standings.find((standing) => standing.method === method)?.f1;
    report({ what: `learn ${method}`, ms: learnMs, status, 'held-out F1': f1 ?? '', 'extract ms': extractMs });
  }
};

export default bench;
