import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { hubScores } from '../../lib/crawl/strategies/distiller.ts';
import { Frontier } from '../../lib/crawl/strategies/frontier.ts';
import { gardenPages } from '../../lib/examples/crawl/example.ts';
import { Page, replayCrawls, teachTopic } from '../../lib/index.ts';

const [taught, crawled] = gardenPages();
const pagesOf = (files) => files.map(({ name, content }) => Page.from(content, { name }));
const teaching = {
  examples: pagesOf(taught),
  topics: taught.flatMap(({ name, topic }) => (topic ? { page: name, topic } : [])),
};
const namesUnder = (node) => crawled.filter(({ topic }) => topic?.startsWith(node)).map(({ name }) => name);

async function orders(topic) {
  const replays = await replayCrawls(pagesOf(crawled), { topic, starts: [crawled[0].name] });
  return Object.fromEntries(replays.map(({ strategy, pages }) => [strategy, pages]));
}
const fetchesForAll = (pages, names) => pages.findLastIndex(({ page }) => names.includes(page)) + 1;

describe('strategies, taught on one site and replayed on another', () => {
  it('reach every page once, but for hard focus, and the default needs under half the fetches', async () => {
    const { hard, ...others } = await orders(teachTopic({ ...teaching, wanted: ['learning/course'] }));
    const all = crawled.map(({ name }) => name).toSorted();
    for (const pages of Object.values(others)) expect(pages.map(({ page }) => page).toSorted()).toEqual(all);
    expect(hard.length).toBeLessThan(all.length / 2);
    const cost = (strategy) => fetchesForAll(others[strategy], namesUnder('learning/course'));
    expect(cost('learning')).toBeLessThan(cost('breadth-first') / 2);
    expect(cost('context-graph')).toBeLessThan(cost('breadth-first'));
  });

  it('want all that lies under a good node', async () => {
    const { soft } = await orders(teachTopic({ ...teaching, wanted: ['Learning'] }));
    expect(soft.filter(({ wanted }) => wanted).map(({ page }) => page)).toEqual(
      expect.arrayContaining(namesUnder('learning')),
    );
    expect(soft.filter(({ wanted, page }) => wanted && namesUnder('garden').includes(page))).toEqual([]);
  });

  it('steer by keywords alone', async () => {
    const found = await orders(teachTopic({ keywords: ['course'] }));
    expect(fetchesForAll(found.learning, namesUnder('learning/course'))).toBeLessThan(crawled.length / 2);
  });

  it('name a topic that no example has', () => {
    expect(() => teachTopic({ ...teaching, wanted: ['shop'] })).toThrow('no example page is under "shop"');
  });
});

describe('the distiller', () => {
  it('ranks first the page that links to most relevant ones', () => {
    const node = (relevance, ...links) => ({ relevance, links });
    const scores = hubScores(
      new Map(
        Object.entries({
          list: node(0.3, 'a', 'b'),
          menu: node(0.3, 'a', 'x', 'y'),
          a: node(0.9),
          b: node(0.9),
          x: node(0.1),
          y: node(0.1),
        }),
      ),
    );
    expect(
      [...scores]
        .filter(([, score]) => score)
        .sort((a, b) => b[1] - a[1])
        .map(([url]) => url),
    ).toEqual(['list', 'menu']);
  });
});

describe('the frontier', () => {
  it('gives what a sorted list would, as priorities change', () => {
    fc.assert(
      fc.property(
        fc.array(fc.option(fc.tuple(fc.nat(9).map(String), fc.nat(4)), { freq: 3 }), { maxLength: 60, size: 'max' }),
        (moves) => {
          const [frontier, plain] = [new Frontier(), new Map()];
          for (const move of moves) {
            if (move) {
              frontier.set(...move);
              plain.set(...move);
              continue;
            }
            const best = [...plain].sort((a, b) => b[1] - a[1])[0]?.[0];
            expect(frontier.take()).toBe(best);
            plain.delete(best);
          }
        },
      ),
    );
  });
});
