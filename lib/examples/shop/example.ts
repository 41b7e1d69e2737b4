import type { ExampleCorpus } from '../example.ts';
import { CATEGORIES, products } from './catalogue.ts';
import { listPages, productPage } from './pages.ts';

const example: ExampleCorpus = {
  title: 'An outdoor shop',
  description: '120 product pages with prices, sales and specifications, and the 12 category pages that list them.',
  files() {
    const all = products();
    return [...all.map(productPage), ...CATEGORIES.flatMap((category) => listPages(category, all))];
  },
};

export default example;
