/** Runs rules on a page: the records first and their fields second, so that a missing field never shifts a column. */
import type { PageNode } from '../../page/node.ts';
import type { Value } from '../../page/span.ts';
import type { PageTree } from '../../page/tree.ts';
import { getOrSet, unique } from '../../support/collections.ts';
import type { FieldValues } from '../method.ts';
import { partitionPoint } from '../sorted.ts';
import { testOf, type NodeTest } from './conditions.ts';
import { ancestorOf, passingViewOf, type PageView } from './page-view.ts';
import { followersOf, readTexts, readValues } from './read.ts';
import type { Condition, FieldRule, MarkupRules, NodeRule, Place, RecordRule } from './rules.ts';
import { fieldScope, nodesFor, pageScope, rangeIn, type Scope } from './scopes.ts';

const compiled = new WeakMap<Condition[], NodeTest[]>();

/** The page's nodes that meet every condition, in document order. */
export function matchesOf(where: Condition[], view: PageView): PageNode[] {
  const tests = getOrSet(compiled, where, () => where.map(testOf));
  return getOrSet(view.matches, where, () =>
    nodesFor(view, where).filter((node) => tests.every((test) => test(node, view))),
  );
}

export function ruleValues(rule: NodeRule, scope: Scope): Value[] {
  const nodes = matchesOf(rule.where, scope.view);
  const [first, end] = rangeIn(nodes, scope);
  const read = (node: PageNode) => readValues(node, rule, scope.view.tree.source);
  if (rule.all) return nodes.slice(first, end).flatMap(read);
  for (let step = 0; step < end - first; step++) {
    const node = nodes[scope.backwards ? end - 1 - step : first + step];
    const values = read(node);
    if (values.length) return rule.series ? [...values, ...followersOf(node).flatMap(read)] : values;
  }
  return [];
}

export function partValues(part: NodeRule[], scope: Scope): Value[] {
  for (const rule of part) {
    const values = ruleValues(rule, scope);
    if (values.length) return values;
  }
  return [];
}

export function fieldValues({ parts }: FieldRule, scope: Scope): Value[] {
  const values = parts.flatMap((part) => partValues(part, scope));
  if (values.length < 2) return values;
  return [...new Map(values.map((value) => [value.start, value])).values()].sort((a, b) => a.start - b.start);
}

/** The nodes that mark records under one rule, before going up from them. Of two that hold one value, the inner. */
export function keysOf(rule: NodeRule, view: PageView): PageNode[] {
  const read = matchesOf(rule.where, view)
    .map((node) => ({ node, text: readTexts(node, rule, view.tree.source)[0] }))
    .filter(({ text }) => text);
  return read
    .filter(({ node, text }, index) => text !== read[index + 1]?.text || !node.contains(read[index + 1].node))
    .map(({ node }) => node);
}

/** A later rule adds only nodes that are neither in nor around those of the earlier rules. */
export function recordNodes(rules: RecordRule[], view: PageView): PageNode[] {
  let nodes: PageNode[] = [];
  for (const rule of rules) {
    const earlier = nodes;
    const isNew = (node: PageNode) => {
      const next = partitionPoint(earlier, ({ id }) => id <= node.id);
      return !earlier[next - 1]?.contains(node) && !(earlier[next] && node.contains(earlier[next]));
    };
    const found = keysOf(rule, view).map((key) => ancestorOf(key, rule.up));
    nodes = unique([...earlier, ...found.filter(isNew)]).sort((a, b) => a.id - b.id);
  }
  return nodes;
}

/** For each record of the page, the way to each field's scope. */
export function recordScopes({ records }: MarkupRules, tree: PageTree): ((field: FieldRule) => Scope)[] {
  const view = passingViewOf(tree);
  if (!records) return [() => pageScope(view)];
  const nodes = recordNodes(records, view);
  return nodes.map(
    (_, index) =>
      ({ place }) =>
        place ? fieldScope(view, nodes, index, place) : pageScope(view),
  );
}

/** `given` has the values, on the whole page, of the fields for which the user wrote a selector. */
export function extractMarkup(rules: MarkupRules, tree: PageTree, given?: ReadonlyMap<string, Value[]>): FieldValues[] {
  const added = [...(given?.keys() ?? [])].filter((field) => !rules.fields.some((rule) => rule.field === field));
  const fields = [
    ...rules.fields,
    ...added.map((field): FieldRule => ({ field, parts: [], place: placeOfNew(rules) })),
  ];
  // The only field of a list is what marks its records.
  const only = rules.records && fields.length === 1 && given?.get(fields[0].field);
  if (only) return only.map((value) => ({ [fields[0].field]: [value] }));
  const valuesOf = (rule: FieldRule, scope: Scope) =>
    given?.has(rule.field) ? valuesIn(given.get(rule.field)!, scope, rule.place) : fieldValues(rule, scope);
  return recordScopes(rules, tree)
    .map((scopeOf) => fields.map((rule) => [rule.field, valuesOf(rule, scopeOf(rule))] as const))
    .map((entries) => entries.filter(([, values]) => values.length))
    .filter((entries) => entries.length)
    .map((entries) => Object.fromEntries(entries));
}

function placeOfNew({ records }: MarkupRules): Place | undefined {
  return records && { side: 'around', up: 0 };
}

function valuesIn(values: Value[], { view, from, to }: Scope, place?: Place): Value[] {
  if (!place) return values;
  const [start, end] = [view.nodes[from].start, view.nodes[to + 1]?.start ?? Infinity];
  const [first, last] = [start, end].map((offset) => partitionPoint(values, (value) => value.start < offset));
  if (place.side === 'above') return values.slice(Math.max(first, last - 1), last);
  return values.slice(first, place.side === 'below' ? Math.min(last, first + 1) : last);
}
