/** The values on which two methods differ, or on which one differs from the labels. */
import type { Page } from '../page/page.ts';
import type { Value } from '../page/span.ts';
import type { Extractor } from '../wrappers/apply.ts';
import type { Example, FieldValues } from '../wrappers/method.ts';
import { readerOf } from './attempt.ts';
import type { LabelledSite } from './labelled-site.ts';
import { judgePage, splitByText, valuesOnPage } from './score.ts';
import { agreementPages, foldsOf, type Wrappers } from './trial.ts';

/** Which wrappers read which pages: each fold's on its held-out pages, or the whole one on labelled or other pages. */
export type Basis = 'fit' | 'held-out' | 'agreement';

/** A label's verdict on a value. Unlabelled pages give none. */
export type MarkedValue = Value & { verdict?: 'right' | 'wrong' };

export interface Difference {
  page: string;
  pageName: string;
  field: string;
  /** The labelled values that either side misses. Undefined on a page with no labels. */
  labelled?: Value[];
  /** For each side, its values less those that both sides have and that no label speaks against. */
  sides: MarkedValue[][];
}

export interface Differences {
  /** The largest first. */
  rows: Difference[];
  /** How many pages were read, and on how many something differs. */
  pages: number;
  differing: number;
  /** The names of the pages where the first side has the right values but groups them into the wrong records. */
  misgrouped: string[];
}

const MOST_ROWS = 200;
const MOST_VALUES = 20;

/** `sides` holds one method's wrappers, or two methods'. */
export async function differencesOn(site: LabelledSite, sides: Wrappers[], basis: Basis): Promise<Differences> {
  const readers = (pick: (side: Wrappers) => Parameters<typeof readerOf>[0]) =>
    Promise.all(sides.map((side) => readerOf(pick(side))));
  const cases: { page: Page; example?: Example; reads: Extractor[] }[] = [];
  const whole = await readers((side) => side.whole);
  if (basis === 'agreement') cases.push(...agreementPages(site).map((page) => ({ page, reads: whole })));
  for (const [index, examples] of { fit: [site.examples], 'held-out': foldsOf(site), agreement: [] }[basis].entries()) {
    const reads = basis === 'fit' ? whole : await readers((side) => side.folds?.[index]);
    cases.push(...examples.map((example) => ({ page: example.page, example, reads })));
  }
  const read = cases.map(({ page, example, reads }) => ({
    page,
    example,
    given: reads.map((extract) => extract(page)),
  }));
  const rows = read.flatMap(({ page, example, given }) => differencesOnPage(page, given, site.fields, example));
  const size = ({ labelled = [], sides: values }: Difference) => labelled.length + values.flat().length;
  const misgrouped = read.filter(({ example, given }) => example && isMisgrouped(example, given[0], site.fields));
  return {
    rows: rows
      .sort((a, b) => size(b) - size(a))
      .slice(0, MOST_ROWS)
      .map((row) => ({
        ...row,
        labelled: row.labelled?.slice(0, MOST_VALUES),
        sides: row.sides.map((values) => values.slice(0, MOST_VALUES)),
      })),
    pages: cases.length,
    differing: new Set(rows.map(({ page }) => page)).size,
    misgrouped: misgrouped.map(({ page }) => page.name),
  };
}

function isMisgrouped(example: Example, given: FieldValues[], fields: string[]): boolean {
  const judged = judgePage(example, given, fields);
  return judged?.exact === false && judged.fields.every(({ wrong, missed }) => !wrong.length && !missed.length);
}

function differencesOnPage(page: Page, given: FieldValues[][], fields: string[], example?: Example): Difference[] {
  const judged = given.map((records) => example && judgePage(example, records, fields));
  return fields.flatMap((field): Difference[] => {
    const place = { page: page.id, pageName: page.name, field };
    const judgements = judged.flatMap((side) => side?.fields.filter((one) => one.field === field) ?? []);
    if (!judgements.length) {
      const values = given.map((records) => valuesOnPage(records, field));
      const sides = values.map((ours, side) => splitByText(ours, values[1 - side] ?? ours)[1]);
      return sides.flat().length ? [{ ...place, sides }] : [];
    }
    const [first, second = first] = judgements;
    const labelled = [...first.missed, ...splitByText(second.missed, first.missed)[1]].sort(
      (a, b) => a.start - b.start,
    );
    const sides = judgements.map(({ right, wrong }) =>
      [
        ...splitByText(
          right,
          judgements.flatMap((other) => (other.right === right ? [] : other.missed)),
        )[0].map((value): MarkedValue => ({ ...value, verdict: 'right' })),
        ...wrong.map((value): MarkedValue => ({ ...value, verdict: 'wrong' })),
      ].sort((a, b) => a.start - b.start),
    );
    return labelled.length || sides.flat().length ? [{ ...place, labelled, sides }] : [];
  });
}
