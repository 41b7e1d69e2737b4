/** The values that a node gives under a reading. */
import type { PageNode } from '../../page/node.ts';
import type { Span, Value } from '../../page/span.ts';
import { TextMap } from '../../page/text-map.ts';
import { attributeValue, valueOf } from '../../page/values.ts';
import { collapseSpace, isBlock, textOf } from '../../page/visible-text.ts';
import { partOf } from '../labels/occurrences.ts';
import { cut } from './cut.ts';
import { jsonValues } from './json-values.ts';
import type { Reading } from './rules.ts';

/** Keeps a rule that matches every sibling of a long line from taking quadratic time. */
const LONGEST_RUN = 400;
const SEPARATOR = /^(?:[,;&/、，]|,? ?and)$/;
const LONGEST_SEPARATOR = ', and'.length;

/** A text before it is cut. Finding spans is slow, and learning seldom needs them. */
interface Whole {
  text: string;
  place: (range: Span) => Value;
}

export function nodesRead(node: PageNode, { run }: Reading): PageNode | PageNode[] {
  if (!run) return node;
  const nodes = [node];
  for (let next = node.next; next && nodes.length < LONGEST_RUN; next = next.next) {
    if (next.name === run.until || (!run.multiline && isBlock(next))) break;
    nodes.push(next);
  }
  return nodes;
}

export function wholesOf(node: PageNode, reading: Reading, source: string): Whole[] {
  const { attribute, json } = reading;
  const written = (text: string, whole: () => Value): Whole => ({
    text: collapseSpace(text),
    place: ({ start, end }) => partOf(whole(), start, end, source),
  });
  if (attribute !== undefined) {
    const text = node.attr(attribute);
    return text ? [written(text, () => attributeValue(node, attribute, source)!)] : [];
  }
  if (json) {
    return jsonValues(node)
      .filter(({ path }) => path.length === json.length && path.every((key, index) => key === json[index]))
      .map((value) => written(value.text, () => value));
  }
  const nodes = nodesRead(node, reading);
  const text = textOf(nodes);
  let map: TextMap | undefined;
  const place = ({ start, end }: Span) =>
    end - start === text.length ? valueOf(nodes, source)! : (map ??= new TextMap(nodes, source)).slice(start, end);
  return [{ text, place }];
}

export function readValues(node: PageNode, reading: Reading, source: string): Value[] {
  return wholesOf(node, reading, source).flatMap(({ text, place }) => cut(text, reading).map(place));
}

export function readTexts(node: PageNode, reading: Reading, source: string): string[] {
  return wholesOf(node, reading, source).flatMap(({ text }) =>
    cut(text, reading).map(({ start, end }) => text.slice(start, end)),
  );
}

/** The elements like this one that continue a list written as "A, B and C". */
export function followersOf(first: PageNode): PageNode[] {
  const followers: PageNode[] = [];
  let gap = '';
  for (let next = first.next; next; next = next.next) {
    if (next.name !== first.name || next.attr('class') !== first.attr('class') || !gap.trim()) {
      gap += next.type === 'text' ? next.data : textOf(next);
      if (isBlock(next) || gap.trim().length > LONGEST_SEPARATOR) break;
    } else if (SEPARATOR.test(gap.trim())) {
      followers.push(next);
      gap = '';
    } else break;
  }
  return followers;
}
