/** Generalisations of two patterns: patterns that match whatever either does. */
import { getOrSet } from '../../../support/collections.ts';
import type { Corpus } from '../corpus.ts';
import { parseFeature, type Attribute } from '../attributes.ts';
import { LONGEST_VALUE } from '../rule-parts.ts';
import { MOST_ELEMENTS, spanOf, type Element } from './rules.ts';

/** The attributes that a generalisation keeps where all agree, and those whose values it joins where they differ. */
interface Policy {
  keep: Attribute[];
  join?: Attribute;
}

/** Trying each choice for each constraint apart would be exponential, so a whole pattern follows one policy. */
const POLICIES: Policy[] = [
  { keep: ['word', 'type', 'pos', 'kind', 'class', 'opens', 'closes', 'before', 'after'] },
  { keep: ['word', 'type', 'opens', 'closes'] },
  { keep: ['word'], join: 'word' },
  { keep: ['type', 'class', 'opens', 'closes'], join: 'type' },
  { keep: ['before', 'after'] },
];
const MOST_CHOICES = 6;

/** The most specific pattern for some positions. */
export function patternAt(corpus: Corpus, positions: number[]): Element[] {
  return positions
    .map((position) => ({
      constraints: corpus
        .featuresAt(position)
        .filter(Boolean)
        .map((feature) => [feature]),
    }))
    .filter(({ constraints }) => constraints.length);
}

const indexes = new WeakMap<Element, Map<Attribute, string[]>>();

function constraintOn(element: Element, attribute: Attribute): string[] | undefined {
  const index = () => new Map(element.constraints.map((choices) => [parseFeature(choices[0])[0], choices]));
  return getOrSet(indexes, element, index).get(attribute);
}

/** The constraint on an attribute that all the elements meet, if there is one. */
function choicesOf(elements: Element[], attribute: Attribute, join: boolean): string[] | undefined {
  let choices: string[] | undefined;
  for (const element of elements) {
    const own = constraintOn(element, attribute);
    if (!own) return undefined;
    const known: string[] = choices ?? own;
    const added = own.filter((feature) => !known.includes(feature));
    choices = added.length ? [...known, ...added].sort() : known;
    if (added.length && choices.length > (join ? MOST_CHOICES : own.length)) return undefined;
  }
  return choices;
}

function merge(elements: Element[], { keep, join }: Policy, list?: number): Element {
  const constraints: string[][] = [];
  for (const attribute of keep) {
    const choices = choicesOf(elements, attribute, attribute === join);
    if (choices) constraints.push(choices);
  }
  // A word says all that its type and its part of speech would.
  const worded = constraints[0]?.[0].startsWith('word=');
  const needed = worded ? constraints.filter(([first]) => !/^(?:type|pos|kind)=/.test(first)) : constraints;
  return list ? { constraints: needed, list: Math.min(list, LONGEST_VALUE) } : { constraints: needed };
}

function pairwise(a: Element[], b: Element[], policy: Policy): Element[] {
  return a.map((element, index) => merge([element, b[index]], policy, Math.max(element.list ?? 0, b[index].list ?? 0)));
}

/** Pairs off `head` elements at the start and `tail` at the end, and makes one list of what lies between. */
function aroundList(a: Element[], b: Element[], head: number, tail: number, policy: Policy): Element[] {
  const middles = [a, b].map((pattern) => pattern.slice(head, pattern.length - tail));
  return [
    ...pairwise(a.slice(0, head), b.slice(0, head), policy),
    merge(middles.flat(), policy, Math.max(...middles.map(spanOf))),
    ...pairwise(a.slice(a.length - tail), b.slice(b.length - tail), policy),
  ];
}

export function generalisations(a: Element[], b: Element[], part: 'filler' | 'context'): Element[][] {
  const shorter = Math.min(a.length, b.length);
  const alike = a.length === b.length && a.length <= MOST_ELEMENTS;
  const ends =
    part === 'filler'
      ? [
          [1, 1],
          [1, 0],
          [0, 1],
        ]
      : [[0, 1]];
  const fitting = ends.filter(([head, tail]) => head + tail <= shorter && head + tail < Math.max(a.length, b.length));
  const found = POLICIES.flatMap((policy) => [
    ...(alike ? [pairwise(a, b, policy)] : []),
    ...(alike && part === 'context' ? [] : fitting.slice(0, 2)).map(([head, tail]) =>
      aroundList(a, b, head, tail, policy),
    ),
  ]);
  return [...new Map(found.map((pattern) => [JSON.stringify(pattern), pattern])).values()];
}

/** Califf and Mooney's measure: a list is dearer than an item, and each word or other choice adds to it. */
export function sizeOf(pattern: readonly Element[]): number {
  let size = 0;
  for (const { constraints, list } of pattern) {
    size += list ? 3 : 2;
    for (const choices of constraints) size += choices[0].startsWith('word=') ? 2 * choices.length : choices.length;
  }
  return size;
}

/** The most words that any one element of a pattern offers to choose from. */
export function wordsListed(pattern: readonly Element[]): number {
  return Math.max(0, ...pattern.map(({ constraints: [first] }) => (first?.[0].startsWith('word=') ? first.length : 0)));
}

/** Patterns that match all that a filler does, the widest first. */
export function widenings(filler: Element[], longest: number): Element[][] {
  const list = Math.min(LONGEST_VALUE, Math.max(longest, spanOf(filler)));
  return [
    [{ constraints: [], list }],
    [merge(filler, { keep: ['type', 'class'], join: 'type' }, list)],
    filler.map((element) => (element.list ? { ...element, list: Math.max(element.list, longest) } : element)),
  ];
}
