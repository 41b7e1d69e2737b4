/** A first pattern for a set of trees, by aligning siblings. It matches them all and puts like with like. */
import { diffArrays } from 'diff/lib/diff/array.js';
import { getOrSet, maxBy, unique } from '../support/collections.ts';
import { tagOf } from './kinds.ts';
import { foldLists, type Siblings, type Token } from './lists.ts';
import { CONTRACTIBLE, edge, nodesOf, variable, WILDCARD, type Pattern, type PatternNode } from './pattern.ts';
import { distinct, type Shape } from './tree.ts';

type Tokens = readonly Token[];

/** What makes two siblings the same, from the surest sign to the weakest. An empty key equals nothing. */
const KEYS: ((shape: Shape) => string)[] = [
  ({ label, hint, lead }) => lead && `${label} ${hint} ${lead}`,
  ({ label, hint }) => hint && `${label} ${hint}`,
  (shape) => `${tagOf(shape)} ${shape.hint} ${shape.children[0] ? tagOf(shape.children[0]) : ''}`,
  tagOf,
];

/** Past this many differences two runs of siblings are left unaligned, and refining finds what they share. */
const MOST_EDITS = 1000;
/** A child with this share of its parent's vertices is only wrapped by it. */
const WRAPPED_SHARE = 0.8;

const isShape = (token: Token): token is Shape => 'label' in token;

export class Aligner {
  private readonly copies = new Map<Shape, PatternNode>();

  /** `refineItem` finishes the pattern of a list's items. Without it no lists are made. */
  constructor(private readonly refineItem?: (item: Pattern, examples: Siblings[]) => Pattern) {}

  align(examples: readonly Siblings[]): Pattern {
    const different = distinct(examples);
    return this.alignTokens(this.refineItem ? foldLists(different) : different, 0);
  }

  /** One edge for all the shapes. */
  edgeFor(shapes: readonly Shape[]): PatternNode {
    const different = unique(shapes);
    const [first] = different;
    // Text that never changes is template. Anything else that is alone may still hold lists.
    if (different.length === 1 && (!this.refineItem || (first.lead && shapes.length > 1))) return this.copyOf(first);
    const label = different.every((shape) => shape.label === first.label) ? first.label : WILDCARD;
    const node = edge(label, this.align(different.map(({ children }) => children)));
    return first.hint && different.every(({ hint }) => hint === first.hint) ? { ...node, hint: first.hint } : node;
  }

  private copyOf(shape: Shape): PatternNode {
    return getOrSet(this.copies, shape, () => ({
      ...edge(
        shape.label,
        shape.children.map((child) => this.copyOf(child)),
      ),
      ...(shape.hint && { hint: shape.hint }),
    }));
  }

  private alignTokens(examples: readonly Tokens[], level: number): Pattern {
    if (examples.some((tokens) => !tokens.length)) return this.unaligned(examples);
    if (areInStep(examples)) return examples[0].flatMap((_, at) => this.column(examples.map((tokens) => tokens[at])));
    if (level === KEYS.length) return this.unaligned(examples);
    const keys = examples.map((tokens) => tokens.map((token) => (isShape(token) ? KEYS[level](token) : token.unit)));
    const pattern: Pattern[] = [];
    let starts = examples.map(() => 0);
    for (const key of commonSubsequence(keys)) {
      const places = keys.map((own, example) => own.indexOf(key, starts[example]));
      const before = examples.map((tokens, example) => tokens.slice(starts[example], places[example]));
      pattern.push(this.alignTokens(before, level + 1));
      pattern.push(this.column(examples.map((tokens, example) => tokens[places[example]])));
      starts = places.map((place) => place + 1);
    }
    const rest = examples.map((tokens, example) => tokens.slice(starts[example]));
    return [...pattern, this.alignTokens(rest, level + 1)].flat();
  }

  /** The tokens are all shapes, or all lists of one unit. */
  private column(tokens: Tokens): Pattern {
    if (tokens.every(isShape)) return [this.wrapped(tokens) ?? this.edgeFor(tokens)];
    const items = tokens.flatMap((token) => (isShape(token) ? [] : token.items));
    return items.length === tokens.length ? this.itemFor(items) : [this.listOf(items)];
  }

  /** Where some examples wrap a block in more elements than others, a variable for the wrappers with the block below. */
  private wrapped(shapes: readonly Shape[]): PatternNode | undefined {
    if (shapes.some(({ children }) => !children.length)) return undefined;
    const chains = unique(shapes).map(wrapperChain);
    if (chains.every((chain) => chain.length === chains[0].length)) return undefined;
    const cores = chains.map((chain) => chain[chain.length - 1].children);
    const outline = (core: Siblings) => core.map(({ label, hint }) => `${label}.${hint}`).join();
    const agree = cores[0].length > 1 && cores.every((core) => outline(core) === outline(cores[0]));
    return agree ? variable(this.align(cores)) : undefined;
  }

  private itemFor(items: Siblings[]): Pattern {
    const edgeAt = (at: number) => this.edgeFor(items.map((item) => item.at(at)!));
    if (items.every(({ length }) => length === items[0].length)) return items[0].map((_, at) => edgeAt(at));
    const lastTags = new Set(items.map((item) => item.length > 1 && tagOf(item[item.length - 1])));
    const endAlike = lastTags.size === 1;
    const middles = distinct(items.map((item) => item.slice(1, endAlike ? -1 : undefined)));
    return [edgeAt(0), ...this.alignTokens(middles, 0), ...(endAlike ? [edgeAt(-1)] : [])];
  }

  private listOf(items: Siblings[]): PatternNode {
    return { kind: 'list', label: '', children: this.refineItem!(this.itemFor(items), items) };
  }

  /** For siblings with nothing in common: a list if that is all that some have, else a contractible variable. */
  private unaligned(examples: readonly Tokens[]): Pattern {
    const tokens = examples.flat();
    if (!tokens.length) return [];
    if (examples.every((own) => own.length === 1) && tokens.every(isShape)) return this.column(tokens);
    const items = tokens.flatMap((token) => (isShape(token) ? [[token]] : token.items));
    if (!this.refineItem || !items.every((item) => tagOf(item[0]) === tagOf(items[0][0]))) return [CONTRACTIBLE];
    const list = { ...this.listOf(items), ...(examples.some((own) => !own.length) && { optional: true }) };
    const repeats = tokens.some((token) => !isShape(token) && token.items.length > 1);
    return repeats || nodesOf(list.children).some(({ kind }) => kind === 'list') ? [list] : [CONTRACTIBLE];
  }
}

/** Whether all examples have the same tags in the same places, and no keyword suggests that one has slipped. */
function areInStep([first, ...others]: readonly Tokens[]): boolean {
  const same = (a: Token, b: Token) =>
    isShape(a) ? isShape(b) && tagOf(a) === tagOf(b) && a.hint === b.hint : !isShape(b) && a.unit === b.unit;
  if (!others.every((own) => own.length === first.length && own.every((token, at) => same(token, first[at])))) {
    return false;
  }
  if (first.length === 1) return true;
  const leadOf = (token: Token) => (isShape(token) ? token.lead : '');
  let shared = first.map(leadOf).filter(Boolean);
  for (const own of others) {
    if (!shared.length) return true;
    const leads = new Set(own.map(leadOf));
    shared = shared.filter((lead) => leads.has(lead));
  }
  const fixed = first.filter((token, at) => others.every((own) => leadOf(own[at]) === leadOf(token)));
  const inPlace = new Set(fixed.map(leadOf));
  return shared.every((lead) => inPlace.has(lead));
}

/** A long subsequence of all the sequences, by taking the longest common to one after another. */
function commonSubsequence(sequences: string[][]): string[] {
  let common = sequences[0].filter(Boolean);
  for (const keys of sequences) {
    const present = new Set(keys);
    common = common.filter((key) => present.has(key));
  }
  const shared = new Set(common);
  for (const keys of sequences) {
    let found = 0;
    for (const key of keys) if (key === common[found]) found++;
    if (found === common.length) continue;
    const relevant = keys.filter((key) => shared.has(key));
    const changes = diffArrays(common, relevant, { maxEditLength: MOST_EDITS }) ?? [];
    common = changes.flatMap(({ added, removed, value }) => (added || removed ? [] : value));
  }
  return common;
}

function wrapperChain(shape: Shape): Shape[] {
  const chain = [shape];
  for (let outer = shape; ;) {
    const inner = maxBy(outer.children, ({ size }) => size);
    if (!inner?.children.length || inner.size < WRAPPED_SHARE * (outer.size - 1)) return chain;
    chain.push((outer = inner));
  }
}
