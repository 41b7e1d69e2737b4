/** Finding last month's records on this month's pages, where they serve as labels. */
import type { Page } from '../../page/page.ts';
import { textOf } from '../../page/visible-text.ts';
import { maxBy, meanBy } from '../../support/collections.ts';
import type { TypedLabel } from '../labels/label.ts';
import { placeLabels } from '../labels/place.ts';
import type { Example } from '../method.ts';
import type { Profile, SampleRecord } from './profile.ts';
import { keysOf } from './recall.ts';
import { cellShape } from './traits.ts';

/** The share of a remembered page's telling values that its successor must show. With none, it must show all the rest. */
const SAME_PAGE = { namesake: 0.5, other: 0.99 };
/** Fewer telling values than this may be on a page by chance, as a link to a related product. */
const FEWEST_KEYS = 2;
/** Where this share of a field's values had its usual shapes, the others are suspect. */
const STRICT_SHAPE = 0.8;

/** By page, the records that it had. A page's name is a hint only, since names such as 1.html are used again. */
export function rememberedOn(pages: readonly Page[], profile: Profile): Map<Page, SampleRecord[]> {
  const keys = keysOf(profile);
  const texts = new Map(pages.map((page) => [page, textOf(page.tree.root)]));
  const found = new Map<Page, SampleRecord[]>();
  for (const { page: name, records } of profile.samples) {
    const own = keys.filter(({ record }) => records.includes(record)).map(({ text }) => text);
    const sought = own.length ? own : records.flat().flatMap(({ values }) => values);
    const shareOn = (page: Page) =>
      meanBy(sought, (text) => Number(texts.get(page)!.includes(text) || page.text.includes(text)));
    const namesake = maxBy(
      pages.filter((page) => page.name === name),
      shareOn,
    );
    const others = own.length < FEWEST_KEYS ? [] : pages.filter((page) => shareOn(page) >= SAME_PAGE.other);
    const page =
      namesake && shareOn(namesake) >= (own.length ? SAME_PAGE.namesake : SAME_PAGE.other)
        ? namesake
        : others.length === 1 && others[0];
    if (page) found.set(page, records);
  }
  return found;
}

/** Left unknown are a value that is gone from its page, and one of an odd shape, which the old rule may have misread. */
export function rememberedExamples(
  remembered: Map<Page, SampleRecord[]>,
  profile: Profile,
  fields: string[],
): Example[] {
  const isTypical = ({ field, values }: SampleRecord[number]) => {
    const shapes = profile.fields.find((known) => known.field === field)?.shapes;
    return !shapes || shapes.share < STRICT_SHAPE || !values.length || shapes.usual.includes(cellShape(values));
  };
  const labels = [...remembered].map(([page, records]): TypedLabel => ({
    page: page.name,
    records: records.map((record) =>
      Object.fromEntries(record.filter(isTypical).map(({ field, values }) => [field, values])),
    ),
    complete: profile.records[1] === 1,
    unknown: fields,
  }));
  return placeLabels([...remembered.keys()], labels).examples;
}
