/** Eight made-up sites, each laid out to need a different wrapper class. */
import { madeUp, type MadeUp } from '../../evaluation/made-up.ts';
import { mark, NEXT_RECORD } from '../../evaluation/marked-page.ts';

export interface DemoSite {
  host: string;
  title: string;
  fields: string[];
  /** The fields that head several records. */
  inherited?: string[];
  body: (any: MadeUp) => string;
}

const several = (any: MadeUp, least: number, most: number, make: () => string) =>
  Array.from({ length: any.between(least, most) }, make);

const records = (any: MadeUp, make: () => string, between = () => '') =>
  several(any, 3, 7, make).reduce((all, record) => `${all}${between()}${NEXT_RECORD}${record}`);

const offer = (name: string, price: string) => `<b>${name}</b> <i>${price}</i><br>\n`;
const realOffer = (any: MadeUp) => offer(mark('name', any.product()), mark('price', any.price()));
const advert = (any: MadeUp) => offer(any.product(), any.price());

/** Adverts and offers both start a line, so only what brackets them tells them apart. */
const bulleted = (any: MadeUp) => `<li>${any.pick(['New', 'Used', 'Boxed', 'Spare'])}\n${realOffer(any)}</li>\n`;
const sponsored = (any: MadeUp) => any.pick(['', `<p>Sponsored\n${advert(any)}</p>\n`]);

const townBlock = (any: MadeUp) =>
  `<h3>${mark('town', any.town())}</h3>\n${several(any, 1, 3, () => `<p><b>${mark('name', any.person())}</b></p>\n`).join(NEXT_RECORD)}`;

/** `arrangements` gives the ways in which a record may show its name and its price. */
function unevenList(any: MadeUp, arrangements: (name: string, price: string) => string[]): string {
  const item = () => {
    const name = `<b class="name">${mark('name', any.product())}</b>`;
    return `<li>${any.pick(arrangements(name, `<i class="price">${mark('price', any.price())}</i>`))}</li>\n`;
  };
  return `<ul>\n${records(any, item)}</ul>`;
}

const OFFER = ['name', 'price'];
const DIRECTORY = { fields: ['town', 'name'], inherited: ['town'] };

export const SITES: DemoSite[] = [
  { host: 'plain-list.example', title: 'Plain List', fields: OFFER, body: (any) => records(any, () => realOffer(any)) },
  {
    host: 'head-and-tail.example',
    title: 'Head and Tail',
    fields: OFFER,
    body: (any) => {
      const line = () => advert(any) + advert(any);
      return `<h2>Recently sold</h2>\n${line()}<h2>In stock</h2>\n${records(any, () => realOffer(any))}<h2>Coming soon</h2>\n${line()}`;
    },
  },
  {
    host: 'adverts-between.example',
    title: 'Adverts Between',
    fields: OFFER,
    body: (any) =>
      `<ul>\n${records(
        any,
        () => bulleted(any),
        () => sponsored(any),
      )}</ul>`,
  },
  {
    host: 'adverts-everywhere.example',
    title: 'Adverts Everywhere',
    fields: OFFER,
    body: (any) => {
      const list = (items: string) => `<ul>\n${items}</ul>\n`;
      const others = () =>
        list(several(any, 2, 3, () => `<li>${any.pick(['New', 'Used'])}\n${advert(any)}</li>\n`).join(''));
      const stock = list(
        records(
          any,
          () => bulleted(any),
          () => sponsored(any),
        ),
      );
      return `<h2>Recently sold</h2>\n${others()}<h2>In stock</h2>\n${stock}<h2>Coming soon</h2>\n${others()}`;
    },
  },
  { host: 'town-guide.example', title: 'Town Guide', ...DIRECTORY, body: (any) => records(any, () => townBlock(any)) },
  {
    host: 'staff-and-footer.example',
    title: 'Staff and Footer',
    ...DIRECTORY,
    body: (any) => `${records(any, () => townBlock(any))}<hr>\n<h3>Editors</h3>\n<p><b>${any.person()}</b></p>\n`,
  },
  {
    host: 'missing-prices.example',
    title: 'Missing Prices',
    fields: OFFER,
    body: (any) => unevenList(any, (name, price) => [name, `${name} ${price}`, `${name} ${price}`]),
  },
  {
    host: 'any-order.example',
    title: 'Any Order',
    fields: OFFER,
    body: (any) => unevenList(any, (name, price) => [`${name} ${price}`, `${price} ${name}`]),
  },
];

const PAGES_A_SITE = 12;

/** Each page's source with its values marked. */
export function markedPages({ host, title, body }: DemoSite): { name: string; source: string }[] {
  const any = madeUp(SITES.findIndex((site) => site.host === host));
  const slug = host.split('.')[0];
  const link = () =>
    `<a class="${slug}-link" href="/${slug}/${any.between(100, 999)}">${any.town()} branch of ${title}</a>`;
  const menu = several(any, 8, 8, link).join(' | ');
  return Array.from({ length: PAGES_A_SITE }, (_, index) => {
    const name = `${host}/page-${String(index + 1).padStart(2, '0')}.html`;
    const source = `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><title>Page ${index + 1} | ${title}</title>
<link rel="canonical" href="https://${name}">
<style>body { max-width: 34rem; margin: 2rem auto; font: 16px/1.6 Georgia, serif } nav { font-size: 12px }</style>
</head><body>
<h1 class="${slug}">${title}</h1>
<nav id="${slug}-menu">${menu}</nav>
${body(any)}
<footer class="${slug}">${title} is a made-up site.</footer>
</body></html>
`;
    return { name, source };
  });
}
