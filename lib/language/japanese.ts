import lindera from 'lindera-wasm-nodejs-ipadic';
import type { PartOfSpeech, Tagger, Word } from './word.ts';

interface Morpheme {
  surface: string;
  partOfSpeech: string;
  partOfSpeechSubcategory1?: string;
  partOfSpeechSubcategory2?: string;
}

/** IPADIC's parts of speech, and those of its subcategories that have a tag of their own. */
const TAGS: Record<string, PartOfSpeech> = {
  名詞: 'NOUN',
  固有名詞: 'PROPN',
  代名詞: 'PRON',
  数: 'NUM',
  接頭詞: 'NOUN',
  動詞: 'VERB',
  形容詞: 'ADJ',
  副詞: 'ADV',
  連体詞: 'DET',
  接続詞: 'CCONJ',
  助詞: 'ADP',
  接続助詞: 'SCONJ',
  終助詞: 'PART',
  助動詞: 'AUX',
  感動詞: 'INTJ',
  記号: 'PUNCT',
  アルファベット: 'NOUN',
};
const NAMES: Record<string, Word['names']> = { 人名: 'person', 地域: 'place', 組織: 'organisation' };

/** Bounded, because WebAssembly never gives back the memory of a long lattice. */
const PIECE = /[^\s。]{1,2000}。?|。/gu;

const builder = new lindera.TokenizerBuilder();
builder.setDictionary('embedded://ipadic');
builder.setMode('normal');
const tokenizer = builder.build();

function partOfSpeech({ surface, partOfSpeech: major, partOfSpeechSubcategory1: minor = '' }: Morpheme): PartOfSpeech {
  if (/^\p{Nd}+$/u.test(surface)) return 'NUM';
  if (!/[\p{L}\p{N}]/u.test(surface)) return 'PUNCT';
  return TAGS[minor] ?? TAGS[major] ?? (major === 'UNK' ? 'NOUN' : 'X');
}

export const tag: Tagger = (text) => {
  const words: Word[] = [];
  for (const { 0: piece, index } of text.matchAll(PIECE)) {
    let read = 0;
    for (const morpheme of tokenizer.tokenize(piece) as Morpheme[]) {
      const { surface } = morpheme;
      const at = piece.indexOf(surface, read);
      if (at < 0) continue;
      read = at + surface.length;
      const pos = partOfSpeech(morpheme);
      const common = morpheme.partOfSpeech !== 'UNK' && pos !== 'PROPN';
      const names = pos === 'PROPN' ? NAMES[morpheme.partOfSpeechSubcategory2 ?? ''] : undefined;
      words.push({ text: surface, start: index + at, end: index + read, pos, common, names });
    }
  }
  return words;
};
