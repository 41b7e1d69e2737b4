import type { Span } from '../page/span.ts';

/** The tags of Universal Dependencies. */
export type PartOfSpeech =
  | 'ADJ'
  | 'ADP'
  | 'ADV'
  | 'AUX'
  | 'CCONJ'
  | 'DET'
  | 'INTJ'
  | 'NOUN'
  | 'NUM'
  | 'PART'
  | 'PRON'
  | 'PROPN'
  | 'PUNCT'
  | 'SCONJ'
  | 'SYM'
  | 'VERB'
  | 'X';

/** A word or a punctuation mark. Its span indexes the text that was tagged. */
export interface Word extends Span {
  text: string;
  pos: PartOfSpeech;
  /** Whether the dictionary has it as an ordinary word, as it has "Baker" and not "Okafor". */
  common: boolean;
  /** What a proper noun names. Only the Japanese dictionary says. */
  names?: 'person' | 'place' | 'organisation';
}

/** The words of a text in order, without white space. */
export type Tagger = (text: string) => Word[];
