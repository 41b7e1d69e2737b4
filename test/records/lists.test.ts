import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Page } from '../../lib/page/page.ts';
import { valueAt } from '../../lib/page/values.ts';
import { findLists } from '../../lib/records/index.ts';
import { columnsOf, draft, each, framed, NAMES, TOWNS } from './pages.ts';

type Item = { name: string; town: string | null; index: number };
const link = ({ name, index }: Item) => `<a href="/item/${index}">${name}</a>`;
const maybe = (text: string | null, before: string, after: string) => (text ? before + text + after : '');

const FORMS: Record<string, (items: Item[]) => string> = {
  'table rows': (items) =>
    `<table>${each(items, (item) => `<tr><td>${link(item)}<td>${item.town ?? ''}<td>${item.index + 30}`)}</table>`,
  'list items': (items) =>
    `<ol>${each(items, (item) => `<li>${link(item)} ${maybe(item.town, '<i>', '</i>')} <b>${item.index + 30}</b>`)}</ol>`,
  cards: (items) =>
    each(
      items,
      (item) =>
        `<div class="card"><h3>${link(item)}</h3>${maybe(item.town, '<div class="town">', '</div>')}<div class="age">${item.index + 30}</div></div>`,
    ),
  'cards that are links': (items) =>
    each(
      items,
      (item) =>
        `<a class="card" href="/item/${item.index}"><h3>${item.name}</h3>${maybe(item.town, '<div class="town">', '</div>')}<div class="age">${item.index + 30}</div></a>`,
    ),
  'a grid of cards': (items) =>
    `<table>${each(items, (item, index) => `${index % 3 ? '' : '<tr>'}<td>${link(item)}<br>${maybe(item.town, '<i>', '</i><br>')}<b>${item.index + 30}</b>`)}</table>`,
  'terms and definitions': (items) =>
    `<dl>${each(items, (item) => `<dt>${link(item)}${maybe(item.town, '<dd><i>', '</i>')}<dd>${item.index + 30}`)}</dl>`,
  'several rows a record': (items) =>
    `<table>${each(items, (item) => `<tr><td>${link(item)}${maybe(item.town, '<tr><td><i>', '</i>')}<tr><td>${item.index + 30}`)}</table>`,
  'text between rules': (items) =>
    each(items, (item) => `<hr><b>${item.name}</b><br>${maybe(item.town, 'Town: ', '<br>')}Age: ${item.index + 30}`),
  'text between blank lines': (items) =>
    each(items, (item) => `${link(item)}<br>${maybe(item.town, '<i>', '</i><br>')}${item.index + 30}<br><br>`),
  'headings and paragraphs': (items) =>
    each(
      items,
      (item) => `<h2>${link(item)}</h2>${maybe(item.town, '<p class="town">', '</p>')}<p>${item.index + 30}</p>`,
    ),
};

const itemsOf = (absent: number[]) =>
  NAMES.map((name, index) => ({ name, index, town: absent.includes(index) ? null : TOWNS[index] }));

describe.each(Object.entries(FORMS))('a single page of %s', (_, render) => {
  it('gives a row a record, and a missing field shifts nothing', () => {
    fc.assert(
      fc.property(fc.uniqueArray(fc.nat(7), { maxLength: 3 }), (absent) => {
        const items = itemsOf(absent);
        const columns = columnsOf(draft(framed(render(items)))[0]);
        expect(columns).toContainEqual(NAMES);
        expect(columns).toContainEqual(items.map(({ town }) => town));
        expect(columns).toContainEqual(items.map(({ index }) => String(index + 30)));
      }),
      { numRuns: 25 },
    );
  });
});

describe('columns of a list', () => {
  const list = (item: (name: string, index: number) => string, head = '') =>
    draft(framed(`<ul class="results">${each(NAMES, (name, index) => `<li>${item(name, index)}</li>`)}</ul>`, head))[0];

  it.each(['th', 'td'])('are named by a header row of %s cells, which is no record', (tag) => {
    const rows = each(NAMES, (name, index) => `<tr><td>${name}<td>${TOWNS[index]}<td>${index + 3}`);
    const [records] = draft(framed(`<table><tr><${tag}>Piece<${tag}>Maker's town<${tag}>Stock${rows}</table>`));
    expect(records).toHaveLength(8);
    expect(records[1]).toMatchObject({ Piece: 'Birch Bench', "Maker's town": 'Bath', Stock: '4' });
  });

  it('may be called __proto__ or constructor', () => {
    const [records] = draft(
      `<table><tr><th>__proto__<th>constructor${each(NAMES, (name, index) => `<tr><td>${name}<td>${index}`)}</table>`,
    );
    expect(Object.entries(records[0]).slice(0, 2)).toEqual([
      ['__proto__', 'Alder Stool'],
      ['constructor', '0'],
    ]);
  });

  it('keep every column of a wide table', () => {
    const row = (tag: string, text: (column: number) => string) =>
      `<tr>${each([...Array(40).keys()], (column) => `<${tag}>${text(column)}`)}`;
    const [{ columns }] = findLists(
      Page.from(
        `<table>${row('th', (column) => `c${column}`)}${each(NAMES, (_, index) => row('td', (column) => `${column * 10 + index}`))}</table>`,
      ),
    );
    expect(columns.filter(({ hidden }) => !hidden).map(({ name }) => name)).toEqual(
      [...Array(40).keys()].map((column) => `c${column}`),
    );
  });

  it('hold a nested list in one cell', () => {
    const records = list(
      (name, index) =>
        `<h3>${name}</h3><ul class="tags">${each(TOWNS.slice(index % 4, 4), (town) => `<li>${town}</li>`)}</ul>`,
    );
    expect(records).toHaveLength(8);
    expect(Object.values(records[1])).toContainEqual(['Bath', 'Crewe', 'Derby']);
    expect(Object.values(records[3])).toContain('Derby');
  });

  it('lose their fixed words, and split at them', () => {
    const records = list(
      (name, index) => `<a href="/${index}">${name}</a><br>Sold by ${TOWNS[index]} - ${index + 2},500 views`,
    );
    expect(records[0]).toMatchObject({ title: 'Alder Stool', 'Sold by': 'Ayr', views: '2,500' });
  });

  it('keep a highlighted word in its sentence', () => {
    const sentence = (index: number) =>
      index % 2 ? `<b>Oak</b> from ${TOWNS[index]}` : `${TOWNS[index]} has the best <b>oak</b> around`;
    const columns = columnsOf(list((name, index) => `<a href="/${index}">${name}</a><br>${sentence(index)}`));
    expect(columns).toContainEqual(NAMES.map((_, index) => sentence(index).replace(/<\/?b>/g, '')));
  });

  it('take links, images and ratings, with addresses resolved', () => {
    const card = (name: string, index: number) =>
      `<img src="../img/${index}.jpg"><a href="p/${index}">${name}</a><span class="rating" aria-label="${index % 5} out of 5"></span>`;
    const [record] = list(card, '<base href="https://shed.example/shop/">');
    expect(record).toMatchObject({
      'title link': 'https://shed.example/shop/p/0',
      image: 'https://shed.example/img/0.jpg',
    });
    expect(Object.entries(record).find(([name]) => name.startsWith('rating'))[1]).toMatch(/^0/);
  });

  it('include the heading that a record comes under', () => {
    const section = (title: string, names: string[]) =>
      `<h2>${title}</h2><ul class="s">${each(names, (name) => `<li><a href="/${name}">${name}</a> <i>${name.length}</i>`)}</ul>`;
    const [records] = draft(framed(section('Seats', NAMES.slice(0, 3)) + section('Storage', NAMES.slice(3))));
    expect(records.map(({ section }) => section)).toEqual([...Array(3).fill('Seats'), ...Array(5).fill('Storage')]);
  });

  it('come from the elements and attributes of XML', () => {
    const xml = `<shed>${each(NAMES, (name, index) => `<piece key="k${index}"><name>${name}</name>${index % 2 ? '' : `<town>${TOWNS[index]}</town>`}<year>199${index}</year></piece>`)}</shed>`;
    const [records] = draft(Page.from(xml, { kind: 'xml' }));
    expect(records).toHaveLength(8);
    expect(records[1]).toMatchObject({ key: 'k1', name: 'Birch Bench', town: null, year: '1991' });
  });
});

describe('several list pages', () => {
  it('tell a long menu from a short list, and read a page with one record or none', () => {
    const menu = `<div>${each([...Array(40).keys()], (index) => `<p><a href="/d${index}">Department of woodwork number ${index}</a></p>`)}</div>`;
    const page = (names: string[]) =>
      framed(
        `${menu}<ol>${each(names, (name) => `<li><a href="/${name}">${name}</a> <i>${name.toUpperCase()}</i>`)}</ol>`,
      );
    const lists = [NAMES.slice(0, 3), NAMES.slice(3, 7), NAMES.slice(7), []];
    expect(draft(...lists.map(page)).map((records) => records.map(({ title }) => title))).toEqual(lists);
  });

  it('keep a record that is on every page', () => {
    const page = (names: string[]) =>
      framed(`<ol>${each(['Oak Table', ...names], (name) => `<li>${name} <i>${name.length}${name[0]}</i>`)}</ol>`);
    expect(
      draft(page(NAMES.slice(0, 3)), page(NAMES.slice(3, 6)), page(NAMES.slice(6))).map(({ length }) => length),
    ).toEqual([4, 4, 3]);
  });
});

describe('findLists', () => {
  it('gives the main list first and the menu after it', () => {
    const lists = findLists(Page.from(framed(FORMS['table rows'](itemsOf([])))));
    expect(lists.map(({ rows, isTable }) => [rows.length, isTable]).slice(0, 2)).toEqual([
      [8, true],
      [4, false],
    ]);
  });

  it('places every value of any markup at its text', () => {
    const tokens = [
      '<ul>',
      '<li>',
      '</ul>',
      '<table><tr><td>',
      '<tr><td>',
      '<td>',
      '</table>',
      '<p>',
      '<br>',
      '<hr>',
      '<b>',
      '</b>',
      '<pre>',
      '\n',
      'Size: ',
      ' - ',
      'ash ',
      'elm',
      '&amp;',
      '12',
      '<dt>',
      '<dd>',
    ];
    fc.assert(
      fc.property(
        fc.array(fc.constantFrom(...tokens), { minLength: 3, maxLength: 12 }),
        fc.integer({ min: 2, max: 5 }),
        (record, count) => {
          const page = Page.from(
            each(TOWNS.slice(0, count), (town) => `<div>${record.join('').replace('elm', town)}</div>`),
          );
          draft(page);
          for (const value of findLists(page).flatMap(({ rows }) => rows.flat(2))) {
            expect(valueAt(page, value).text.replace(/\s/g, '')).toContain(value.text.replace(/\s/g, '').slice(0, 2));
          }
        },
      ),
      { numRuns: 300 },
    );
  });
});
