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
  colour: string;
  motto: string;
  smallPrint: string;
  list(offers: Offer[]): string;
}

/** Each search, with the usual price in dollars of what it finds. The last finds nothing. */
export const SEARCHES = { kettle: 45, toaster: 60, blender: 110, grinder: 80, scale: 25, juicer: 140, theremin: 0 };

const MAKERS = ['Alder', 'Brisk', 'Corvane', 'Dunlin', 'Ember', 'Fenwick', 'Halden', 'Orrery'];
const MODELS = ['Classic', 'Compact', 'Pro', 'Studio', 'Duo', 'Steel'];

const linkTo = ({ product }: Offer) => `<a href="/item/${slugOf(product)}">${product}</a>`;

export const SHOPS: Shop[] = [
  {
    host: 'copperpot.example',
    name: 'The Copper Pot',
    colour: '#a4531c',
    motto: 'Kitchen goods for people who cook every day',
    smallPrint: 'Family run from the old tannery. Gift cards from $10.00.',
    list: (offers) => `<table cellpadding="6"><tr><th>Article</th><th>Availability</th><th>Our price</th></tr>
${each(offers, (offer) => `<tr><td>${linkTo(offer)}</td><td>${offer.stock}</td><td align="right">${offer.price}</td></tr>`)}
</table>`,
  },
  {
    host: 'homeware-direct.example',
    name: 'Homeware Direct',
    colour: '#1c5fa4',
    motto: 'Free delivery on orders over $75.00',
    smallPrint: 'Returns are accepted for thirty days in the original box.',
    list: (offers) =>
      each(
        offers,
        (offer) => `<div class="card" style="border-top:1px solid #ddd">
<h3>${linkTo(offer)}</h3>
<p class="cost">${offer.formerPrice ? `<del>${offer.formerPrice}</del> ` : ''}<strong>${offer.price}</strong></p>
<p class="stock">${offer.stock}</p>
</div>`,
      ),
  },
  {
    host: 'bargainbarn.example',
    name: 'Bargain Barn',
    colour: '#a41c3c',
    motto: 'Piled high and priced low, while stocks last',
    smallPrint: 'No rain checks. Limit of five to a household.',
    list: (offers) =>
      `<ol>\n${each(offers, (offer) => `<li>${linkTo(offer)} ${offer.formerPrice ? `was ${offer.formerPrice}, now` : 'only'} ${offer.price}`)}\n</ol>`,
  },
  {
    host: 'larder-and-co.example',
    name: 'Larder & Co',
    colour: '#2f7040',
    motto: 'Well-made things, chosen slowly',
    smallPrint: 'Every parcel is packed in paper and leaves our workshop by noon.',
    list: (offers) =>
      `<dl>\n${each(offers, (offer) => `<dt>${linkTo(offer)}</dt>\n<dd><small>Postage ${offer.postage}</small> <b>${offer.price}</b> <i>${offer.stock}</i></dd>`)}\n</dl>`,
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
<style>body{font:15px/1.5 sans-serif;margin:2em} h1,a{color:${shop.colour}}</style></head>
<body><h1>${name}</h1>
<p>${shop.motto}</p>
<h2>Results for “${search}”</h2>
${offers.length ? shop.list(offers) : '<p>Nothing was found.</p>'}
<hr><address>${shop.smallPrint}</address>
</body></html>
`;
}
