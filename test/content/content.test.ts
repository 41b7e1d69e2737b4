import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { contentOf, explainContent, learnContent, mainContent } from '../../lib/content/index.ts';
import { reviewSite } from '../../lib/content/review.ts';
import { wholeText } from '../../lib/content/whole-text.ts';
import { Page, textOf, valueAt } from '../../lib/page/index.ts';
import { sumBy } from '../../lib/support/collections.ts';
import { shuffled } from '../../lib/support/random.ts';
import { byline, framed, headline, pagesOf, paragraphs, sentence, story, storyText, STRANGER } from './sites.ts';

async function textsOf(pages: Page[], options = {}) {
  const model = learnContent(pages, options);
  return Promise.all(pages.map(async (page) => wholeText(await contentOf(model, page))));
}

const stories = (count: number) => Array.from({ length: count }, (_, n) => storyText(n));

describe('a site’s content', () => {
  test('is the title and body, without the bylines, trails and teasers that also vary', async () => {
    expect(await textsOf(pagesOf(8))).toEqual(stories(8));
  });

  test('does not depend on the pages’ order or names', () => {
    const pages = pagesOf(12);
    const renamed = shuffled(pages, 3).map((page, n) => Page.from(page.text, { name: `x${n}` }));
    expect(learnContent(renamed)).toEqual(learnContent(pages));
  });

  test('survives JSON, and reaches pages that were not in the sample', async () => {
    const model = JSON.parse(JSON.stringify(learnContent(pagesOf(100))));
    expect(model.template.pages).toBeLessThan(100);
    expect(wholeText(await contentOf(model, Page.from(story(20))))).toBe(storyText(20));
  });

  test('keeps a story that was saved many times', async () => {
    const texts = await textsOf(pagesOf(14, (n) => story(n < 6 ? n : 0)));
    expect(texts.at(-1)).toBe(storyText(0));
  });

  test('keeps a story that was reprinted under other dates', async () => {
    const reprint = (n: number) => story(0).replace('1 March', `${n} April`);
    expect((await textsOf(pagesOf(16, (n) => (n < 13 ? story(n) : reprint(n))))).at(-1)).toBe(storyText(0));
  });

  test('is found in each of a site’s layouts', async () => {
    const feature = (n: number) =>
      framed(headline(n), `<table><tr><td><h2>${headline(n)}</h2>${paragraphs(n).join('<br>')}</td></tr></table>`);
    expect(await textsOf(pagesOf(10, (n) => (n % 3 ? story(n) : feature(n))))).toEqual(stories(10));
  });

  test('leaves out a stock sentence among the paragraphs', async () => {
    const plea = '<p>If you liked this story, please tell your friends and neighbours all about our paper.</p>';
    const html = (n: number) =>
      story(n, {
        body:
          paragraphs(n)
            .map((text) => `<p>${text}</p>`)
            .join('') + plea,
      });
    expect(await textsOf(pagesOf(6, html))).toEqual(stories(6));
  });

  test('leaves out comments, even where they outweigh the article', async () => {
    const comments = (n: number) =>
      [1, 2, 3, 4, 5, 6].map((k) => `<div><p>${sentence(n * 10 + k + 3000, 40)}</p></div>`);
    const html = (n: number) => story(n, { after: `<div id="comments">${comments(n).join('')}</div>` });
    expect(await textsOf(pagesOf(6, html))).toEqual(stories(6));
  });

  test('is every post of a thread, without its author’s details or repeated subject', async () => {
    const posts = (n: number) =>
      Array.from({ length: 2 + (n % 4) }, (_, k) => (k === 2 ? `Thanks ${n}!` : sentence(n * 10 + k)));
    const post = (n: number) => (text: string, k: number) =>
      `<div class="comment"><h3>${k ? 'Re: ' : ''}${headline(n)}</h3><div class="x">member${n}${k}, 2020-01-0${k + 1} 10:1${n}</div><div class="y">${text}</div></div>`;
    const texts = await textsOf(pagesOf(8, (n) => framed(headline(n), posts(n).map(post(n)).join(''))));
    expect(texts).toEqual(texts.map((_, n) => [headline(n), ...posts(n)].join('\n')));
  });

  test('has the comments too where the page’s trail says that it is a forum', async () => {
    const reply = (n: number) => sentence(n + 4000);
    const html = (n: number) =>
      story(n, { after: `<div id="comments"><p>${reply(n)}</p></div>` }).replace('Home</a> <a', 'Forums</a> » <a');
    expect((await textsOf(pagesOf(6, html)))[3]).toBe(`${storyText(3)}\n${reply(3)}`);
  });

  test('has a list of short points between the title and the body', async () => {
    const points = (n: number) => [`${n} watts`, `${n} speeds`, `${n} litres`];
    const html = (n: number) => story(n).replace('</h1>', `</h1><ul class="f"><li>${points(n).join('<li>')}</ul>`);
    expect((await textsOf(pagesOf(6, html)))[3]).toBe([headline(3), ...points(3), ...paragraphs(3)].join('\n'));
  });

  test('has a product’s price, and its facts with their labels', async () => {
    const product = (n: number) =>
      framed(
        headline(n),
        `<div class="p"><h1>${headline(n)}</h1><p class="q">€${n + 10}.50</p><button>Add to basket</button>
<div class="r"><p>${paragraphs(n)[0]}</p></div><table><tr><th>Weight<td>${n + 1} kg<tr><th>Colour<td>Red</table></div>`,
      );
    const [first] = await textsOf(pagesOf(6, product));
    expect(first).toBe([headline(0), '€10.50', paragraphs(0)[0], 'Weight\t1 kg', 'Colour\tRed'].join('\n'));
  });

  test('is not dropped for a name that the site gives to everything', async () => {
    const html = (n: number) =>
      framed(
        headline(n),
        `<h1>${headline(n)}</h1>${paragraphs(n)
          .map((text, k) => `<div class="profile-${'abc'[k]}">${text}</div>`)
          .join('')}`,
      );
    expect(await textsOf(pagesOf(6, html))).toEqual(stories(6));
  });

  test('carries the spans of the title and the body', async () => {
    const pages = pagesOf(5);
    const { title, body } = await contentOf(learnContent(pages), pages[2]);
    expect(valueAt(pages[2], title).text).toBe(headline(2));
    expect(valueAt(pages[2], body).text).toBe(paragraphs(2).join(' '));
  });
});

describe('the fallback', () => {
  const bees = expect.stringMatching(/^Hive 1,.*\nHive 2,.*\nHive 3,.*\nHive 4,.*$/);

  test('reads a site of too few different pages, and says so', async () => {
    const pages = pagesOf(5, () => STRANGER);
    expect(await contentOf(learnContent(pages), pages[0])).toMatchObject({
      method: 'readability',
      fallback: 'too-few-pages',
      title: { text: 'Keeping bees' },
      body: { text: bees },
    });
  });

  test('reads a page of another layout', async () => {
    const content = await contentOf(learnContent(pagesOf(5)), Page.from(STRANGER));
    expect(content).toMatchObject({ fallback: 'other-layout', body: { text: bees } });
  });

  test('leaves plain text as it is, and an empty page empty', async () => {
    const model = learnContent([]);
    expect((await contentOf(model, Page.from('a\n\n  <b>', { kind: 'text' }))).body.text).toBe('a\n\n  <b>');
    expect(await contentOf(model, Page.from(''))).toMatchObject({ method: 'whole', body: { text: '' } });
  });

  test('takes the loose pages of a mixed corpus', async () => {
    const found = [];
    for await (const { method, text } of mainContent([Page.from(STRANGER), ...pagesOf(6)]))
      found.push({ method, text });
    expect(found[0].method).toBe('readability');
    expect(found.slice(1)).toEqual(stories(6).map((text) => ({ method: 'template', text })));
  });
});

describe('explanations and choices', () => {
  const pages = pagesOf(6);
  const model = learnContent(pages);

  test('each removal gives its evidence', async () => {
    const parts = await explainContent(model, pages[1]);
    const reasonOf = (text: string) => parts.find((part) => part.text.includes(text))?.reason;
    expect(reasonOf('recycled paper')).toBe('The same text on 6 of 6 pages');
    expect(reasonOf(byline(1))).toBe('A date or byline, in a slot on 6 of 6 pages');
  });

  test('a part’s selector keeps or drops its slot on every page', async () => {
    const parts = await explainContent(model, pages[1]);
    const selectorOf = (text: string) => parts.find((part) => part.text === text)!.selector;
    const texts = await textsOf(pages, { keep: [selectorOf(byline(1))], drop: [selectorOf(paragraphs(1)[0])] });
    expect(texts).toEqual(pages.map((_, n) => `${headline(n)}\n${byline(n)}`));
  });

  test('a bad selector is refused by name', () => {
    expect(() => learnContent(pages, { drop: ['p[['] })).toThrow('"p[[" is not a CSS selector');
  });

  test('the review lists what is kept on many pages', async () => {
    const { mostRepeated, longestRemoved } = await reviewSite(learnContent(pages, { keep: ['#bottom'] }), pages);
    expect(mostRepeated).toMatchObject([{ pages: 6, part: { text: expect.stringContaining('recycled') } }]);
    expect(longestRemoved[0]).toMatchObject({ pages: 6, part: { selector: 'div#middle > div.e' } });
  });

  test('on any markup, the parts are all of the page’s text, and a part’s selector flips it', async () => {
    const piece = fc.constantFrom(
      ...[
        '<div>',
        '<div class="1 a:b">',
        '<div id="n7">',
        '</div>',
        '<p>',
        '<ul><li>',
        '</ul>',
        '<table><td>',
        '</table>',
        '<br>',
      ],
      ...['<span class="s">', '</span>', '<a href="x">', '</a>', '<nav>', '<h1>', '</h1>', 'one ', '二&nbsp;', 'OWN'],
    );
    await fc.assert(
      fc.asyncProperty(fc.array(piece, { maxLength: 25 }), async (pieces) => {
        const site = pagesOf(4, (n) =>
          story(n, { after: pieces.map((text, k) => (text === 'OWN' ? sentence(n * 50 + k, 9) : text)).join('') }),
        );
        const parts = await explainContent(learnContent(site), site[0]);
        expect(sumBy(parts, (part) => part.length + 1) - 1).toBe(textOf(site[0].tree.body).length);
        const { selector, kept, start } = parts[parts.length >> 1];
        const flipped = await explainContent(learnContent(site, { [kept ? 'drop' : 'keep']: [selector] }), site[0]);
        expect(flipped.find((part) => part.end > start)?.kept).toBe(!kept);
      }),
      { numRuns: 60 },
    );
  });
});
