import type { ExampleCorpus } from '../example.ts';
import { resultPage, SEARCHES, SHOPS } from './shops.ts';

const GUIDE = `Four shops were asked for the same goods, and each lists them in its own way. One search found nothing, so four pages have no rows. Nothing here is labelled.

ShopBot finds each shop's head, tail and line format from the pages alone, and picks the price to pay from among former prices and postage. The table at the foot of the next cell holds every shop's offers: search it for a product, such as **kettle**, and sort by **price** to see who is cheapest.`;

const searches = Object.keys(SEARCHES) as (keyof typeof SEARCHES)[];

const example: ExampleCorpus = {
  title: 'Price comparison',
  description: 'Four shops’ search results in one table of products and prices, with no labels.',
  files: () =>
    SHOPS.flatMap((shop) =>
      searches.map((search) => ({ name: `${shop.host}/${search}.html`, content: resultPage(shop, search) })),
    ),
  cells: () => [
    { id: 'guide', step: 'note', params: { text: GUIDE } },
    { id: 'label', step: 'label', inputs: ['corpus'], params: { method: 'shopbot' }, title: 'Prices' },
  ],
};

export default example;
