import { compareMethods } from '../../lib/evaluation/index.ts';
import { CLASS_NAMES } from '../../lib/wrappers/delimiters/classes.ts';
import { timed, type Bench } from './harness.ts';

const LABELLED_PAGES = 10;

/** Each wrapper class on a folder whose gold has records; with `--full`, every method that suits the pages. */
const bench: Bench = async ({ pages, gold, full, report }) => {
  const labels = gold.filter(({ records }) => records?.length).slice(0, LABELLED_PAGES);
  if (!labels.length) return;
  const { value, ms } = await timed(() =>
    compareMethods(pages(), labels, { oneSite: true, methods: full ? undefined : CLASS_NAMES }),
  );
  for (const { method, status, learnMs, extractMs = 0 } of value.sites[0].trials) {
    const f1 = value.standings.find((standing) => standing.method === method)?.f1;
    report({ what: `learn ${method}`, ms: learnMs, status, 'held-out F1': f1 ?? '', 'extract ms': extractMs });
  }
  report({ what: 'the whole comparison', ms });
};

export default bench;
