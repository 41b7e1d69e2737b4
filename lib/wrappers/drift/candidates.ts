/** Columns of values on the redesigned pages, any of which may be a field. */
import type { PageNode } from '../../page/node.ts';
import type { Page } from '../../page/page.ts';
import type { Value } from '../../page/span.ts';
import { TextMap } from '../../page/text-map.ts';
import { attributeValue, valueOf } from '../../page/values.ts';
import { isBlock, walkVisible } from '../../page/visible-text.ts';
import { getOrSet, unique } from '../../support/collections.ts';
import { valuesOf } from '../field-values.ts';
import type { FieldValues } from '../method.ts';
import type { Profile } from './profile.ts';
import { markupKey, traitsOf } from './traits.ts';

const PATH_LEVELS = 3;
/** A slot on fewer of the pages is not the template's. */
const LEAST_SPREAD = 0.25;
const INLINE_LABEL = /^[^:：\d]{2,30}[:：]\s*(?!\/\/)(?=\S)/;

export interface Candidate {
  origin: 'old rule' | 'remembered values' | 'slot';
  /** By page, then by record. */
  cells: Value[][][];
  /** What its rules read on each page, if rules made it. */
  records?: FieldValues[][];
}

export function ruleCandidate(origin: Candidate['origin'], records: FieldValues[][], field: string): Candidate {
  const cells = records.map((all) => all.map((record) => valuesOf(record, field)).filter(({ length }) => length));
  return { origin, cells, records };
}

/** Every slot of the new template: the values that have one path in the tree, or one label, from page to page. */
export function slotCandidates(pages: readonly Page[], profile: Profile): Candidate[] {
  const places = profile.fields.flatMap((field) => field.places.usual);
  const attributes = unique(places.flatMap((place) => /@(.+)$/.exec(place)?.[1] ?? []));
  const slots = new Map<string, Value[][]>();
  pages.forEach((page, index) => {
    for (const [key, value] of slotsOf(page, attributes))
      getOrSet(slots, key, () => pages.map(() => []))[index].push(value);
  });
  const isList = profile.records[1] > 1;
  return [...slots.values()]
    .filter((byPage) => byPage.filter(({ length }) => length).length >= LEAST_SPREAD * pages.length)
    .map((byPage) => ({
      origin: 'slot',
      cells: byPage.map((values) => (isList ? values.map((value) => [value]) : values.length ? [values] : [])),
    }));
}

function* slotsOf(page: Page, attributes: readonly string[]): Generator<[key: string, value: Value]> {
  const runs: PageNode[] = [];
  walkVisible(page.tree.root, (run) => void (run && /\S/.test(run.data) && runs.push(run)));
  // A value may be split by emphasis or a link, as "<b>Dune</b> Messiah" is.
  const mixed = unique(runs.map(({ parent }) => parent!)).filter(
    (element) => element.elements.length && !element.children.some((child) => child.type === 'tag' && isBlock(child)),
  );
  for (const node of [...runs, ...mixed]) {
    const whole = valueOf(node, page.text);
    if (!whole) continue;
    const path = pathOf(node);
    const lead = INLINE_LABEL.exec(whole.text)?.[0];
    const value = lead ? new TextMap(node, page.text).slice(lead.length, whole.text.length) : whole;
    const { labels } = traitsOf(page, value);
    yield [path, whole];
    yield [`${path} #${node.index} of ${positionOf(node.parent!)}`, whole];
    if (labels) yield [`${path} after ${labels}`, value];
    // Several values may have labels that end alike, as "City (mpg)" and "Highway (mpg)" do.
    if (labels.includes(' ')) yield [`${path} after …${labels.slice(labels.lastIndexOf(' '))}`, value];
  }
  for (const name of attributes) {
    for (const node of page.tree.nodes) {
      const value = attributeValue(node, name, page.text);
      if (value?.text) yield [`${pathOf(node)} @${name}`, value];
    }
  }
}

function pathOf(node: PageNode): string {
  const steps: string[] = [];
  for (let at: PageNode | null = node; at && steps.length <= PATH_LEVELS; at = at.parent) steps.push(markupKey(at));
  return steps.join(' ');
}

/** Of a table's cell, its column; of anything else, its place among its siblings. */
function positionOf(element: PageNode): number {
  return (element.parent?.name === 'td' ? element.parent : element).index;
}
