/** The tree of token classes that rules generalise along. */

const PARENTS = {
  Capitalised: 'Word',
  AllCaps: 'Word',
  Lowercase: 'Word',
  Kanji: 'Word',
  Hiragana: 'Word',
  Katakana: 'Word',
  Word: 'Alphanumeric',
  Number: 'Alphanumeric',
  Alphanumeric: 'Text',
  Punctuation: 'Text',
  Text: 'Any',
  StartTag: 'Tag',
  EndTag: 'Tag',
  Tag: 'Any',
  Any: null,
} as const;

export type TokenClass = keyof typeof PARENTS;

const PATTERNS: [TokenClass, RegExp][] = [
  ['Lowercase', /^\p{Ll}/u],
  ['Punctuation', /^[^\p{L}\p{N}]/u],
  ['Number', /^\p{N}/u],
  ['AllCaps', /^[\p{Lu}\p{M}]+$/u],
  ['Capitalised', /^\p{Lu}/u],
  ['Kanji', /^\p{sc=Han}/u],
  ['Hiragana', /^\p{sc=Hiragana}/u],
  ['Katakana', /^\p{scx=Katakana}/u],
];

/** The narrowest class of a token that is not a tag. */
export function classOfText(text: string): TokenClass {
  for (const [name, pattern] of PATTERNS) if (pattern.test(text)) return name;
  return 'Word';
}

/** A class and those above it, narrowest first. */
export function lineageOf(type: TokenClass): TokenClass[] {
  const parent = PARENTS[type];
  return parent ? [type, ...lineageOf(parent)] : [type];
}
