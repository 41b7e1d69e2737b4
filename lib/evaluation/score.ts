/** Scores a method's records against a page's labels. Values are compared by their text. */
import type { Value } from '../page/span.ts';
import { countAll, getOrSet, maxBy } from '../support/collections.ts';
import { own, valuesOf } from '../wrappers/field-values.ts';
import type { Example, FieldValues } from '../wrappers/method.ts';
import type { Counts, Score } from './comparison.ts';
import { addCounts } from './metrics.ts';

/** Whether a field's label in a record may be used as the answer. */
export type Trust = (field: string, values: Value[]) => boolean;

/** How one field fared on one page. What the labels do not speak of is in none of the lists. */
export interface Judgement {
  field: string;
  right: Value[];
  wrong: Value[];
  missed: Value[];
}

export interface JudgedPage {
  page: string;
  fields: Judgement[];
  exact: boolean;
}

/** A field's values on a page. One that several records share counts once, and a blank is no value. */
export function valuesOnPage(records: readonly FieldValues[], field: string): Value[] {
  const values = records.flatMap((record) => valuesOf(record, field)).filter(({ text }) => text);
  return [...new Map(values.map((value) => [`${value.start} ${value.end}`, value])).values()];
}

/** Splits `values` into those whose text `others` has, each of those being used once, and the rest. */
export function splitByText(values: readonly Value[], others: readonly Value[]): [shared: Value[], rest: Value[]] {
  const left = countAll(others.map(({ text }) => text));
  const [shared, rest]: Value[][] = [[], []];
  for (const value of values) {
    const count = left.get(value.text) ?? 0;
    left.set(value.text, count - 1);
    (count > 0 ? shared : rest).push(value);
  }
  return [shared, rest];
}

/** Undefined if the page has no label to judge by. */
export function judgePage(
  example: Example,
  given: readonly FieldValues[],
  fields: readonly string[],
  trusts: Trust = () => true,
): JudgedPage | undefined {
  const { page, records, complete } = example;
  const answers = records.map((record) =>
    Object.fromEntries(Object.entries(record).filter(([field, values]) => trusts(field, values))),
  );
  const said = fields.filter((field) => (records.length ? answers.some((answer) => own(answer, field)) : complete));
  if (!said.length) return undefined;
  const isDocument = page.kind === 'text' && records.length === 1 && complete;
  const judged = said.map((field) =>
    isDocument ? judgeBestAnswer(answers[0], given, field) : judgeField(example, answers, given, field),
  );
  const flawless = judged.every(({ wrong, missed }) => !wrong.length && !missed.length);
  return { page: page.id, fields: judged, exact: flawless && (isDocument || keepsRecords(answers, given)) };
}

/** A text about one thing may name it several times and ways, so the first answer counts, and any label may match it. */
function judgeBestAnswer(answer: FieldValues, given: readonly FieldValues[], field: string): Judgement {
  const labelled = valuesOnPage([answer], field);
  const [right, wrong] = splitByText(valuesOnPage(given, field).slice(0, 1), labelled);
  return { field, right, wrong, missed: right.length ? [] : labelled.slice(0, 1) };
}

function judgeField(
  { records, complete, rejected }: Example,
  answers: FieldValues[],
  given: readonly FieldValues[],
  field: string,
): Judgement {
  const labelled = valuesOnPage(answers, field);
  const extents = records.map(extentOf);
  const labelsEnd = maxBy(extents, ({ end }) => end)?.end ?? 0;
  const all = valuesOnPage(records, field);
  const inReach = valuesOnPage(given, field).filter(
    ({ start }, index) => complete || start < labelsEnd || index < all.length,
  );
  const [right, unmatched] = splitByText(inReach, labelled);
  const [, unexplained] = splitByText(unmatched, splitByText(all, labelled)[1]);
  const isAlwaysSaid = answers.every((answer) => own(answer, field));
  const isJudged = (value: Value) => {
    if (isAlwaysSaid || own(rejected, field)?.some(({ start, end }) => start === value.start && end === value.end))
      return true;
    const nearest = maxBy(
      extents.keys(),
      (index) => -Math.max(extents[index].start - value.end, value.start - extents[index].end, 0),
    )!;
    return own(answers[nearest], field) !== undefined;
  };
  return { field, right, wrong: unexplained.filter(isJudged), missed: splitByText(labelled, right)[1] };
}

function extentOf(record: FieldValues) {
  const values = Object.values(record).flat();
  return { start: Math.min(...values.map(({ start }) => start)), end: Math.max(0, ...values.map(({ end }) => end)) };
}

/** Whether each labelled record's values come together in a record of their own. */
function keepsRecords(answers: FieldValues[], given: readonly FieldValues[]): boolean {
  const keyOf = (record: FieldValues, fields: string[]) =>
    JSON.stringify(
      fields.map((field) =>
        valuesOnPage([record], field)
          .map(({ text }) => text)
          .sort(),
      ),
    );
  const unused = new Map<string, Map<string, number>>();
  return answers.every((answer) => {
    const fields = Object.keys(answer).sort();
    if (!fields.some((field) => valuesOnPage([answer], field).length)) return true;
    const counts = getOrSet(unused, JSON.stringify(fields), () =>
      countAll(given.map((record) => keyOf(record, fields))),
    );
    const key = keyOf(answer, fields);
    const count = counts.get(key) ?? 0;
    counts.set(key, count - 1);
    return count > 0;
  });
}

function countsOf({ right, wrong, missed }: Judgement): Counts {
  return { right: right.length, given: right.length + wrong.length, labelled: right.length + missed.length };
}

/** Undefined if no page could be judged. */
export function scoreOf(judged: readonly (JudgedPage | undefined)[], fields: readonly string[]): Score | undefined {
  const known = judged.filter((page) => page !== undefined);
  if (!known.length) return undefined;
  const pages = known.map(({ page, exact, fields: all }) => ({ page, exact, ...addCounts(all.map(countsOf)) }));
  const judgements = known.flatMap((page) => page.fields);
  return {
    ...addCounts(pages),
    pages,
    fields: fields.map((field) => ({
      field,
      ...addCounts(judgements.filter((one) => one.field === field).map(countsOf)),
    })),
  };
}
