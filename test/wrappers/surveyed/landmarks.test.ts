import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { madeUp } from '../../../lib/evaluation/made-up.ts';
import { mark, markedExample, NEXT_RECORD } from '../../../lib/evaluation/marked-page.ts';
import { Page } from '../../../lib/page/page.ts';
import { learnFromTraining, trainingOf } from '../../../lib/wrappers/learn.ts';
import { TokenRow } from '../../../lib/wrappers/learning/token-row.ts';
import { loadMethod } from '../../../lib/wrappers/load-method.ts';
import { NO_MATCH, runRule } from '../../../lib/wrappers/stalker/run-rule.ts';
import { taught } from './support.ts';

const any = madeUp(7);
const times = <T>(count: number, make: (index: number) => T) =>
  Array.from({ length: count }, (_, index) => make(index));
const name = () => mark('name', any.product());
const price = () => mark('price', any.price());
const list = (count: number, row: (index: number) => string) =>
  `<h1>Offers</h1><ul>${times(count, row).join(NEXT_RECORD)}</ul><p>Goodbye`;
const plainList = () => list(4, () => `<li><b>${name()}</b> <i>${price()}</i></li>`);

const LAYOUTS: Record<string, { fields: string[]; page: () => string; inherited?: string[]; extension?: string }> = {
  'look-alikes above and below the list': {
    fields: ['name', 'price'],
    page() {
      const advert = () => `<ul><li><b>${any.product()}</b> <i>${any.price()}</i></li></ul>`;
      return `${advert()}${plainList()}${advert()}`;
    },
  },
  'a field that some records lack': {
    fields: ['name', 'town', 'price'],
    page: () =>
      list(
        6,
        (index) =>
          `<li><b>${name()}</b>${index % 3 ? ` <u>${mark('town', any.town())}</u>` : ''} <i>${price()}</i></li>`,
      ),
  },
  'empty cells': {
    fields: ['name', 'town', 'price'],
    page: () =>
      `<table>${times(6, (index) => `<tr><td>${name()}</td><td>${index % 3 === 1 ? '' : mark('town', any.town())}</td><td>${price()}</td></tr>`).join(NEXT_RECORD)}</table>`,
  },
  'records under headings': {
    fields: ['town', 'name'],
    inherited: ['town'],
    page: () =>
      times(
        3,
        () =>
          `<h2>${mark('town', any.town())}</h2><ul>${times(any.between(2, 4), () => `<li>${name()}</li>`).join(NEXT_RECORD)}</ul>`,
      ).join(NEXT_RECORD),
  },
  'a field with several values': {
    fields: ['name', 'town'],
    page: () =>
      list(
        5,
        (index) =>
          `<li><b>${name()}</b> in <span>${times(1 + (index % 3), () => mark('town', any.town())).join(', ')}</span></li>`,
      ),
  },
  'values in attributes': {
    fields: ['link', 'name'],
    page: () =>
      list(4, () => `<li><a class=x href="${mark('link', `/p?id=${any.between(1, 999)}&amp;v=2`)}">${name()}</a></li>`),
  },
  'lines of plain text': {
    fields: ['name', 'price'],
    extension: 'txt',
    page: () => `Offers\n${times(any.between(3, 6), () => `* ${name()}: ${price()}\n`).join(NEXT_RECORD)}Goodbye\n`,
  },
};

describe.each(['stalker', 'softmealy'] as const)('%s', (method) => {
  test.each(Object.keys(LAYOUTS))('reads unseen pages with %s', async (layout) => {
    const { fields, page, ...options } = LAYOUTS[layout];
    const { reads } = await taught(method, fields, times(3, page), options);
    for (const { found, marked } of times(5, page).map(reads)) expect(found).toEqual(marked);
  });

  test('learns from the first records of a page', async () => {
    const example = markedExample('a.html', plainList(), ['name', 'price']);
    const partial = { ...example, records: example.records.slice(0, 2), complete: false };
    const learning: any = await learnFromTraining(trainingOf(['name', 'price'], [partial], []), { method });
    const { extract } = await loadMethod(method);
    expect(extract(learning.wrapper.ruleSets[0].rules, example.page)).toEqual(example.records);
  });

  test('is not thrown by records that the labels overlook', async () => {
    const row = (index: number) => `<li><b>${index % 9 === 4 ? any.product() : name()}</b></li>`;
    const { reads } = await taught(
      method,
      ['name'],
      times(3, () => list(20, row)),
    );
    const { found, marked } = reads(list(20, () => `<li><b>${name()}</b></li>`));
    expect(found).toEqual(marked);
  });

  test('points at the landmarks that it used', async () => {
    const { rules } = await taught(method, ['name', 'price'], times(3, plainList));
    const page = Page.from('<ul><li><b>Jug</b> <i>$3.00</i></li></ul>');
    const used = (await loadMethod(method)).landmarks!(rules, page).map(({ start, end }) =>
      page.text.slice(start, end),
    );
    expect(used.join()).toContain('</b>');
    expect(used.join()).not.toContain('Jug');
  });

  test('says when its time has run out', async () => {
    const training = trainingOf(['name', 'price'], [markedExample('a.html', plainList(), ['name', 'price'])], []);
    expect((await learnFromTraining(training, { method, seconds: -1 })).kind).toBe('out-of-time');
  });
});

describe('fields in another order', () => {
  const lines = () => [
    `<p>Item: ${name()}</p>`,
    `<p>Town: ${mark('town', any.town())}</p>`,
    `<p>Price: ${price()}</p>`,
  ];
  const inOrder = (...order: number[]) => `<h1>Shop</h1>${order.map((index) => lines()[index]).join('')}<hr>`;
  const fields = ['name', 'town', 'price'];
  const pages = times(8, (index) => (index % 2 ? inOrder(0, 1, 2) : inOrder(1, 2, 0)));

  test('STALKER reads an order that it never saw', async () => {
    const { found, marked } = (await taught('stalker', fields, pages)).reads(inOrder(2, 1, 0));
    expect(found).toEqual(marked);
  });

  test('SoftMealy has an edge for each order seen, and no other', async () => {
    const { reads, descriptions } = await taught('softmealy', fields, pages);
    const seen = reads(inOrder(1, 2, 0));
    expect(seen.found).toEqual(seen.marked);
    expect(reads(inOrder(2, 1, 0)).found[0].price).toBeNull();
    const entries = descriptions[0].diagram!.edges.filter(({ to }) => to.startsWith('read'));
    expect(entries.map(({ from, to }) => `${from} > ${to}`).sort()).toEqual([
      'after name > read town',
      'after price > read name',
      'after town > read price',
      'begin > read name',
      'begin > read town',
    ]);
  });
});

test('STALKER shows its tree and landmarks', async () => {
  const { fields, page, inherited } = LAYOUTS['records under headings'];
  const { descriptions } = await taught('stalker', fields, times(3, page), { inherited });
  expect(descriptions[0].notation).toBe('Page\n└ List(group)\n  ├ town\n  └ List(record)\n    └ name');
  expect(descriptions.find(({ subject }) => subject === 'List of groups')!.notation).toContain('SkipUntil(<h2>)');
});

test('a chain of landmarks stops where a lazy regular expression does, in either direction', () => {
  const letters = (minLength: number, maxLength: number) =>
    fc.array(fc.constantFrom('a', 'b', 'c'), { minLength, maxLength });
  const quoted = (some: string[]) => some.map((letter) => `"${letter}"`);
  const chains = fc.array(letters(1, 2), { maxLength: 2 });
  fc.assert(
    fc.property(
      letters(0, 20),
      chains,
      letters(0, 2),
      letters(0, 2),
      fc.boolean(),
      (words, via, before, after, backward) => {
        const row = new TokenRow(Page.from(words.join(' ')));
        const read = (some: string[]) => (backward ? some.toReversed() : some).join('');
        const [passed, ahead] = backward ? [after, before] : [before, after];
        const pattern = `^${[...via, passed].map((landmark) => `.*?${read(landmark)}`).join('')}(?=${read(ahead)})`;
        const length = new RegExp(pattern).exec(read(words))?.[0].length;
        const expected = length === undefined ? NO_MATCH : backward ? words.length - length : length;
        const rule = { via: via.map(quoted), before: quoted(before), after: quoted(after) };
        expect(runRule(rule, backward, row, row.whole)).toBe(expected);
      },
    ),
  );
});
