import { streamPages, type Page } from '../page/page.ts';
import { InputError } from '../support/errors.ts';
import type { Run } from '../support/run.ts';
import { counted } from '../support/strings.ts';
import type { Lexicon } from './classify.ts';
import { compileClass, WordList, type Matcher } from './matchers.ts';
import { readPage, type Reading } from './read-page.ts';
import type { PageReading } from './reading.ts';
import { classesOf, stopWordsOf, type Knowledge } from './settings.ts';
import { wordTagger } from './words.ts';

/** The associations of all pages are held in memory together. */
const MOST_PAGES = 20_000;

/** Reads every page, then reads again those that hold a name which another page has taught. */
export async function readAssociations(
  pages: readonly Page[],
  knowledge: Omit<Knowledge, 'dictionary'>,
  run: Run = {},
): Promise<PageReading[]> {
  if (pages.length > MOST_PAGES)
    throw new InputError(
      `${counted(pages.length, 'page')} are too many to organize at once: the limit is ${counted(MOST_PAGES, 'page')}.`,
    );
  const matchers = classesOf(knowledge).map(compileClass);
  const stopWords = new WordList(stopWordsOf(knowledge));
  const read = async (page: Page, learnt: Lexicon['learnt']) =>
    readPage(page, { matchers, stopWords, learnt, wordsOf: await wordTagger(page.text) });

  const readings = new Map<Page, Reading>();
  for (const page of streamPages(pages, run)) readings.set(page, await read(page, new Map()));

  const learnt = new Map<string, Matcher>();
  for (const matcher of matchers.toReversed())
    for (const { taught } of readings.values())
      for (const [name, className] of taught) if (className === matcher.name) learnt.set(name, matcher);
  const helped = pages.filter((page) => readings.get(page)?.unknown.some((name) => learnt.has(name)));
  for (const page of streamPages(helped, run, 'Applying learnt names')) readings.set(page, await read(page, learnt));
  return [...readings.values()].map(({ reading }) => reading);
}
