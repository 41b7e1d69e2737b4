import fc from 'fast-check';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import ReactMarkdown from 'react-markdown';
import { describe, expect, test } from 'vitest';
import { markdownOf } from '../../lib/content/markdown.ts';
import { outlineOf } from '../../lib/content/outline.ts';
import { plainText } from '../../lib/content/text.ts';
import { wordDifference } from '../../lib/content/word-diff.ts';
import { Page, textOf } from '../../lib/page/index.ts';

function markdown(html: string): string {
  const page = Page.from(html, { url: 'https://a.example/x/' });
  const outline = outlineOf(page);
  return markdownOf(page, outline, outline.lines);
}

describe('Markdown', () => {
  test.each([
    ['<h2>A <i>b</i></h2><p>c<br>d<br><br>e', '## A *b*\n\nc\\\nd\n\ne'],
    ['<ol start=3><li>a<ul><li>b</ul><li>c</ol>', '3. a\n   - b\n4. c'],
    ['<blockquote><p>a<p>b</blockquote>', '> a\n>\n> b'],
    ['<pre><code class="language-js">if (a)\n  b(```);</code></pre>', '````js\nif (a)\n  b(```);\n````'],
    ['<table><tr><th>a<th>b|c<tr><td rowspan=2>1<td><tr><td>2</table>', '| a | b\\|c |\n| - | - |\n| 1 | |\n| | 2 |'],
    ['<table><tr><td><h1>a</h1><td>b</table>', '# a\n\nb'],
    ['<a href="../y">a <code>b</code></a> <a href="javascript:c()">c</a>', '[a `b`](https://a.example/y) c'],
  ])('%s', (html, expected) => expect(markdown(html)).toBe(expected));

  test('a page’s text stays text', () => {
    const piece = fc.constantFrom(
      ...'* _ ` [ ] (x) # - 1. &lt;i&gt; &amp;amp; \\ ! a 語 <b> </b> <i> </i> <p>'.split(' '),
      ' ',
    );
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 12 }), (pieces) => {
        const html = pieces.join('');
        const rendered = renderToStaticMarkup(createElement(ReactMarkdown, null, markdown(html)));
        expect(textOf(Page.from(rendered).tree.body)).toBe(textOf(Page.from(html).tree.body));
      }),
    );
  });
});

test('plain text has a row on a line and code as written', () => {
  const html =
    '<table><tr><td>a<td>b<tr><td>c<td>d</table><pre>x\n  y<br><br>z</pre><pre><div>1</div><div> 2</div></pre>';
  expect(plainText(outlineOf(Page.from(html)).lines)).toBe('a\tb\nc\td\nx\n  y\n\nz\n1\n 2');
});

describe('the word difference', () => {
  test('marks single words, and single characters of Japanese', () => {
    const { stretches, agreement } = wordDifference('same\nred fox 東京', 'same\nblue fox 東北');
    const only = (wanted: string) => stretches.filter(({ side }) => side === wanted).map(({ text }) => text.trim());
    expect([only('ours'), only('theirs'), agreement]).toEqual([['red', '京'], ['blue', '北'], 0.6]);
  });

  test('holds both texts', () => {
    const text = fc.array(fc.constantFrom('a', 'b', 'c', '\n'), { maxLength: 20 }).map((words) => words.join(' '));
    const words = (whole: string) => whole.match(/\S+/g) ?? [];
    fc.assert(
      fc.property(text, text, (ours, theirs) => {
        const { stretches } = wordDifference(ours, theirs);
        const without = (other: string) => stretches.flatMap(({ side, text }) => (side === other ? [] : words(text)));
        expect([without('theirs'), without('ours')]).toEqual([words(ours), words(theirs)]);
      }),
    );
  });
});
