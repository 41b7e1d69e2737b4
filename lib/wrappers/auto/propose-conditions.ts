/** The conditions that hold of a node, with how much each kind says about what the node is. */
import type { PageNode } from '../../page/node.ts';
import { conditionKey, isAttribute, linkOf, siblingName } from './conditions.ts';
import { labelOf, type PageView } from './page-view.ts';
import type { Condition, Fact } from './rules.ts';

/** How many levels of ancestors are asked about their looks, their neighbours and their position. */
const LEVELS = { looks: 5, neighbours: 3, position: 10 };
const MOST_CLASSES = 3;
const MOST_LANDMARKS = 8;
const LONGEST_TEXT = 60;

/** Attributes that say what an element is for. */
const NAMING = new Set(['id', 'itemprop', 'property', 'name', 'rel', 'role', 'type', 'for', 'headers', 'itemtype']);
const IGNORED = /^(?:class|href|src|srcset|content|value|alt|datetime|on.*)$/;

const TELLING: Record<Fact, number> = {
  tag: 0.5,
  class: 1.5,
  link: 1,
  nth: 0.5,
  nthLast: 0.2,
  depth: 0.5,
  previous: 0.5,
  next: 0.3,
  child: 0.3,
  label: 3,
  labelEnd: 1.5,
  nextText: 1,
  opening: 2,
  form: 0.8,
  column: 2,
  heading: 1,
};

/** Wording and names outlive a change of layout; positions seldom do. */
export function tellingOf({ fact, up }: Condition): number {
  const own = isAttribute(fact) ? (NAMING.has(fact.slice(1)) || fact.startsWith('@data-') ? 2.5 : 0.7) : TELLING[fact];
  return own * (up === 'any' ? 0.5 : 1 / (1 + 0.15 * (up ?? 0)));
}

/** `lead` is the node's text before the value, which may be its label. */
export function conditionsOf(node: PageNode, view: PageView, lead = ''): Condition[] {
  const conditions: Condition[] = [{ fact: 'depth', is: String(node.depth) }];
  const add = (up: Condition['up'], facts: [Condition['fact'], string][]) =>
    conditions.push(...facts.map(([fact, is]) => ({ ...(up ? { up } : {}), fact, is })));
  const label = view.label(node);
  const lastWord = label.slice(label.lastIndexOf(' ') + 1);
  add(0, worded({ label, nextText: view.nextText(node), heading: view.heading(node), opening: leadingWords(lead) }));
  if (lastWord !== label) add(0, worded({ labelEnd: lastWord }));
  // A text that starts with a number, such as a price or a phone number, keeps that form.
  add(0, worded({ form: /^[^\p{L}\d]{0,2}\d+\)?/u.exec(view.opening(node))?.[0].replace(/\d+/, '0') }));
  let landmarks = 0;
  for (let level = 0, at = node; at.parent && at.name !== 'html'; level++, at = at.parent) {
    const names = namesOf(at);
    if (level <= LEVELS.looks) add(level, [['tag', at.name], ...names, ...looksOf(at)]);
    if (level <= LEVELS.neighbours) add(level, neighboursOf(at, view));
    if (level <= LEVELS.position) add(level, positionsOf(at, view, level));
    if (level > 0 && level <= LEVELS.looks) add(level, surroundingsOf(at, node, view));
    if (level > 0 && landmarks < MOST_LANDMARKS) add('any', names);
    if (level > 0) landmarks += names.length;
  }
  return [...new Map(conditions.map((condition) => [conditionKey(condition), condition])).values()];
}

type Facts = [Condition['fact'], string][];

function worded(texts: Partial<Record<Fact, string>>): Facts {
  return (Object.entries(texts) as Facts).filter(([, text]) => text && text.length <= LONGEST_TEXT);
}

/** Up to the first colon or number, after which the text is likely to vary. */
function leadingWords(lead: string): string {
  return labelOf(/^[^\d:：]*/.exec(lead)![0]);
}

function namesOf(node: PageNode): Facts {
  const named = node.attrs.filter(({ name, value }) => NAMING.has(name) && value.length <= LONGEST_TEXT * 2);
  return [
    ...named.map(({ name, value }): Facts[number] => [`@${name}`, value]),
    ...node.classes.slice(0, MOST_CLASSES).map((name): Facts[number] => ['class', name]),
  ];
}

function looksOf(node: PageNode): Facts {
  const others = node.attrs.filter(
    ({ name, value }) => !NAMING.has(name) && !IGNORED.test(name) && value.length <= LONGEST_TEXT,
  );
  const link = linkOf(node) ?? '';
  const prefixes = [...link.matchAll(/[^/](?:\/(?!\/)|[?=])/g)].map(({ index }) => link.slice(0, index + 2));
  return [
    ...others.slice(0, 4).map(({ name, value }): Facts[number] => [`@${name}`, value]),
    ...prefixes.slice(0, 4).map((prefix): Facts[number] => ['link', prefix]),
  ];
}

function neighboursOf(node: PageNode, view: PageView): Facts {
  return [
    ['previous', siblingName(node, 'prev')],
    ['next', siblingName(node, 'next')],
    ...node.elements.slice(0, 2).map(({ name }): Facts[number] => ['child', name]),
    ...worded({ column: view.column(node) }),
  ];
}

function positionsOf(node: PageNode, view: PageView, level: number): Facts {
  const [nth, nthLast] = [view.position(node, 'nth'), view.position(node, 'nthLast')];
  const near = level <= LEVELS.neighbours;
  if (!near && nth === 1 && nthLast === 1) return [];
  const fromEnd: Facts = near && nthLast <= 2 ? [['nthLast', String(nthLast)]] : [];
  return [['nth', String(nth)], ...fromEnd];
}

/** The text that opens an ancestor and the text before it, where these are not the node's own. */
function surroundingsOf(ancestor: PageNode, node: PageNode, view: PageView): Facts {
  const label = view.label(ancestor);
  return label === view.label(node) ? [] : worded({ opening: view.opening(ancestor), label });
}
