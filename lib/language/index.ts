/** Words and parts of speech: wink for English and lindera for Japanese, each loaded when first asked for. */
import type { Tagger, Word } from './word.ts';

export type { PartOfSpeech, Tagger, Word } from './word.ts';

export const LANGUAGES = ['en', 'ja'] as const;
export type Language = (typeof LANGUAGES)[number];

/** Japanese writes in one character what English writes in several, and quotes English freely. */
const LATIN_LETTERS_PER_JAPANESE = 10;

/** Japanese if a fair part of the text is in its scripts, else English. */
export function languageOf(text: string): Language {
  const japanese = text.replace(/[^\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Han}]+/gu, '').length;
  return japanese * LATIN_LETTERS_PER_JAPANESE > text.replace(/[^a-z]+/gi, '').length ? 'ja' : 'en';
}

/** A function from text to its words. */
export async function loadTagger(language: Language): Promise<Tagger> {
  return (language === 'ja' ? await import('./japanese.ts') : await import('./english.ts')).tag;
}

/** The words of a text, with their spans and parts of speech. */
export async function wordsOf(text: string, language = languageOf(text)): Promise<Word[]> {
  return (await loadTagger(language))(text);
}
