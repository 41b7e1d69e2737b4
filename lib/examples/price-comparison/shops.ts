/** Four made-up shops that sell the same goods, each with its own way of listing them. */
import { Dice } from '../dice.ts';
import { each, slugOf } from '../markup.ts';

export interface Offer {
  product: string;
  price: string;
  /** Set while the product is reduced. */
  formerPrice?: string;
  postage: string;
  stock: string;
}

export interface Shop {
  host: string;
  name: string;
  style: string;
  /** The markup above and below the list. */
  head(search: string): string;
  tail: string;
  nothingFound: string;
  list(offers: Offer[]): string;
}

/** Each search, with the usual price in dollars of what it finds. The last finds nothing. */
export const SEARCHES = { kettle: 45, toaster: 60, blender: 110, grinder: 80, scale: 25, juicer: 140, theremin: 0 };

const MAKERS = ['Alder', 'Brisk', 'Corvane', 'Dunlin', 'Ember', 'Fenwick', 'Halden', 'Orrery'];
const MODELS = ['Classic', 'Compact', 'Pro', 'Studio', 'Duo', 'Steel'];

const linkTo = (folder: string, { product }: Offer) => `<a href="${folder}${slugOf(product)}">${product}</a>`;

export const SHOPS: Shop[] = [
  {
    host: 'copperpot.example',
    name: 'The Copper Pot',
    style: 'body{font:16px/1.6 Georgia,serif;margin:2em;background:#fffaf3} h1,a{color:#a4531c} th{text-align:left}',
    head: (search) => `<center><h1>The Copper Pot</h1><i>Kitchen goods for people who cook every day</i><br>
<a href="/pans.htm">Pans</a> | <a href="/knives.htm">Knives</a> | <a href="/electrics.htm">Electrics</a> | <a href="/visit.htm">Visit us</a></center>
<h2>Our shelves, searched for ${search}</h2>`,
    tail: '<hr><address>Family run from the old tannery. Gift cards from $10.00. We sharpen knives on the first Saturday of the month.</address>',
    nothingFound: '<p>We do not carry that, sorry.</p>',
    list: (offers) => `<table cellpadding="6"><tr><th>Article</th><th>Availability</th><th>Our price</th></tr>
${each(offers, (offer) => `<tr><td>${linkTo('/goods/', offer)}</td><td>${offer.stock}</td><td align="right">${offer.price}</td></tr>`)}
</table>`,
  },
  {
    host: 'homeware-direct.example',
    name: 'Homeware Direct',
    style:
      '.top{background:#1c5fa4;color:white;padding:12px 24px} .top a{color:inherit;margin-right:14px} main,footer{padding:0 24px} *{font-family:system-ui}',
    head: (
      search,
    ) => `<header class="top"><strong class="brand">Homeware Direct</strong> <span class="promise">Free delivery on orders over $75.00</span>
<nav aria-label="Departments"><a href="/c/kitchen">Kitchen</a><a href="/c/laundry">Laundry</a><a href="/c/garden">Garden</a><a href="/account/basket">Basket</a></nav></header>
<main><h2 class="query">Results for “${search}”</h2>`,
    tail: '</main><footer class="legal"><p>Returns are accepted for thirty days in the original box.</p><a href="/help/tracking">Track an order</a></footer>',
    nothingFound: '<p class="empty">No results. Check the spelling.</p>',
    list: (offers) =>
      each(
        offers,
        (offer) => `<div class="card" style="border-top:1px solid #ddd">
<h3>${linkTo('/p/', offer)}</h3>
<p class="cost">${offer.formerPrice ? `<del>${offer.formerPrice}</del> ` : ''}<strong>${offer.price}</strong></p>
<p class="stock">${offer.stock}</p>
</div>`,
      ),
  },
  {
    host: 'bargainbarn.example',
    name: 'Bargain Barn',
    style:
      'html{background:#fff8c4;font-family:Verdana} big{color:#a41c3c;font-size:32px;font-weight:900} li{padding:4px}',
    head: (search) => `<big>BARGAIN BARN</big><br>Piled high and priced low, while stocks last!
<form action="/cgi-bin/find"><input name="what" size="24" value="${search}"> <input type="submit" value="Find deals"></form>
<h3>Today's deals</h3>`,
    tail: '<blockquote>No rain checks. Limit of five to a household.<br><a href="/cgi-bin/flyer">Get our weekly flyer by post</a></blockquote>',
    nothingFound: '<p>Sold out, or never had it!</p>',
    list: (offers) =>
      `<ol>\n${each(offers, (offer) => `<li>${linkTo('/cgi-bin/deal?item=', offer)} ${offer.formerPrice ? `was ${offer.formerPrice}, now` : 'only'} ${offer.price}`)}\n</ol>`,
  },
  {
    host: 'larder-and-co.example',
    name: 'Larder & Co',
    style:
      '#shop{max-width:34rem;margin:3rem auto;font:300 17px/1.7 Palatino,serif} #shop a{color:#2f7040} dd{margin:0 0 1rem}',
    head: (search) => `<section id="shop"><h1 id="masthead">Larder &amp; Co</h1>
<p id="creed">Well-made things, chosen slowly. <a href="/journal/">Read the journal</a> or <a href="/makers/">meet the makers</a>.</p>
<h4>You asked about: ${search}</h4>`,
    tail: '<aside id="colophon">Every parcel is packed in paper and leaves our workshop by noon. <a href="/letters/">Write to us</a></aside></section>',
    nothingFound: '<p>Nothing of that kind has earned a place here yet.</p>',
    list: (offers) =>
      `<dl>\n${each(offers, (offer) => `<dt>${linkTo('/collection/', offer)}</dt>\n<dd><small>Postage ${offer.postage}</small> <b>${offer.price}</b> <i>${offer.stock}</i></dd>`)}\n</dl>`,
  },
];

const dollars = (amount: number) => `$${amount.toFixed(2)}`;

/** What a shop finds: most of the products that every shop draws from, at prices of its own. */
export function offersOf(shop: Shop, search: keyof typeof SEARCHES): Offer[] {
  const usual = SEARCHES[search];
  if (!usual) return [];
  const market = new Dice(usual);
  const products = market.several(MAKERS, 7).map((maker) => ({
    product: `${maker} ${market.pick(MODELS)} ${search}`,
    worth: (usual * market.between(60, 170)) / 100,
  }));
  const dice = new Dice(usual * 100 + SHOPS.indexOf(shop));
  return dice.several(products, dice.between(4, 7)).map(({ product, worth }) => {
    const price = Math.round((worth * dice.between(88, 115)) / 100) - dice.pick([0.01, 0.05, 0.5]);
    return {
      product,
      price: dollars(price),
      formerPrice: dice.chance(0.3) ? dollars(Math.ceil(price * 1.25)) : undefined,
      postage: dollars(dice.between(3, 8) + 0.5),
      stock: dice.phrase('{In stock|In stock|Few left|Back next week}'),
    };
  });
}

export function resultPage(shop: Shop, search: keyof typeof SEARCHES): string {
  const offers = offersOf(shop, search);
  const name = shop.name.replace('&', '&amp;');
  return `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><title>${search} at ${name}</title>
<link rel="canonical" href="https://${shop.host}/search?q=${search}">
<style>${shop.style}</style></head><body>
${shop.head(search)}
${offers.length ? shop.list(offers) : shop.nothingFound}
${shop.tail}
</body></html>
`;
}
