/** A small shop in the layouts that it goes through. */
import { Page } from '../../../lib/page/page.ts';

const FIRST = ['Oak', 'Copper', 'Linen', 'Slate', 'Willow', 'Amber', 'Cedar'];
const SECOND = ['kettle', 'stool', 'lantern', 'basket', 'ladle', 'mirror', 'bench', 'vase', 'clock', 'tray', 'rack'];

export interface Product {
  name: string;
  price: string;
  sku: string;
}

export const priceOf = (id: number, rise = 0) => `$${12 + ((id * 37) % 80) + rise}.${10 + id}`;

export function product(id: number, rise = 0): Product {
  const name = `${FIRST[id % FIRST.length]} ${SECOND[id % SECOND.length]}`;
  return { name, price: priceOf(id, rise), sku: `HW-${4100 + id * 7}` };
}

const frame = (prefix: string, body: string) => `<!doctype html><title>Hearth and Wood</title>
<div class="${prefix}top"><a class="${prefix}logo" href="/">Hearth and Wood</a><ul class="${prefix}menu"><li>Kitchen<li>Garden<li>Contact us</ul></div>
<div class="${prefix}main">${body}</div><div class="${prefix}foot"><p class="${prefix}small">All goods are made to last</p></div>`;

export type Layout = (item: Product) => string;

export const original: Layout = ({ name, price, sku }) =>
  frame(
    '',
    `<h1 class="name">${name}</h1>${price && `<p class="cost"><b>Price:</b> <span class="price">${price}</span></p>`}
<p class="code"><b>SKU:</b> <span class="sku">${sku}</span></p><p class="post"><b>Delivery:</b> <i>$4.50</i></p>`,
  );

export const redesigned: Layout = ({ name, price, sku }) =>
  frame(
    'x-',
    `<section class="card"><h1 class="headline"><em>${name}</em></h1><dl class="facts"><dt>Delivery</dt><dd>$4.50</dd>
<dt>SKU</dt><dd>${sku}</dd>${price && `<dt>Price</dt><dd><strong class="amount">${price}</strong></dd>`}</dl></section>`,
  );

/** Where the price stood, last month's price now stands. */
export const onSale =
  (oldPrice: (item: Product) => string): Layout =>
  (item) =>
    original({ ...item, price: oldPrice(item) })
      .replace('Price:', 'Was:')
      .replace(
        '<p class="post">',
        () => `<div class="deal"><u>Price:</u> <em>${item.price}</em></div><p class="post">`,
      );

export const range = (from: number, to: number) => Array.from({ length: to - from }, (_, index) => from + index);

export function filesOf(ids: number[], layout: Layout, make: (id: number) => Product = product) {
  return Object.fromEntries(ids.map((id) => [`${String(id).padStart(2, '0')}.html`, layout(make(id))]));
}

export function pagesOf(files: Record<string, string>): Page[] {
  return Object.entries(files).map(([name, html]) => Page.from(html, { name }));
}

export const LABELS = range(0, 3).map((id) => ({ page: `0${id}.html`, records: [{ ...product(id) }] }));

export const oldList = (items: Product[]) =>
  frame(
    '',
    `<table class="goods"><tr><th>Name<th>Price<th>SKU${items.map(({ name, price, sku }) => `<tr class="row"><td class="n">${name}<td class="p">${price}<td class="s">${sku}`).join('')}</table>`,
  );

export const newList = (items: Product[]) =>
  frame(
    'x-',
    `<ol class="grid">${items.map(({ name, price, sku }) => `<li class="tile"><small>${sku}</small><h3>${name}</h3>${price && `<b>${price}</b>`}</li>`).join('')}</ol>`,
  );
