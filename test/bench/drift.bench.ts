import { Page } from '../../lib/page/page.ts';
import { extractorOf } from '../../lib/wrappers/apply.ts';
import {
  acceptRepair,
  checkDrift,
  learnWrapper,
  plainRecords,
  proposeRepair,
  type Wrapper,
} from '../../lib/wrappers/index.ts';
import { timed, type Bench } from './harness.ts';

const LABELLED_PAGES = 3;

/** Every class and id renamed, and the body wrapped. */
function redesigned({ text, name }: Page): Page {
  const renamed = text.replace(
    /(\s(?:class|id)=["'])([^"'<>]*)/gi,
    (_, lead, names) => lead + names.replace(/\S+/g, 'new-$&'),
  );
  return Page.from(renamed.replace(/<body\b[^>]*>/i, '$&<div><main>'), { name });
}

async function rowsOf(wrapper: Wrapper, pages: Page[]): Promise<string[]> {
  const extract = await extractorOf(wrapper);
  return pages.map((page) => {
    const row = JSON.stringify(plainRecords(wrapper.fields, extract(page)));
    page.release();
    return row;
  });
}

/** What watching costs beside extracting, and how many pages read as before once a redesign is repaired. */
const bench: Bench = async ({ pages, gold, report }) => {
  const labels = gold.filter(({ records }) => records?.length).slice(0, LABELLED_PAGES);
  const learning = labels.length ? await learnWrapper(pages(), labels) : undefined;
  if (learning?.kind !== 'learned') return;
  const { wrapper } = learning;
  const before = await timed(() => rowsOf(wrapper, pages()));
  report({ what: 'extract every page', ms: before.ms });
  const own = await timed(() => checkDrift(wrapper, pages()));
  report({ what: `extract and check ${own.value.verdict.pages} pages`, ms: own.ms, verdict: own.value.verdict.status });

  const changed = pages().map(redesigned);
  const repair = await timed(() => proposeRepair(wrapper, changed));
  const after = await rowsOf(repair.value ? acceptRepair(wrapper, repair.value) : wrapper, changed);
  const same = after.filter((row, index) => row === before.value[index]).length / after.length;
  report({
    what: 'repair a redesign',
    ms: repair.ms,
    verdict: repair.value ? 'broken' : 'holds',
    'pages as before': same,
  });
};

export default bench;
