import { describe, expect, it } from 'vitest';
import { Page } from '../../lib/page/page.ts';
import { shuffled } from '../../lib/support/random.ts';
import { fitSites, siteOf } from '../../lib/templates/sites.ts';
import { articles, listings, namesIn, pagesOf, strays } from './made-up-sites.ts';

const partitionOf = (pages: Page[]) =>
  Object.fromEntries(fitSites(pages).sites.map((site) => [site.name, site.pages.toSorted()]));

describe('fitSites', () => {
  it('separates shuffled sites, names them by their titles and leaves strays loose', () => {
    const [alpha, beta] = [articles('alpha', 12), articles('beta', 12)];
    const pages = shuffled(pagesOf(alpha, beta, strays(20)));
    expect(partitionOf(pages)).toEqual({ alpha: namesIn(alpha), beta: namesIn(beta) });
    expect(siteOf(fitSites(pages), { id: 'stray-3.html' })).toBeNull();
  });

  it('keeps the layouts of one site together', () => {
    const site = { ...articles('alpha', 10), ...listings('alpha', 4) };
    expect(partitionOf(pagesOf(site))).toEqual({ alpha: namesIn(site) });
  });

  it('finds a site of three pages among thousands of others', () => {
    const small = articles('small', 3);
    expect(partitionOf(shuffled(pagesOf(articles('large', 2000), small, strays(300)))).small).toEqual(namesIn(small));
  });

  it('goes by a recorded host, without www., whatever the pages look like', () => {
    const urls = ['https://www.a.example/1', 'http://a.example/2', 'https://b.example/1', 'https://b.example/2'];
    const pages = urls.map((url) => Page.from(`<p>${url}`, { name: url, url }));
    expect(partitionOf(pages)).toEqual({ 'a.example': urls.slice(0, 2).sort(), 'b.example': urls.slice(2) });
  });

  it('names a site by its canonical links, and gives no name twice', () => {
    const canonical = '<link rel="canonical" href="https://www.gamma.example/x"></head>';
    const edited = (files: object, edit: (html: string) => string) =>
      Object.fromEntries(Object.entries(files).map(([name, html]) => [name, edit(html)]));
    const untitled = (html: string) => html.replace(/<title>.*<\/title>/, '<title>Home</title>');
    const gamma = edited(articles('gamma', 3), (html) => html.replace('</head>', canonical));
    expect(Object.keys(partitionOf(pagesOf(gamma)))).toEqual(['gamma.example']);
    const pages = pagesOf(edited(articles('alpha', 5), untitled), edited(listings('beta', 4), untitled));
    expect(Object.keys(partitionOf(pages))).toEqual(['Home', 'Home 2']);
  });

  it('takes copies of one page for no site', () => {
    const [html] = Object.values(articles('alpha', 1));
    expect(fitSites(pagesOf({ 'a.html': html, 'b.html': html, 'c.html': html })).sites).toEqual([]);
  });

  it('sees through line ends and UTF-16, and passes over a page that cannot be read', () => {
    const [first, second, ...rest] = pagesOf(articles('alpha', 6));
    const gone = () => {
      throw new Error('gone');
    };
    const pages = [
      new Page(first, () => Buffer.from(first.text.replaceAll('\n', '\r\n'))),
      new Page(second, () => Buffer.from(`\ufeff${second.text}`, 'utf16le')),
      ...rest,
      new Page({ ...first, id: 'gone' }, gone),
    ];
    expect(partitionOf(pages)).toEqual({ alpha: namesIn(articles('alpha', 6)) });
  });
});
