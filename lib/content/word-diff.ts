/** Our text beside Readability's, word by word. */
import { diffArrays } from 'diff';
import type { Page } from '../page/page.ts';
import { sumBy } from '../support/collections.ts';
import { contentOf } from './content.ts';
import type { ContentModel } from './model.ts';
import { readabilityOf } from './readability.ts';
import { wholeText } from './whole-text.ts';

export interface Stretch {
  /** Which of the two texts has it. */
  side: 'both' | 'ours' | 'theirs';
  text: string;
  words: number;
}

export interface Difference {
  stretches: Stretch[];
  /** The share of the two texts' words that both have. It is agreement, not accuracy. */
  agreement: number;
}

/** Scripts written without spaces are compared character by character. Each word keeps the space after it. */
const WORD = /(?:[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[^\s\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]+)\s*/gu;
/** Past this many edits, two passages are shown as wholly different, which bounds the time. */
const MOST_EDITS = 2000;

export function wordsOf(text: string): string[] {
  return text.match(WORD) ?? [];
}

export async function compareWithReadability(model: ContentModel, page: Page): Promise<Difference> {
  const [content, article] = await Promise.all([contentOf(model, page), readabilityOf(page)]);
  const theirs = article ? [article.title, ...article.lines.map((line) => line.text)].join('\n') : '';
  return wordDifference(wholeText(content), theirs);
}

/** Compares lines first, and then the words of the lines that differ. */
export function wordDifference(ours: string, theirs: string): Difference {
  const linesOf = (text: string) =>
    text
      .split('\n')
      .filter((line) => line.trim())
      .map((line) => `${line}\n`);
  const stretches: Stretch[] = [];
  const differing = { ours: '', theirs: '' };
  const add = ({ side, parts }: Change) => {
    const text = parts.join('');
    if (text) stretches.push({ side, text, words: wordsOf(text).length });
  };
  const compareWords = () => {
    changes(wordsOf(differing.ours), wordsOf(differing.theirs)).forEach(add);
    differing.ours = differing.theirs = '';
  };
  for (const change of changes(linesOf(ours), linesOf(theirs))) {
    if (change.side === 'both') {
      compareWords();
      add(change);
    } else differing[change.side] += change.parts.join('');
  }
  compareWords();
  const shared = sumBy(stretches, ({ side, words }) => (side === 'both' ? words : 0));
  const all = shared + sumBy(stretches, ({ words }) => words);
  return { stretches, agreement: all ? (2 * shared) / all : 1 };
}

interface Change {
  side: Stretch['side'];
  parts: string[];
}

function changes(ours: string[], theirs: string[]): Change[] {
  const bare = (part: string) => part.trim();
  const edits = diffArrays(theirs.map(bare), ours.map(bare), { maxEditLength: MOST_EDITS });
  if (!edits)
    return [
      { side: 'theirs', parts: theirs },
      { side: 'ours', parts: ours },
    ];
  let [inOurs, inTheirs] = [0, 0];
  return edits.map(({ added, removed, count }) => {
    if (!added) inTheirs += count;
    if (removed) return { side: 'theirs', parts: theirs.slice(inTheirs - count, inTheirs) };
    return { side: added ? 'ours' : 'both', parts: ours.slice(inOurs, (inOurs += count)) };
  });
}
