import { Page } from '../../lib/page/page.ts';
import { draftRecords, fitDraft } from '../../lib/records/index.ts';
import { plainRecords } from '../../lib/wrappers/field-values.ts';

export const NAMES = [
  'Alder Stool',
  'Birch Bench',
  'Cedar Chest',
  'Damson Desk',
  'Elm Easel',
  'Fir Frame',
  'Gorse Gate',
  'Hazel Hutch',
];
export const TOWNS = ['Ayr', 'Bath', 'Crewe', 'Derby', 'Ely', 'Frome', 'Goole', 'Hove'];

export const each = <T>(items: T[], render: (item: T, index: number) => string) => items.map(render).join('\n');

const MENU = each(
  ['Home', 'About the workshop', 'Delivery', 'Contact us'],
  (text, index) => `<li><a href="/m${index}">${text}</a></li>`,
);

export const framed = (body: string, head = '') =>
  `<html lang="en"><head>${head}</head><body><ul>${MENU}</ul><main>${body}</main><p>Made in a shed.</p></body></html>`;

/** The records of each page, as the command prints them. */
export function draft(...texts: (string | Page)[]): any[][] {
  const pages = texts.map((text, index) =>
    typeof text === 'string' ? Page.from(text, { name: `${index}.html` }) : text,
  );
  return [...draftRecords(fitDraft(pages), pages)].map(({ records }) =>
    plainRecords(Object.keys(records[0] ?? {}), records),
  );
}

/** Each column's values, top to bottom. */
export const columnsOf = (records: any[]) =>
  Object.keys(records[0]).map((name) => records.map((record) => record[name]));

const slugOf = (item: number) => `item-${item}.html`;
export const nameOf = (item: number) => `${NAMES[item % 8]} from ${TOWNS[Math.floor(item / 8) % 8]}`;

export function itemPage(item: number): string {
  const weight = item % 3 ? `<tr><th>Weight:</th><td>${item + 2} kg</td></tr>` : '';
  return framed(
    `<h1>${nameOf(item)}</h1><div class="price">£${100 + item * 7}.50</div>
    <table class="facts"><tr><th>Code:</th><td>00${item + 10}</td></tr>${weight}<tr><th>Made in:</th><td>${TOWNS[item % 7]}</td></tr>
    <tr><th>Finished:</th><td>0${(item % 9) + 1}/0${(item % 7) + 1}/2021</td></tr></table>`,
    `<title>${nameOf(item)} | Shed</title>`,
  );
}

export function listPage(items: number[]): string {
  const card = (item: number) =>
    `<div class="card"><h3><a href="../items/${slugOf(item)}">${nameOf(item)}</a></h3><span class="price">£${100 + item * 7}.50</span></div>`;
  const tags = each(items.slice(0, 3), (item) => `<li><a href="/tag/${item}">oak${item}</a></li>`);
  return framed(`<section>${each(items, card)}</section><ol>${tags}</ol>`);
}

/** Three list pages of six items each, and the items' pages. */
export function shop(first = 0): Record<string, string> {
  const items = Array.from({ length: 18 }, (_, index) => first + index);
  const lists = [0, 1, 2].map((page) => [`lists/${page}.html`, listPage(items.slice(6 * page, 6 * page + 6))]);
  return Object.fromEntries([...lists, ...items.map((item) => [`items/${slugOf(item)}`, itemPage(item)])]);
}
