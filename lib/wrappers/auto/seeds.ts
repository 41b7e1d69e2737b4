/** The ways in which a labelled value could have been read from its page. Each is the seed of a search for rules. */
import { commonAncestor, type PageNode } from '../../page/node.ts';
import { contains, overlaps, sameSpan, type Span, type Value } from '../../page/span.ts';
import { TextMap } from '../../page/text-map.ts';
import { attributeValue } from '../../page/values.ts';
import { isBlock, isHidden, textOf } from '../../page/visible-text.ts';
import { unique } from '../../support/collections.ts';
import { isAddress, namedness, ownMerit } from '../labels/merit.ts';
import { occurrencesOf, type Occurrence } from '../labels/occurrences.ts';
import { holdsJson, jsonValues } from './json-values.ts';
import { isSolid } from './page-view.ts';
import { nodesRead, wholesOf } from './read.ts';
import type { Reading } from './rules.ts';
import { nodeAtStart, type Trial } from './task.ts';

export interface Seed {
  trial: Trial;
  /** The occurrence that it reads. */
  span: Span;
  node: PageNode;
  /** Still without delimiters. */
  reading: Reading;
  /** What the reading gives, and where in that the value lies. */
  whole: string;
  range: Span;
  /** A head start for plain readings of what shows. */
  prior: number;
}

const MOST_OCCURRENCES = 6;
const SHORT_VALUE = 40;
const PROSE_NODES = 12;
const PRIOR = {
  named: 0.08,
  cutEnd: -0.1,
  attribute: -0.12,
  hidden: -0.12,
  json: -0.05,
  heading: 0.04,
  placed: 0.03,
  wider: -0.12,
  further: -0.08,
  menu: -0.1,
};

/** The places in a trial's scope that a wanted value may be read from, the likeliest first. */
export function placesOf(trial: Trial, value: Value, most = MOST_OCCURRENCES): Value[] {
  if (!trial.typed) return [value];
  const merit = (found: Occurrence) => ownMerit(found) + namedness(trial.field, trial.page.text, found);
  const others = occurrencesOf(trial.page, value.text).filter(
    (found) =>
      trial.from <= found.node.id &&
      found.node.id <= trial.to &&
      !found.splitsWord &&
      !sameSpan(found, value) &&
      !trial.rejected?.some((span) => overlaps(span, found)),
  );
  return [value, ...others.sort((a, b) => merit(b) - merit(a))].slice(0, most);
}

export function seedsOf(trial: Trial, value: Value, most?: number): Seed[] {
  const places = placesOf(trial, value, most);
  const list = listAround(trial, value);
  return [
    ...(list ? seedsAt(trial, list.value, list.split) : []),
    ...places.flatMap((place) => seedsAt(trial, place)),
  ].map((seed) => ({ ...seed, prior: seed.prior + placePrior(seed.span, value, places) }));
}

/** A page gives its own values before those of related items, and the label's span was chosen among its record's. */
function placePrior(span: Span, placed: Span, places: Span[]): number {
  const earlier = places.filter(({ start }) => start < span.start).length;
  return (sameSpan(span, placed) ? PRIOR.placed : 0) + (PRIOR.further * earlier) / Math.max(2, places.length - 1);
}

/** Several wanted values in one text, with the same mark between each and the next. */
function listAround(trial: Trial, value: Value): { value: Value; split: string } | undefined {
  const node = nodeAtStart(trial.view, value);
  const own = node.type === 'text' ? node : { start: node.start, end: node.innerStart };
  const values = trial.wanted!.filter((other) => contains(own, other));
  if (values.length < 2) return undefined;
  const { source } = trial.view.tree;
  const gap = source.slice(values[0].end, values[1].start).replace(/\s+/g, ' ');
  if (!gap || /[\p{L}\d"]/u.test(gap)) return undefined;
  const text = values.map((member) => member.text).join(gap);
  return { value: { text, start: values[0].start, end: values.at(-1)!.end }, split: gap.trim() || gap };
}

function seedsAt(trial: Trial, value: Value, split?: string): Seed[] {
  const { source } = trial.view.tree;
  return hostsOf(trial, value)
    .filter(({ node }) => trial.from <= node.id && node.id <= trial.to)
    .flatMap(({ node, reading, isWider }) => {
      const whole = wholesOf(node, reading, source).find(({ text }) => text.includes(value.text))?.text;
      if (!whole) return [];
      const start = startIn(whole, value, node, reading, source);
      const range = { start, end: start + value.text.length };
      const prior =
        priorOf(node, reading) +
        (isWider ? PRIOR.wider : 0) +
        PRIOR.named * namedness(trial.field, source, value) +
        PRIOR.cutEnd * (Number(start > 0) + Number(range.end < whole.length));
      return [{ trial, span: value, node, reading: split ? { ...reading, split } : reading, whole, range, prior }];
    });
}

function startIn(whole: string, value: Value, node: PageNode, reading: Reading, source: string): number {
  const first = whole.indexOf(value.text);
  if (first === whole.lastIndexOf(value.text) || reading.json) return first;
  const start = reading.attribute
    ? value.start - attributeValue(node, reading.attribute, source)!.start
    : new TextMap(nodesRead(node, reading), source).rangeOf(value)[0];
  return whole.startsWith(value.text, start) ? start : first;
}

function priorOf(node: PageNode, { attribute, json }: Reading): number {
  if (json) return PRIOR.json;
  if (attribute) return isAddress(attribute) ? 0 : PRIOR.attribute;
  if (node.closest(isHidden)) return PRIOR.hidden;
  if (node.closest(({ name }) => name === 'select' || name === 'nav')) return PRIOR.menu;
  return node.closest(({ name }) => name === 'h1') ? PRIOR.heading : 0;
}

interface Host {
  node: PageNode;
  reading: Reading;
  /** Set for an element around the value's own, which may hold more on other pages. */
  isWider?: boolean;
}

function hostsOf({ view }: Trial, value: Value): Host[] {
  const first = nodeAtStart(view, value);
  if (first.type === 'tag' && value.end <= first.innerStart) {
    const holds = (name: string) => contains(attributeValue(first, name, view.tree.source)!, value);
    return first.attrs
      .filter(({ name }) => holds(name))
      .map(({ name }) => ({ node: first, reading: { attribute: name } }));
  }
  if (first.parent && holdsJson(first.parent)) {
    const json = jsonValues(first.parent).find((found) => contains(found, value))?.path;
    return json ? [{ node: first.parent, reading: { json } }] : [];
  }
  const holder = commonAncestor(first, view.tree.nodeAt({ start: value.end - 1, end: value.end }));
  const parent = holder.type === 'text' ? holder.parent! : holder;
  const members = parent.children.filter((child) => overlaps(child, value) && isSolid(child));
  if (!members.length) return [];
  const text = textOf(members);
  if (parent.type === 'tag' && textOf(parent) === text) return wrappersOf(parent, text);
  // In running text the words before a value may be in any of the element's nodes.
  const inProse = text.indexOf(value.text) > 1 && parent.children.length < PROSE_NODES;
  const asElement = (members.length > 1 || inProse) && parent.type === 'tag' ? [{ node: parent, reading: {} }] : [];
  return [runOf(members), ...asElement];
}

/** The element, and the link or else the outermost element near it that holds nothing more: inner tags come and go. */
function wrappersOf(element: PageNode, text: string): Host[] {
  let outer = element;
  const canWiden = () => !isBlock(outer) && (outer === element || outer.name !== 'a') && outer.parent?.type === 'tag';
  while (canWiden() && textOf(outer.parent!) === text) outer = outer.parent!;
  return unique([element, outer]).map((node) => ({
    node,
    reading: {},
    isWider: node !== element && node.name !== 'a',
  }));
}

function runOf(members: PageNode[]): Host {
  let stop = members.at(-1)!.next;
  while (stop && !isSolid(stop)) stop = stop.next;
  const multiline = members.slice(1).some(isBlock);
  const needsStop = stop?.type === 'tag' && (multiline || !isBlock(stop));
  // A link after a short value is something else, such as "Map"; in prose it is part of the sentence.
  const short = members.length === 1 && textOf(members).length < SHORT_VALUE;
  const ending = needsStop ? stop?.name : short ? 'a' : undefined;
  const until = members.slice(1).some(({ name }) => name === ending) ? undefined : ending;
  if (stop?.type === 'text' && members.length === 1) return { node: members[0], reading: {} };
  return { node: members[0], reading: { run: { ...(until && { until }), ...(multiline && { multiline }) } } };
}
