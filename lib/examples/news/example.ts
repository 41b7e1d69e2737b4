import type { ExampleCorpus } from '../example.ts';
import { articlePage, searchPages } from './pages.ts';
import { stories } from './stories.ts';

const example: ExampleCorpus = {
  title: 'A local newspaper',
  description: '40 articles among menus, teasers and related links, and 11 pages of search results.',
  files() {
    const all = stories();
    return [...all.map((story) => articlePage(story, all)), ...searchPages(all)];
  },
};

export default example;
