import fc from 'fast-check';
import { expect, test } from 'vitest';
import { languageOf, LANGUAGES, loadTagger, wordsOf } from '../../lib/language/index.ts';

test('tells Japanese from English that quotes a little of it', () => {
  expect(languageOf('Unmold で表を取り出す')).toBe('ja');
  expect(languageOf('The inn is called 松, which is the word for a pine tree.')).toBe('en');
  expect(languageOf('')).toBe('en');
});

test('tags English', async () => {
  const words = await wordsOf('Okafor   wrote\nthe book.');
  expect(words.map(({ text, pos }) => `${text}/${pos}`).join(' ')).toBe(
    'Okafor/PROPN wrote/VERB the/DET book/NOUN ./PUNCT',
  );
  expect(words.filter(({ common }) => !common).map(({ text }) => text)).toEqual(['Okafor']);
});

test('cuts Japanese into words, and says what proper nouns name', async () => {
  const words = await wordsOf('山田は京都へ行く。');
  expect(words.map(({ text, pos }) => `${text}/${pos}`).join(' ')).toBe(
    '山田/PROPN は/ADP 京都/PROPN へ/ADP 行く/VERB 。/PUNCT',
  );
  expect(words.flatMap(({ names }) => names ?? [])).toEqual(['person', 'place']);
});

test.each(LANGUAGES)('%s: spans hold their words, in order', async (language) => {
  const tag = await loadTagger(language);
  const pieces = fc.constantFrom(
    'can’t',
    "won't",
    ' ',
    '\n',
    '\u00a0',
    '𠮷野家',
    'です。',
    '3:30',
    'a@b.org',
    '😀',
    '-',
    'é',
    '\ud800',
  );
  fc.assert(
    fc.property(fc.array(pieces), (parts) => {
      const text = parts.join('');
      let reached = 0;
      for (const word of tag(text)) {
        expect(word.start).toBeGreaterThanOrEqual(reached);
        expect(text.slice(word.start, (reached = word.end))).toBe(word.text);
      }
    }),
  );
});
