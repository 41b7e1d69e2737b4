/** The four experiments of Miyahara and others, and the pattern of whole pages. */
import { Page } from '../../lib/page/page.ts';
import { findPattern, matchPattern } from '../../lib/patterns/index.ts';
import { nodesOf } from '../../lib/patterns/pattern.ts';
import { sumBy } from '../../lib/support/collections.ts';
import { seededRandom } from '../../lib/support/random.ts';
import { timed, type Bench } from './harness.ts';

const REAL_PAGES = 60;
/** As in the paper: every text is the dummy keyword, and there are no lists. */
const AS_PUBLISHED = { text: 'ignore', lists: false, select: 'body > *' } as const;
const TAGS = ['b', 'i', 'u', 'em', 'span', 'code'];

/** A title, three sections of paragraphs and a footer. The paragraphs are random, so hardly two trees are equal. */
function artificialTree(vertices: number, random: () => number): string {
  const below = (limit: number) => Math.floor(random() * limit);
  const sections = Array.from({ length: 3 }, () => ['<p>text</p>']);
  const size = vertices - 2 + below(5);
  for (let count = 15; count + 3 <= size + 1; count += 3) {
    const tag = TAGS[below(TAGS.length)];
    sections[below(sections.length)].push(`<p><${tag}>text</${tag}></p>`);
  }
  return `<div><h1>title</h1>${sections.map((parts) => `<section>${parts.join('')}</section>`).join('')}<address>end</address></div>`;
}

function searchResult(number: number) {
  const fields = {
    title: `Study ${number}`,
    authors: `Author ${number}`,
    year: String(1980 + number),
    summary: `On topic ${number}.`,
  };
  const html =
    `<li><p><a href="/${number}"><b>${fields.title}</b></a>${number % 3 ? '' : '<img src="new.gif">'}</p>` +
    `<p><b>By</b><i>${fields.authors}</i><br><small>${fields.year}</small></p><p>${fields.summary}</p>` +
    `${number % 4 ? '' : '<p><a href="/pdf">Full text</a></p>'}</li>`;
  return { fields: Object.values(fields), html };
}

const resultsPage = (first: number, count: number) => {
  const records = Array.from({ length: count }, (_, index) => searchResult(first + index));
  return { records, page: Page.from(`<ol>${records.map(({ html }) => html).join('')}</ol>`) };
};

const bench: Bench = async ({ pages, full, report }) => {
  for (const [experiment, oddSize] of [
    [1, 40],
    [2, 20],
    [3, 70],
  ]) {
    for (const trees of full ? [100, 1000, 2500, 5000, 10_000] : [100, 1000, 10_000]) {
      const random = seededRandom(trees);
      const examples = Array.from({ length: trees }, (_, index) =>
        Page.from(artificialTree(index % 10 ? 40 : oddSize, random)),
      );
      const { value, ms } = await timed(() => findPattern(examples, AS_PUBLISHED));
      report({ case: `Experiment ${experiment}`, trees, ms, 'ms a tree': ms / trees, nodes: nodesOf(value).length });
    }
  }

  const options = { ...AS_PUBLISHED, select: 'li' };
  const wrapper = await timed(() => findPattern([resultsPage(1, 10).page], options));
  const unseen = resultsPage(11, 200);
  const matches = matchPattern(wrapper.value, unseen.page, options);
  const texts = matches.map(({ bindings }) => Object.values(bindings ?? {}).map(([value]) => value?.text));
  const columns = unseen.records[0].fields.map((field) => texts[0].indexOf(field));
  const right = sumBy(unseen.records.entries(), ([row, { fields }]) =>
    Number(fields.every((field, at) => texts[row][columns[at]] === field)),
  );
  report({
    case: 'Experiment 4',
    trees: 10,
    ms: wrapper.ms,
    nodes: nodesOf(wrapper.value).length,
    'new records right': right / unseen.records.length,
  });

  const real = pages().slice(0, REAL_PAGES);
  const { value, ms } = await timed(() => findPattern(real));
  const kilobytes = Math.round(sumBy(real, ({ size }) => size) / real.length / 1000);
  report({
    case: `Pages of ${kilobytes} KB`,
    trees: real.length,
    ms,
    'ms a tree': ms / real.length,
    nodes: nodesOf(value).length,
  });
};

export default bench;
