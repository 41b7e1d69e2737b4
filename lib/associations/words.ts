import { languageOf, loadTagger, type Word as TaggedWord } from '../language/index.ts';
import { JAPANESE, type Range } from './matchers.ts';

/** A word that may be part of a noun phrase. */
export interface Word extends Range {
  role: 'noun' | 'personal-name' | 'modifier';
  /** Whether the dictionary has it as an ordinary word. */
  common: boolean;
}

function roleOf({ text, pos, names }: TaggedWord, before?: TaggedWord, after?: TaggedWord): Word['role'] | undefined {
  if (names === 'person') return 'personal-name';
  if (pos === 'NOUN' || pos === 'PROPN') return 'noun';
  if (JAPANESE.test(text)) return undefined;
  // The tagger takes "learning" in "machine learning" and "distributed" in "distributed systems" for verbs.
  if (pos === 'VERB' && /ing$/.test(text) && before && ['NOUN', 'PROPN', 'ADJ'].includes(before.pos)) return 'noun';
  const opensPhrase =
    after?.pos === 'NOUN' &&
    (!before || ['PUNCT', 'CCONJ', 'ADP'].includes(before.pos) || /^(?:are|includes?)$/.test(before.text));
  return pos === 'ADJ' || (pos === 'VERB' && (opensPhrase || (/ed$/.test(text) && before?.pos !== 'AUX')))
    ? 'modifier'
    : undefined;
}

/** The way to tag the lines of a page. The Japanese dictionary is loaded only for a page that needs it. */
export async function wordTagger(pageText: string): Promise<(line: string) => Word[]> {
  const english = await loadTagger('en');
  const japanese = JAPANESE.test(pageText) ? await loadTagger('ja') : english;
  return (line) =>
    (languageOf(line) === 'ja' ? japanese : english)(line).flatMap((word, index, words) => {
      const role = roleOf(word, words[index - 1], words[index + 1]);
      return role ? { from: word.start, to: word.end, role, common: word.common } : [];
    });
}
