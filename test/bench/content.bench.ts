import { Readability } from '@mozilla/readability';
import { load } from 'cheerio';
import { parseHTML } from 'linkedom';
import { mainContent, type ContentFormat } from '../../lib/content/index.ts';
import { Page, textOf } from '../../lib/page/index.ts';
import { countAll, meanBy, sumBy } from '../../lib/support/collections.ts';
import { timed, type Bench } from './harness.ts';

const UNSPACED = '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Hangul}';
const TOKEN = new RegExp(`[${UNSPACED}]|(?:(?![${UNSPACED}])[\\p{L}\\p{N}])+`, 'gu');

function tokenF1(found: string, gold: string): number {
  const [ours, theirs] = [found, gold].map((text) => text.toLowerCase().match(TOKEN) ?? []);
  const wanted = countAll(theirs);
  const shared = sumBy(countAll(ours), ([token, count]) => Math.min(count, wanted.get(token) ?? 0));
  return ours.length + theirs.length ? (2 * shared) / (ours.length + theirs.length) : 1;
}

async function ours(pages: Page[], format: ContentFormat): Promise<string[]> {
  const texts = [];
  for await (const { text } of mainContent(pages, { format })) texts.push(text);
  return texts;
}

function readability(page: Page): string {
  const article = new Readability(parseHTML(page.text).document).parse();
  return `${article?.title ?? ''}\n${textOf(Page.from(article?.content ?? '').tree.body)}`;
}

const bench: Bench = async ({ pages, gold, report }) => {
  const labelled = gold.filter(({ text }) => typeof text === 'string');
  const tools: [string, (pages: Page[]) => string[] | Promise<string[]>, boolean][] = [
    ['unmold', (all) => ours(all, 'text'), true],
    ['unmold, Markdown', (all) => ours(all, 'markdown'), false],
    ['Readability on linkedom', (all) => all.map(readability), true],
    ['cheerio, parsing only', (all) => all.map((page) => (load(page.text), '')), false],
  ];
  for (const [tool, extract, isScored] of tools) {
    const all = pages();
    const { value, ms } = await timed(() => extract(all));
    const texts = new Map(all.map(({ name }, index) => [name, value[index]]));
    const score = meanBy(labelled, ({ page, text }) => tokenF1(texts.get(page) ?? '', text));
    report({
      task: 'main content',
      tool,
      pages: all.length,
      ms: Math.round(ms),
      F1: isScored && labelled.length ? score.toFixed(3) : '',
    });
  }
};

export default bench;
