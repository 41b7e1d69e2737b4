/** What the text learners know of each token. */

import type { Tagger, Word } from '../../language/index.ts';
import type { Page } from '../../page/page.ts';
import { InputError } from '../../support/errors.ts';
import { counted, foldText } from '../../support/strings.ts';
import { tokenRange, tokensOf, type Token } from '../learning/tokens.ts';
import { isTag, type Attribute } from './attributes.ts';
import { GIVEN_NAMES } from './given-names.ts';
import { phrasesOf, type Phrase } from './semantic-classes.ts';

export interface Document {
  page: Page;
  tokens: Token[];
  /** For each token. An empty string is no value. */
  attributes: Record<Attribute, string>[];
}

const ENTITY_CLASSES = { person: 'Person', place: 'Place', organisation: 'Organisation' };
/** In characters. Every token takes about a kilobyte while its document is read. */
const LONGEST_DOCUMENT = 3_000_000;
const LONGEST_COUNTED = 5;
const BLOCK_TAG = /^<\/?(?:br|p|div|li|tr|dt|h\d|title)>$/;

export function readDocument(page: Page, tag: Tagger): Document {
  if (page.text.length > LONGEST_DOCUMENT) {
    throw new InputError(
      `${page.name}: the text methods read documents of up to ${counted(LONGEST_DOCUMENT, 'character')}`,
    );
  }
  const tokens = tokensOf(page);
  const { text, placed } = runningText(tokens);
  const words = tag(text);
  const document: Document = { page, tokens: [], attributes: [] };
  const places: Token[] = [];
  let line = '';
  for (const [index, whole] of tokens.entries()) {
    const [first, end] = tokenRange(words, placed[index]);
    for (const { token, place, word } of cutAtWords(whole, placed[index], words.slice(first, end))) {
      const folded = foldText(token.text);
      if (token.gap === 'line' || token.gap === 'paragraph' || BLOCK_TAG.test(folded)) line = '';
      if (!line && !isTag(token) && token.type !== 'Punctuation') line = token.type === 'Number' ? '0' : folded;
      const previous = document.attributes.at(-1);
      if (previous) previous.after = token.gap;
      places.push(place);
      document.tokens.push(token);
      document.attributes.push({
        word: folded,
        type: token.type,
        pos: token.type === 'Punctuation' ? '' : (word?.pos ?? ''),
        kind: kindOf(token, folded, word),
        class: '',
        opens: '',
        closes: '',
        before: token.gap,
        after: 'paragraph',
        line,
      });
    }
  }
  markPhrases(document, places, text, words);
  return document;
}

/** The tokens as prose for the tagger, with each one's place in it. A tag is a line break there. */
function runningText(tokens: Token[]): { text: string; placed: Token[] } {
  let text = '';
  const placed = tokens.map((token) => {
    text += token.gap === 'none' ? '' : token.gap === 'space' ? ' ' : token.gap === 'wide' ? '  ' : '\n';
    const start = text.length;
    text += isTag(token) ? '\n' : token.text;
    return { ...token, start, end: text.length };
  });
  return { text, placed };
}

/** Japanese has no spaces, so a run of one script may hold several words. */
function cutAtWords(token: Token, place: Token, words: Word[]): { token: Token; place: Token; word?: Word }[] {
  const unspaced = token.type === 'Kanji' || token.type === 'Hiragana' || token.type === 'Katakana';
  if (!unspaced || words.length < 2 || token.text.length !== token.end - token.start)
    return [{ token, place, word: words[0] }];
  return words.map((word, index) => {
    const [start, end] = [Math.max(word.start, place.start), Math.min(word.end, place.end)];
    const [from, to] = [start - place.start, end - place.start];
    const gap = index ? 'none' : token.gap;
    const part: Token = {
      ...token,
      text: token.text.slice(from, to),
      start: token.start + from,
      end: token.start + to,
      gap,
    };
    return { token: part, place: { ...place, start, end }, word };
  });
}

function kindOf(token: Token, folded: string, word: Word | undefined): string {
  if (token.type === 'Number') return `${Math.min(token.text.length, LONGEST_COUNTED)}-digit`;
  if (token.type === 'Punctuation' || isTag(token)) return '';
  if (token.type !== 'Lowercase' && GIVEN_NAMES.has(folded)) return 'given-name';
  if (token.type === 'AllCaps' && token.text.length === 1) return 'initial';
  return word?.common ? 'common' : 'rare';
}

function markPhrases({ attributes }: Document, places: Token[], text: string, words: Word[]): void {
  const named: Phrase[] = [];
  for (const { names, start, end } of words) {
    if (!names) continue;
    const last = named.at(-1);
    if (last?.kind === ENTITY_CLASSES[names] && start - last.end <= 1 && !text.slice(last.end, start).trim())
      last.end = end;
    else named.push({ kind: ENTITY_CLASSES[names], start, end });
  }
  for (const phrase of [...phrasesOf(text), ...named]) {
    const inside = attributes.slice(...tokenRange(places, phrase));
    if (!inside.length || inside.some((token) => token.class)) continue;
    for (const token of inside) token.class = phrase.kind;
    inside[0].opens = inside[inside.length - 1].closes = phrase.kind;
  }
}
