import { beforeAll, describe, expect, test } from 'vitest';
import { Page } from '../../../lib/page/page.ts';
import { extractorOf } from '../../../lib/wrappers/apply.ts';
import { amountOf, shapeOf } from '../../../lib/wrappers/drift/traits.ts';
import {
  acceptRepair,
  checkDrift,
  learnWrapper,
  plainRecords,
  proposeRepair,
  withProfile,
  withSelector,
  type Wrapper,
} from '../../../lib/wrappers/index.ts';
import { wrapperSchema } from '../../../lib/wrappers/wrapper.ts';
import {
  filesOf,
  LABELS,
  newList,
  oldList,
  onSale,
  original,
  pagesOf,
  priceOf,
  product,
  range,
  redesigned,
} from './shop.ts';

const [EARLIER, LATER] = [range(0, 20), range(20, 44)];
const shop = (...args: Parameters<typeof filesOf>) => pagesOf(filesOf(...args));
const dearer = (id: number) => product(id, 3);

async function learn(pages: Page[], labels: any[], method?: any): Promise<Wrapper> {
  return ((await learnWrapper(pages, labels, { method })) as any).wrapper;
}

async function rowsOf(wrapper: Wrapper, pages: Page[]) {
  const extract = await extractorOf(wrapper);
  return pages.flatMap((page) => plainRecords(wrapper.fields, extract(page)));
}

let wrapper: Wrapper;
/** Its price is whatever is in span.price, right or wrong. */
let bySelector: Wrapper;
beforeAll(async () => {
  wrapper = await learn(shop(EARLIER, original), LABELS);
  bySelector = await withProfile(withSelector(wrapper, 'price', 'span.price'), shop(EARLIER, original));
});
const alarmsOn = async (pages: Page[], used = wrapper) => (await checkDrift(used, pages)).alarms.join('\n');

describe('changed data raises no alarm', () => {
  const lacking = (id: number) => ({ ...product(id), price: id % 8 ? priceOf(id) : '' });
  test.each([
    ['new products', () => shop(LATER, original)],
    ['new prices', () => shop(EARLIER, original, dearer)],
    ['a few products without a price', () => shop(LATER, original, lacking)],
    ['one page', () => shop([30], original)],
    ['a stray error page', () => [...shop(LATER, original), Page.from('<h2>Not found</h2>')]],
  ])('%s', async (_, pages) => expect((await checkDrift(wrapper, pages())).verdict.status).toBe('sound'));

  test('nor does a new menu entry before a heading that is still read', async () => {
    const byHeading = await withProfile(withSelector(wrapper, 'name', 'h1'), shop(EARLIER, original));
    const pages = shop(LATER, (item) => original(item).replace('</ul>', '<li>Gifts</ul>'));
    expect(await alarmsOn(pages, byHeading)).toBe('');
  });

  test('nor does a profile of one page', async () => {
    expect(await alarmsOn(shop(LATER, original), await learn(shop([0], original), LABELS.slice(0, 1)))).toBe('');
  });
});

describe('a broken wrapper raises the alarm', () => {
  const withPrice = (price: (id: number) => string) =>
    shop(LATER, original, (id) => ({ ...product(id), price: price(id) }));
  test.each([
    [
      'under another label',
      () =>
        shop(
          LATER,
          onSale(({ price }) => price.replace('$', '$1')),
        ),
      /price no longer follows “Price:” but “Was:”/,
    ],
    ['of another shape', () => withPrice((id) => `${id} in stock`), /price has values like “20 in stock”/],
    ['of another size', () => withPrice((id) => `$${id}00.00`), /price is now about/],
    ['all the same', () => withPrice(() => '$20.00'), /nearly everywhere/],
  ])('for a full column of values %s', async (_, pages, alarm) =>
    expect(await alarmsOn(pages(), bySelector)).toMatch(alarm),
  );

  test('for two fields that have changed places', async () => {
    const swapped = shop(EARLIER, original, (id) => ({ ...product(id), price: product(id).sku, sku: priceOf(id) }));
    expect(await alarmsOn(swapped)).toMatch(/price now has the values that sku had/);
  });

  test('when a minority of the pages are redesigned', async () => {
    const pages = [...shop(range(20, 40), original), ...shop(range(40, 45), redesigned)];
    expect(await alarmsOn(pages, bySelector)).toMatch(/20% of pages use a new layout[^]*price is filled in 0%/);
  });

  test('on another site', async () => {
    const pages = range(0, 4).map((id) => Page.from(`<h1 class="name">Story ${'abcd'[id]}</h1>`, { name: `${id}` }));
    expect(await alarmsOn(pages)).toMatch(/another site/);
  });

  test.each(['lr', 'tag-tree'])('whatever the method: %s', async (method) => {
    const learnt = await learn(shop(EARLIER, original), LABELS, method);
    expect(await alarmsOn(shop(LATER, original), learnt)).toBe('');
    expect(await alarmsOn(shop(LATER, redesigned), learnt)).toMatch(/new layout/);
  });
});

test('only a bounded sample of a large corpus is looked at', async () => {
  const html = original(product(1));
  const { verdict } = await checkDrift(
    wrapper,
    range(0, 3000).map((id) => Page.from(html, { name: `p${id}` })),
  );
  expect(verdict.pages).toBeGreaterThan(80);
  expect(verdict.pages).toBeLessThan(250);
});

describe('repair', () => {
  const mend = async (pages: Page[], broken = bySelector) => {
    const repair = (await proposeRepair(broken, pages))!;
    return { repair, mended: wrapperSchema.parse(JSON.parse(JSON.stringify(acceptRepair(broken, repair)))) };
  };

  test('has nothing to offer for a sound wrapper', async () => {
    expect(await proposeRepair(wrapper, shop(LATER, original))).toBeUndefined();
  });

  test.each([
    ['the same products', EARLIER, product],
    ['the same products at new prices', EARLIER, dearer],
    ['products that it never saw', LATER, product],
  ])('finds each field among %s, and both layouts then work', async (_, ids, make) => {
    const { mended } = await mend(shop(ids, redesigned, make));
    const mixed = [...shop(range(50, 60), original), ...shop(range(60, 70), redesigned)];
    expect(await rowsOf(mended, mixed)).toEqual(range(50, 70).map((id) => product(id)));
    expect(await alarmsOn(mixed, mended)).toBe('');
  });

  test('is not misled by the remembered price living on as the former price', async () => {
    const lastMonth = onSale(({ sku }) => EARLIER.map((id) => product(id)).find((old) => old.sku === sku)!.price);
    const pages = [...shop(EARLIER, lastMonth, dearer), ...shop(range(20, 26), original, dearer)];
    const { mended, repair } = await mend(pages);
    expect(await rowsOf(mended, pages)).toEqual(range(0, 26).map(dearer));
    expect(repair.replayed).toEqual({ pages: 6, changed: [] });
  });

  test('only guesses between two prices when neither has the old label', async () => {
    const wasAndNow = (id: number) => onSale(() => priceOf(id))(dearer(id)).replace('Price:', 'Now:');
    const { repair } = await mend(
      EARLIER.map((id) => Page.from(wasAndNow(id), { name: `${id}`.padStart(2, '0') + '.html' })),
    );
    expect(repair.fields[1]).toMatchObject({
      field: 'price',
      status: 'guess',
      runnerUp: { text: expect.stringMatching(/^\$\d\d\./) },
    });
  });

  test('does not put another amount in place of a field that is gone, and the alarm stays', async () => {
    const pages = shop(LATER, redesigned, (id) => ({ ...product(id), price: '' }));
    const { mended } = await mend(pages);
    expect(await rowsOf(mended, pages)).toEqual(LATER.map((id) => ({ ...product(id), price: null })));
    expect(await alarmsOn(pages, mended)).toMatch(/price is filled in 0%/);
    expect(await alarmsOn(pages, await withProfile(mended, pages))).toBe('');
  });

  test.each([0, 40])('keeps the rows of a list together, from product %i on', async (from) => {
    const batch = (page: number, first: number, gaps = false) =>
      range(0, 7)
        .map((row) => first + page * 7 + row)
        .map((id) => ({ ...product(id), ...(gaps && id % 14 === 9 && { price: '' }) }));
    const listed = (layout: typeof oldList, first: number, gaps?: boolean) =>
      range(0, 5).map((page) => Page.from(layout(batch(page, first, gaps)), { name: `${page}.html` }));
    const old = await learn(listed(oldList, 0), [{ page: '0.html', records: batch(0, 0) }]);
    const pages = listed(newList, from, true);
    const repair = (await proposeRepair(old, pages))!;
    const expected = range(0, 5).flatMap((page) =>
      batch(page, from, true).map((row) => ({ ...row, price: row.price || null })),
    );
    expect(await rowsOf(acceptRepair(old, repair, old.fields), pages)).toEqual(expected);
  });
});

describe('checks', () => {
  const pages = () =>
    shop([1, 2, 3, 4], original, (id) => ({
      ...product(id),
      sku: `HW-${Math.min(id, 3)}`,
      ...(id === 2 && { price: '' }),
    }));
  test.each([
    ['price filled on 75% of pages', true],
    [' Price is filled on at least 75.1 % of rows. ', false],
    ['price between 40 and 81', true],
    ['price between 40 and 80', false],
    ['name unique', true],
    ['sku unique', false],
    ['at least 4 records', true],
    ['at least 5 records', false],
  ])('%s: %s', async (check, passed) => {
    expect((await checkDrift(wrapper, pages(), { checks: [check] })).checks[0].passed).toBe(passed);
  });

  test.each([
    ['cost unique', /no field "cost". The fields are: name, price, sku/],
    ['price > 3', /write it like/],
    ['price between 1,000 and 2,000', /write it like/],
    ['price filled on 980% of pages', /0% to 100%/],
  ])('%s is refused', (check, message) =>
    expect(checkDrift(wrapper, [], { checks: [check] })).rejects.toThrow(message),
  );
});

test('shapes and amounts', () => {
  expect(['$1,299.00', '$5', '3 May 2020', 'The 39 Steps, a novel of pursuit'].map(shapeOf)).toEqual([
    '$0',
    '$0',
    '0 a 0',
    'a',
  ]);
  expect(['$1,299.50', '1.299,50 €', '1,200円', '4711'].map(amountOf)).toEqual([1299.5, 1299.5, 1200, undefined]);
});
