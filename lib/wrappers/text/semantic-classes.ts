/** Kinds of phrase that can be told by their form, in English and Japanese. */
import type { Span } from '../../page/span.ts';

const anyOf = (words: string) => `(?:${words.split(' ').join('|')})`;

const MONTH = String.raw`${anyOf('jan(?:uary)? feb(?:ruary)? mar(?:ch)? apr(?:il)? may june? july? aug(?:ust)? sep(?:t|tember)? oct(?:ober)? nov(?:ember)? dec(?:ember)?')}\b\.?`;
const DAY = String.raw`\d\d?(?:st|nd|rd|th)?\b(?!:)`;
const HALF_DAY = String.raw`(?:[ap]\.? ?m\b|noon\b|o'clock)`;
const AMOUNT = String.raw`\d{1,12}(?:[.,]\d{1,3}){0,5}`;
const HONORIFIC = anyOf('Dr DR Prof PROF Professor PROFESSOR Mr MR Mrs Ms MS Miss Sir Dame Rev');
const NAME_PART = String.raw`(?:\p{Lu}\.|\p{Lu}[\p{L}'-]{0,30}\p{L})`;

/** Where two overlap, the earlier in this list wins. */
const PATTERNS = {
  Address: /\bhttps?:\/\/[!-~]*[\w/]|\b[\w.+-]{1,64}@[\w.-]*\w/gu,
  Date: new RegExp(
    String.raw`\b(?:\d\d?[-/](?:\d\d?|${MONTH})[-/]\d{2,4}|\d{4}[-/]\d\d?[-/]\d\d?|${MONTH} ${DAY}(?:, \d{4})?|${DAY} ${MONTH}(?: \d{4})?)|(?:\d{1,4}年)?\d\d?月\d\d?日`,
    'giu',
  ),
  Time: new RegExp(
    String.raw`\b(?:\d\d?:\d\d(?!\d)(?: {0,2}${HALF_DAY})?|\d\d?(?:\.\d\d)? ?${HALF_DAY}|noon\b|midnight\b)|(?:午[前後])?\d\d?時(?:\d\d?分|半)?`,
    'giu',
  ),
  Money: new RegExp(String.raw`\p{Sc} ?${AMOUNT}|\b${AMOUNT} ?(?:[万億]?円|€|dollars|euros|pounds|yen)`, 'gu'),
  Phone: /(?:\(\d{2,4}\) ?|\b\d{2,4}-)?\b\d{3,4}-\d{4}\b/gu,
  Weekday: /\b(?:mon|tues|wednes|thurs|fri|satur|sun)day\b|[月火水木金土日]曜日?/giu,
  Person: new RegExp(String.raw`\b${HONORIFIC}\b\.?\s(?:${NAME_PART} ?){0,3}${NAME_PART}`, 'gu'),
  Name: new RegExp(String.raw`(?<!\p{L})${NAME_PART}(?: ${NAME_PART}){1,7}`, 'gu'),
};

export interface Phrase extends Span {
  kind: string;
}

/** In order of precedence. They may overlap. */
export function phrasesOf(text: string): Phrase[] {
  const narrow = text.replace(/[！-～]/g, (wide) => wide.normalize('NFKC'));
  return Object.entries(PATTERNS).flatMap(([kind, pattern]) =>
    Array.from(narrow.matchAll(pattern), ({ 0: found, index }) => ({ kind, start: index, end: index + found.length })),
  );
}
