import { escapeRegExp } from '../support/strings.ts';
import type { UnitClass } from './classes.ts';

export interface Range {
  from: number;
  to: number;
}

const LETTER = '[A-Za-zÀ-ɏͰ-ӿ]';
const [STARTS_WITH_LETTER, ENDS_WITH_LETTER] = [new RegExp(`^${LETTER}`), new RegExp(`${LETTER}$`)];

export const JAPANESE = /[\u3040-\u30ff\u3400-\u9fff]/;

/** Finds listed words in any case: whole, in scripts that put spaces between words, and anywhere in others. */
export class WordList {
  private readonly pattern: RegExp;

  constructor(private readonly words: readonly string[]) {
    const ordered = words.toSorted((a, b) => b.length - a.length);
    const choice = (spaced: boolean) =>
      ordered
        .filter((word) => STARTS_WITH_LETTER.test(word) === spaced)
        .map((word) => escapeRegExp(word) + (ENDS_WITH_LETTER.test(word) ? `(?!${LETTER})` : ''))
        .join('|') || '(?!)';
    this.pattern = new RegExp(`(?<!${LETTER})(?:${choice(true)})|${choice(false)}`, 'gi');
  }

  first(text: string): string | undefined {
    if (!this.words.length) return undefined;
    this.pattern.lastIndex = 0;
    return this.pattern.exec(text)?.[0];
  }

  has(text: string): boolean {
    return this.first(text) !== undefined;
  }

  /** Whether it is listed with a capital, as "Unix" would be and "laboratory" would not. */
  isProperName(word: string): boolean {
    return /\p{Lu}/u.test(word) && this.words.includes(word);
  }

  /** Whether the text is made of listed words alone. */
  covers(text: string): boolean {
    return !text.replace(this.pattern, '').trim();
  }

  ranges(text: string): Range[] {
    return this.words.length ? rangesOf(this.pattern, text) : [];
  }
}

/** Where a global pattern matches; with the `d` flag, where its first group that matched lies. */
export function rangesOf(pattern: RegExp, text: string): Range[] {
  const ranges: Range[] = [];
  pattern.lastIndex = 0;
  for (let match; (match = pattern.exec(text));) {
    const [from, to] = match.indices?.slice(1).find(Boolean) ?? [match.index, pattern.lastIndex];
    if (to > from) ranges.push({ from, to });
    if (!match[0]) pattern.lastIndex += (text.codePointAt(match.index) ?? 0) > 0xffff ? 2 : 1;
  }
  return ranges;
}

export function compileClass(source: UnitClass) {
  const { patterns, words, headings, except, avoid, prefer } = source;
  return {
    ...source,
    patterns: patterns.map((pattern) => new RegExp(pattern, 'dgu')),
    words: new WordList(words),
    headings: new WordList(headings),
    except: new WordList(except),
    avoid: new WordList(avoid),
    prefer: new WordList(prefer),
  };
}

export type Matcher = ReturnType<typeof compileClass>;
