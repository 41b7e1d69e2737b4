/** Splits the fixed words off a column's values: "Of Seattle - Elected 1980" gives "Seattle" and "1980". */
import { countAll, mostCommon, unique } from '../support/collections.ts';
import type { Cut } from './rules.ts';
import { leadingLabel } from './shapes.ts';

/** Addresses, numbers with their signs and separators, and words stay whole. */
const TOKEN =
  /(?:https?:\/\/|www\.)[^\s\])]+|[\p{Script=Han}\p{Script=Hiragana}]|(?:(?<=^|\s)[-−+](?=\d))?[\p{L}\p{N}\p{M}]+(?:(?:[-'’./@_&+]|(?<=\d)[,:](?=\d))[\p{L}\p{N}\p{M}]+)*|\s+|[^]/gu;
const LEAST_VALUES = 3;
const LEAST_FOR_WORDS = 6;
const MOST_VALUES = 120;
const MOST_TOKENS = 60;
const MOST_PARTS = 6;
const SUPPORT = 0.9;

const tokensOf = (text: string) => text.match(TOKEN) ?? [];

/** The tokens that all the lists start with, leaving each at least one. */
function sharedStart(lists: string[][]): string[] {
  const [first] = lists;
  const length = first.findIndex((token, index) =>
    lists.some((list) => list[index] !== token || list.length <= index + 1),
  );
  return first.slice(0, Math.max(0, length));
}

/** Figures are data even when a sample has them all alike, as a year or an area code may be. */
function withoutFigures(tokens: string[]): string[] {
  const figure = tokens.findIndex((token) => /\d/.test(token));
  return figure < 0 ? tokens : tokens.slice(0, figure);
}

const isBalanced = (text: string) => !/^[^(]*\)|\([^)]*$|^[^[]*\]|\[[^\]]*$/.test(text);

/** The prefix and suffix that all values share. */
export function findAffixes(texts: string[]): [prefix: string, suffix: string] {
  const values = unique(texts);
  if (values.length < 2) return [leadingLabel(values[0] ?? '') ? /^.*?[:：]\s*/.exec(values[0])![0] : '', ''];
  const lists = values.map(tokensOf);
  let head = withoutFigures(sharedStart(lists));
  let tail = withoutFigures(sharedStart(lists.map((list) => list.slice(head.length).reverse())));
  const isWordy = (tokens: string[]) => tokens.some((token) => /\p{L}/u.test(token));
  // A few values may share words by chance, but not a label, nor a unit beside a figure.
  if (values.length < LEAST_VALUES) head = head.slice(0, head.findLastIndex((token) => /[:：]/.test(token)) + 1);
  const followsFigure = lists.every((list) => /\d/.test(list[list.length - tail.length - 1]));
  if (isWordy(tail) && !followsFigure && values.length < LEAST_FOR_WORDS) tail = [];
  const rests = lists.map((list) => list.slice(head.length, list.length - tail.length));
  // A brand that starts every name is part of the name, and "48 in" is no value of "48 in stock".
  const isName =
    /\p{Lu}\p{L}+ $/u.test(head.join('')) && head.length <= 2 && !rests.every(([token]) => /\d/.test(token));
  const ends = countAll(rests.map((rest) => rest.at(-1)!).filter((token) => !/\d/.test(token)));
  const isMidPhrase = tail.at(-1) === ' ' && Math.max(...ends.values()) > Math.max(1, values.length / 2);
  const [prefix, suffix] = [isName ? '' : head.join(''), isMidPhrase ? '' : tail.reverse().join('')];
  const inner = (text: string, from: string, to: string) => text.slice(from.length, text.length - to.length);
  const choices: [string, string][] = [
    [prefix, suffix],
    [prefix, ''],
    ['', suffix],
  ];
  const keepsBrackets = ([from, to]: [string, string]) =>
    values.every((text) => isBalanced(inner(text, from, to)) || !isBalanced(text));
  // A full stop ends a sentence, but after a bare number it is a list's.
  const isStop = suffix === '.' && values.some((text) => /\p{L}/u.test(text));
  return choices.filter(([, to]) => !(to && isStop)).find(keepsBrackets) ?? ['', ''];
}

/** The ranges between the literals, or null if one between two parts is missing. Affixes may be. */
function split(text: string, literals: string[]): [from: number, to: number][] | null {
  const [prefix, suffix] = [literals[0], literals.at(-1)!];
  let from = text.startsWith(prefix) ? prefix.length : 0;
  const end = text.endsWith(suffix) && text.length - suffix.length >= from ? text.length - suffix.length : text.length;
  const ranges: [number, number][] = [];
  for (const literal of literals.slice(1, -1)) {
    const to = text.indexOf(literal, from);
    if (to < 0 || to + literal.length > end) return null;
    ranges.push([from, to]);
    from = to + literal.length;
  }
  return [...ranges, [from, end]];
}

/** Where in a text the cut's part lies, less spaces at its ends; null if it is not there. */
export function rangeOfPart(text: string, { literals, part }: Cut): [from: number, to: number] | null {
  let [from, to] = split(text, literals)?.[part] ?? [0, 0];
  while (from < to && text[from] === ' ') from++;
  while (from < to && text[to - 1] === ' ') to--;
  return from < to ? [from, to] : null;
}

/** A value's runs of fixed tokens, from its prefix to its suffix. */
function literalsOf(tokens: string[], fixed: Set<string>): string[] {
  const literals = [''];
  let inPart = false;
  for (const [index, token] of tokens.entries()) {
    const isFixed =
      fixed.has(token) || (token === ' ' && (fixed.has(tokens[index - 1]) || fixed.has(tokens[index + 1])));
    if (isFixed && inPart) literals.push('');
    if (isFixed) literals[literals.length - 1] += token;
    inPart = !isFixed;
  }
  return inPart ? [...literals, ''] : literals;
}

/** The literals around two or more parts that nearly all values have, if there are such. */
export function findParts(texts: string[]): string[] | null {
  const values = unique(texts).slice(0, MOST_VALUES);
  const lists = values.map(tokensOf).filter(({ length }) => length <= MOST_TOKENS);
  if (lists.length < Math.max(LEAST_VALUES, SUPPORT * values.length)) return null;
  const holders = countAll(lists.flatMap(unique));
  const fixed = new Set(
    [...holders.keys()].filter((token) => holders.get(token)! >= SUPPORT * values.length && !/[\d\s]/.test(token)),
  );
  const forms = lists.map((tokens) => JSON.stringify(literalsOf(tokens, fixed)));
  const form = mostCommon(forms)!;
  const literals = JSON.parse(form) as string[];
  if (literals.length < 3 || literals.length > MOST_PARTS + 1) return null;
  // Titles and sentences share words and full stops too, but seldom with a bare figure beside them.
  const isFigure = (part: number) =>
    values.every((text) => /^(?:\S*\d\S*(?: |$)){0,2}$/.test(text.slice(...(split(text, literals)?.[part] ?? [0, 0]))));
  const isChance = (literal: string, part: number) =>
    /^(?:[\p{L} ]+|\. )$/u.test(literal) && !isFigure(part) && !isFigure(part + 1);
  if (literals.slice(1, -1).some(isChance)) return null;
  const isTypical = forms.filter((other) => other === form).length >= 0.6 * values.length;
  return isTypical && values.filter((text) => split(text, literals)).length >= SUPPORT * values.length
    ? literals
    : null;
}
