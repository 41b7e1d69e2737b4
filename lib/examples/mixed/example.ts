import { sample, shuffled } from '../../support/random.ts';
import type { ExampleCorpus } from '../example.ts';
import { articlePage } from '../news/pages.ts';
import { stories } from '../news/stories.ts';
import { products } from '../shop/catalogue.ts';
import { productPage } from '../shop/pages.ts';
import { recipePages } from './recipes.ts';
import { STRAY_PAGES } from './strays.ts';

/** Two sites of one size share a peak, and must still come apart. */
const PAGES_OF_EACH = 30;

const example: ExampleCorpus = {
  title: 'A mixed pile',
  description: 'Three sites shuffled among stray pages, with a duplicate, an empty script shell and a consent wall.',
  files() {
    const news = stories();
    const articles = sample(news, PAGES_OF_EACH).map((story) => articlePage(story, news));
    const sites = [...sample(products(), PAGES_OF_EACH).map(productPage), ...articles].map(({ content }) => content);
    const recipes = recipePages();
    const savedTwice = recipes[0];
    return shuffled([...sites, ...recipes, savedTwice, ...STRAY_PAGES]).map((content, index) => ({
      name: `saved-${index + 1}.html`,
      content,
    }));
  },
};

export default example;
