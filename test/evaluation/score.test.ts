import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { mark, markedExample } from '../../lib/evaluation/marked-page.ts';
import { f1Of } from '../../lib/evaluation/metrics.ts';
import { pacPages } from '../../lib/evaluation/pac.ts';
import { judgePage, scoreOf, type Trust } from '../../lib/evaluation/score.ts';
import { chanceOfLead } from '../../lib/evaluation/standings.ts';
import { formatScore } from '../../lib/evaluation/wording.ts';
import type { Example, FieldValues } from '../../lib/wrappers/method.ts';

const FIELDS = ['name', 'price'];
const list = (rows: string[][]) =>
  markedExample(
    'a.html',
    rows.map(([name, price]) => `<li>${mark('name', name)} ${mark('price', price)}</li>`).join('¶'),
    FIELDS,
  );
const PAGE = list([
  ['Ash', '1'],
  ['Elm', '2'],
  ['Oak', '3'],
]);
const [ash, elm, oak] = PAGE.records;

function score(example: Example, given: FieldValues[], trust?: Trust) {
  return scoreOf([judgePage(example, given, Object.keys(example.records[0] ?? ash), trust)], FIELDS)?.pages[0];
}

describe('scoring a page', () => {
  test('counts equal texts as often as both sides have them', () => {
    const rows = fc.array(fc.tuple(fc.constantFrom('a', 'b', 'c'), fc.constantFrom('1', '2')), {
      minLength: 1,
      maxLength: 5,
    });
    fc.assert(
      fc.property(rows, rows, (labelled, given) => {
        const times = (all: string[][], text: string) => all.flat().filter((value) => value === text).length;
        const right = [...'abc12'].reduce((sum, text) => sum + Math.min(times(labelled, text), times(given, text)), 0);
        const exact = String(labelled.toSorted()) === String(given.toSorted());
        expect(score(list(labelled), list(given).records)).toMatchObject({
          right,
          given: 2 * given.length,
          labelled: 2 * labelled.length,
          exact,
        });
      }),
    );
  });

  test('right values in the wrong records are not an exact page', () => {
    const crossed = score(PAGE, [{ ...ash, price: elm.price }, { ...elm, price: ash.price }, oak])!;
    expect([f1Of(crossed), crossed.exact]).toEqual([1, false]);
  });

  test('records after the labelled ones count only on a complete page', () => {
    expect(score({ ...PAGE, records: [ash], complete: false }, PAGE.records)).toMatchObject({ given: 2, exact: true });
    expect(score({ ...PAGE, records: [ash] }, PAGE.records)).toMatchObject({ given: 6, exact: false });
  });

  test('a field that nobody labelled is not an absent one', () => {
    expect(score({ ...PAGE, records: [ash, { name: elm.name }, oak] }, PAGE.records)).toMatchObject({
      given: 5,
      exact: true,
    });
    expect(score({ ...PAGE, records: [ash, { ...elm, price: [] }, oak] }, PAGE.records)).toMatchObject({
      given: 6,
      exact: false,
    });
  });

  test('labels that are not trusted count neither for nor against', () => {
    const firstOnly: Trust = (field, values) => values === ash[field];
    expect(score(PAGE, PAGE.records, firstOnly)).toMatchObject({ right: 2, given: 2, labelled: 2 });
    expect(score(PAGE, PAGE.records, () => false)).toBeUndefined();
  });

  test('a page labelled as having no records is right only with none', () => {
    expect([[], [ash]].map((given) => score({ ...PAGE, records: [] }, given)!.exact)).toEqual([true, false]);
  });

  test('in a text, the first answer counts and may match any mention', () => {
    const text = markedExample('a.txt', `${mark('name', 'Dr Ash')} speaks. ${mark('name', 'Ash')} is here.`, ['name']);
    const [, short] = text.records[0].name;
    expect(score(text, [{ name: [short, ...elm.name] }])).toMatchObject({ right: 1, given: 1, labelled: 1 });
    expect(score(text, [{ name: [...elm.name, short] }])).toMatchObject({ right: 0, given: 1, labelled: 1 });
  });
});

test('a lead on n pages arises by chance once in 2ⁿ times, however many values they hold', () => {
  const [good, bad] = [500, 0].map((right) => ({ right, given: 500, labelled: 500 }));
  const chance = (pages: number) => chanceOfLead([Array(pages).fill([good, bad])]);
  for (const pages of [1, 3, 4, 5]) expect(chance(pages)).toBeCloseTo(2 ** -pages, 1);
  expect([chance(4) > 0.05, chance(5) > 0.05]).toEqual([true, false]);
  expect(chanceOfLead([Array(9).fill([good, good])])).toBe(1);
});

test('the PAC bounds are those of the thesis', () => {
  const [K, R, error, risk] = [2, 300, 0.05, 0.1];
  const { log } = Math;
  const bounds = (['lr', 'oclr', 'hoclrt'] as const).map((name) =>
    pacPages(name, { fields: FIELDS, shortestPage: R }, { error, risk }),
  );
  expect(bounds).toEqual(
    [
      2 * K * log(R) - log(risk),
      (2 * K + 2) * log(R) + log(R ** 2 - 2 * R + 1) - log(4 * risk),
      (2 * K + 4) * log(R) + log(R ** 4 - 4 * R ** 3 + 6 * R ** 2 - 4 * R + 1) - log(16 * risk),
    ].map((sum) => Math.ceil(sum / error)),
  );
});

test('only a perfect score is shown as 1.00', () => {
  expect([1, 0.999, undefined].map(formatScore)).toEqual(['1.00', '0.99', '–']);
});
