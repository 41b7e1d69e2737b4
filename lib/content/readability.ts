/** The single-page fallback: Mozilla's Readability, with its result traced back to the page's own lines. */
import { Page } from '../page/page.ts';
import { collapseSpace } from '../page/visible-text.ts';
import { groupBy, maxBy } from '../support/collections.ts';
import type { Division } from './divide.ts';
import { outlineOf, type Box, type Line } from './outline.ts';
import { titleScorer } from './title.ts';

interface Article {
  title: string;
  lines: Line[];
}

/** Readability's time grows faster than the page. */
const MOST_ELEMENTS = 50_000;
/** A line that Readability trimmed is known by this many characters at either end. */
const TELLING_LENGTH = 24;
const LEAST_TITLE_SCORE = 1;

/** What Readability makes of a page; null if it finds no article or the page is past its limit. */
export async function readabilityOf(page: Page): Promise<Article | null> {
  if (page.kind !== 'html' || !outlineOf(page).lines.length) return null;
  if (page.tree.nodes.filter((node) => node.type === 'tag').length > MOST_ELEMENTS) return null;
  const [{ Readability }, { documentOf }] = await Promise.all([import('@mozilla/readability'), import('./dom.ts')]);
  const article = new Readability(documentOf(page)).parse();
  if (!article?.content) return null;
  return { title: collapseSpace(article.title ?? ''), lines: outlineOf(Page.from(article.content)).lines };
}

export function divideAsArticle(page: Page, article: Article): Division {
  const outline = outlineOf(page);
  const kept = traceLines(outline.lines, article.lines);
  const scoreOf = titleScorer(page, ['', ''], article.title);
  const best = maxBy(outline.lines.slice(0, kept.lastIndexOf(true) + 1), scoreOf);
  const title = best && scoreOf(best) >= LEAST_TITLE_SCORE ? best : undefined;
  if (title) kept[outline.lines.indexOf(title)] = true;
  const removals: Division['removals'] = kept.map(() => undefined);
  const removeWithin = (box: Box) => {
    const own = kept.slice(box.from, box.to);
    if (!own.includes(true)) removals.fill({ cause: 'readability', box }, box.from, box.to);
    else if (box.children.length) box.children.forEach(removeWithin);
    else own.forEach((isKept, index) => isKept || (removals[box.from + index] = { cause: 'readability', box }));
  };
  removeWithin(outline.root);
  return { ...outline, removals, title, slots: new Map() };
}

/** By line of the page, whether the article has it. */
function traceLines(lines: Line[], article: Line[]): boolean[] {
  const kept = lines.map(() => false);
  const places = groupBy(lines.keys(), (index) => lines[index].key);
  const ends = new Set<string>();
  // A short line may be in a menu too, so the search starts just before the article's longest.
  const longest = maxBy(article, ({ size }) => size);
  let cursor = (longest && places.get(longest.key)?.[0]) ?? 0;
  cursor -= 2 * article.indexOf(longest!) + 1;
  for (const { key, text } of article) {
    const free = places.get(key);
    if (free?.length) {
      [cursor] = free.splice(
        free.findIndex((index) => index > cursor),
        1,
      );
      kept[cursor] = true;
    } else endsOf(text).forEach((end) => ends.add(end));
  }
  return kept.map((isKept, index) => isKept || endsOf(lines[index].text).some((end) => ends.has(end)));
}

function endsOf(text: string): string[] {
  return text.length < TELLING_LENGTH ? [] : [text.slice(0, TELLING_LENGTH), text.slice(-TELLING_LENGTH)];
}
