/** A page's title and body, by its site's template where it has one. */
import type { Page } from '../page/page.ts';
import type { Value } from '../page/span.ts';
import { valueOf } from '../page/values.ts';
import { sumBy } from '../support/collections.ts';
import { divide, type Division } from './divide.ts';
import type { ContentFormat, ContentModel, Fallback, Method } from './model.ts';
import { outlineOf, type Line } from './outline.ts';
import { applyOverrides, type Choice } from './overrides.ts';
import { divideAsArticle, readabilityOf } from './readability.ts';
import { plainText } from './text.ts';
import { declaredTitle } from './title.ts';

export interface Reading extends Division {
  method: Method;
  fallback?: Fallback;
  /** The title, also where no line shows it. */
  titleText: string;
  /** By line, the user's choice that decided it. */
  choices: (Choice | undefined)[];
}

export interface PageContent {
  /** An empty span if the title is only in the page's metadata. */
  title: Value;
  /** The title as a Markdown heading, if the body is Markdown. */
  heading?: string;
  /** Without the title. It spans the first kept line to the last. */
  body: Value;
  method: Method;
  /** Why the page was not read by a template. */
  fallback?: Fallback;
  /** The characters of visible text that were kept, and that the page has. */
  kept: number;
  total: number;
}

export async function readPage(model: ContentModel, page: Page): Promise<Reading> {
  const { template } = model;
  const division = template && page.kind !== 'text' ? divide(page, template) : null;
  const reading = division
    ? {
        ...division,
        method: 'template' as const,
        titleText: division.title?.text ?? declaredTitle(page, template!.titleAffixes),
      }
    : {
        ...(await readAlone(page)),
        fallback: page.kind === 'text' ? 'no-template' : (model.fallback ?? 'other-layout'),
      };
  return { ...reading, choices: applyOverrides(page, reading, model.overrides) };
}

async function readAlone(page: Page): Promise<Omit<Reading, 'choices'>> {
  const article = await readabilityOf(page);
  if (article) {
    const division = divideAsArticle(page, article);
    return { ...division, method: 'readability', titleText: division.title?.text ?? article.title };
  }
  const outline = outlineOf(page);
  const removals = outline.lines.map(() => undefined);
  const titleText = page.kind === 'text' ? '' : declaredTitle(page, ['', '']);
  return { ...outline, removals, title: undefined, slots: new Map(), method: 'whole', titleText };
}

/** One page's content, by a model from `learnContent`. */
export async function contentOf(model: ContentModel, page: Page, format: ContentFormat = 'text'): Promise<PageContent> {
  const reading = await readPage(model, page);
  const { lines, removals, title, titleText, method, fallback } = reading;
  const kept = lines.filter((_, index) => !removals[index]);
  const body = kept.filter((line) => line !== title);
  const lengthOf = (line: Line) => line.length;
  const shownTitle =
    title && !kept.includes(title) ? spanning('', [], page) : spanning(titleText, title ? [title] : [], page);
  const markdown = format === 'markdown' ? await import('./markdown.ts') : undefined;
  const text = page.kind === 'text' ? page.text.trim() : (markdown?.markdownOf(page, reading, body) ?? plainText(body));
  return {
    title: shownTitle,
    heading: shownTitle.text ? markdown?.markdownTitle(shownTitle.text) : undefined,
    body: spanning(text, body, page),
    method,
    fallback,
    kept: sumBy(kept, lengthOf),
    total: sumBy(lines, lengthOf),
  };
}

function spanning(text: string, lines: Line[], page: Page): Value {
  const ends = lines.length ? valueOf([lines[0].first, lines.at(-1)!.last], page.text) : null;
  return { text, start: ends?.start ?? 0, end: ends?.end ?? 0 };
}
