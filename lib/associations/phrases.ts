/** The candidates for units in a line (section 3.1.1): proper names, noun phrases and the heads of list entries. */
import { JAPANESE, rangesOf, type Range, type WordList } from './matchers.ts';
import type { Word } from './words.ts';

const CAPITALISED = String.raw`(?:(?:Dept|Inc|St|\p{Lu})\.|\p{Lu}[\p{L}\p{N}+&]*(?:[-'’]\p{L}{2,})*)`;
const PROPER_NAME = new RegExp(
  String.raw`(?<![\p{L}\p{N}])${CAPITALISED}(?:(?: (?:of|for|and|&|/)(?: the)?)? ${CAPITALISED}){0,9}`,
  'gu',
);
const SENTENCE_END = /(?<=[a-z\d)]{2}|[A-Z]{3})(?<!Prof|Profs|Univ|Dept|Assoc|Mrs|Tech|Eng)[.!?] (?=[A-Z])|。/g;
const OPENING_WORD = /^(?:The|A|An|My|Our|In|At|See|Visit) /;
/** "Director of the X Laboratory" names the laboratory. */
const POST = /^.*?\b(?:Professor|Director|Chair|Chairman|Head|Member|Fellow|Dean|Founder) (?:of|for) (?:the )?/;
const MOST_ENTRY_WORDS = 12;
const MOST_JAPANESE_ENTRY = 30;

/** Runs of capitalised words, which may hold "of", "for" and "and". */
export function properNames(text: string): Range[] {
  return rangesOf(PROPER_NAME, text).map(({ from, to }) => {
    const name = text.slice(from, to);
    return { from: from + ((POST.exec(name) ?? OPENING_WORD.exec(name))?.[0].length ?? 0), to };
  });
}

/** Runs of nouns with the adjectives before them, less the stop words that they start with. */
export function nounPhrases(text: string, words: Word[], stopWords: WordList): Range[] {
  const phrases: Range[] = [];
  let run: Word[] = [];
  const endRun = () => {
    const last = run.findLast(({ role }) => role !== 'modifier');
    const first = run.find(({ from, to, role }) => role !== 'modifier' || !stopWords.covers(text.slice(from, to)));
    if (first && last && last.to - first.from > 1 && !stopWords.covers(text.slice(first.from, last.to)))
      phrases.push({ from: first.from, to: last.to });
    run = [];
  };
  for (const word of words) {
    const joiner = JAPANESE.test(text[word.from]) ? /^・?$/ : /^[ -]?$/;
    if (run.length && !joiner.test(text.slice(run[run.length - 1].to, word.from))) endRun();
    run.push(word);
  }
  endRun();
  return phrases;
}

export function sentencesOf(text: string): Range[] {
  const starts = [0, ...rangesOf(SENTENCE_END, text).map(({ to }) => to)];
  return starts.map((from, index) => ({ from, to: starts[index + 1] ?? text.length }));
}

/**
 * What an entry of a list is called: the link or emphasis that it starts with, or its text up to an explanation.
 * Undefined if that reads as a sentence.
 */
export function entryHead(text: string, start: number, lead: number): Range | undefined {
  const from = start + (/^[^\p{L}\p{N}]*(?:\d{1,2}[.)] )?(?:The )?/u.exec(text.slice(start))?.[0].length ?? 0);
  const rest = text.slice(from, lead > from ? lead : undefined);
  const head = rest.split(/[:：;；（「」"”。]| \(| [-–—]+ |--|, (?=[a-z])|\. /)[0].replace(/[\s.,]+$/, '');
  const isName = JAPANESE.test(head)
    ? head.length <= MOST_JAPANESE_ENTRY && !/(?:です|ます|いる)$/.test(head)
    : head.split(' ').length <= MOST_ENTRY_WORDS &&
      !/\b(?:I|is|are|was|has|have|can|will|see|include|includes)\b/.test(head);
  return isName && /\p{L}.|.\p{L}/u.test(head) ? { from, to: from + head.length } : undefined;
}
