import model from 'wink-eng-lite-web-model';
import winkNlp from 'wink-nlp';
import type { PartOfSpeech, Tagger, Word } from './word.ts';

const nlp = winkNlp(model, ['pos']);

/** No word is this long, and wink's patterns take quadratic time on such runs. */
const OVERLONG = /\S{120,}/g;

export const tag: Tagger = (text) => {
  const readable = text.replace(OVERLONG, (run) => ' '.repeat(run.length)).replace(/\s/g, ' ');
  const document = nlp.readDoc(readable);
  const tags = document.tokens().out(nlp.its.pos);
  const words: Word[] = [];
  let end = 0;
  for (const [index, word] of document.tokens().out().entries()) {
    const start = word.trim() ? readable.indexOf(word, end) : -1;
    if (start < 0) continue;
    end = start + word.length;
    words.push({
      text: word,
      start,
      end,
      pos: tags[index] as PartOfSpeech,
      common: !document.isOOV(word.toLowerCase()),
    });
  }
  return words;
};
