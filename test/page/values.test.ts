import { describe, expect, it } from 'vitest';
import {
  attributeValue,
  linkResolver,
  Page,
  select,
  textOf,
  titleOf,
  urlOf,
  valueAt,
  valueOf,
} from '../../lib/page/index.ts';
import { TextMap } from '../../lib/page/text-map.ts';

const rawOf = (page, { start, end }) => page.text.slice(start, end);

describe('values', () => {
  const page = Page.from(
    '<title>T</title><p id=a> Fish&nbsp;&amp; <b>ch</b>ips<br>2<i hidden>no</i> </p><a HREF="/x?a&amp;b">go</a>',
  );
  const [paragraph] = select(page.tree.root, 'body > p#a:has(b)');

  it('reads visible text with breaks and without hidden elements', () => {
    expect(textOf(page.tree.root)).toBe('Fish & chips 2 go');
    expect(rawOf(page, valueOf(paragraph, page.text))).toBe('Fish&nbsp;&amp; <b>ch</b>ips<br>2');
  });

  it('maps every stretch of visible text to source that says the same', () => {
    const map = new TextMap(page.tree.root, page.text);
    expect(map.text).toBe(textOf(page.tree.root));
    for (let from = 0; from < map.text.length; from++) {
      for (let to = from + 1; to <= map.text.length; to++) {
        const value = map.slice(from, to);
        if (value.text !== value.text.trim()) continue;
        expect(valueAt(page, value)).toEqual(value);
        expect(map.rangeOf(value)).toEqual([from, to]);
      }
    }
  });

  it('reads through misnested tags, and a cover that hides the whole page', () => {
    const misnested = Page.from('<a href=x><div>x&nbsp;y</a>');
    expect(valueAt(misnested, { start: 15, end: 23 }).text).toBe('x y');
    expect(textOf(Page.from(`<div style="visibility:hidden">${'<p>a'.repeat(40)}<p hidden>b</div>`).tree.root)).toMatch(
      /^(a ){39}a$/,
    );
  });

  it('places attribute values', () => {
    const value = attributeValue(page.tree.all('a')[0], 'href', page.text);
    expect([value.text, rawOf(page, value)]).toEqual(['/x?a&b', '/x?a&amp;b']);
    expect(valueAt(page, value).text).toBe('/x?a&b');
  });

  it('names a selector that does not parse', () => {
    expect(() => select(page.tree.root, 'p[')).toThrow('"p[" is not a CSS selector');
  });
});

describe('Page', () => {
  it('has one text and hash however it was saved', () => {
    const bytes = Buffer.from('\ufeff<p>é\r\nb', 'utf16le');
    const saved = new Page(
      { id: '1', name: '1', source: '', url: null, kind: 'html', size: bytes.length },
      () => bytes,
    );
    expect([saved.text, saved.encoding, saved.hash]).toEqual(['<p>é\nb', 'UTF-16LE', Page.from('<p>é\nb').hash]);
  });

  it('finds its address and resolves links against it', () => {
    const page = Page.from('<link rel=canonical href="https://a.example/x/y"><base href="../z/"><title> A\n b</title>');
    expect([urlOf(page), titleOf(page), linkResolver(page)('1.html')]).toEqual([
      'https://a.example/x/y',
      'A b',
      'https://a.example/z/1.html',
    ]);
  });

  it('reads XML with spans, entities and CDATA', () => {
    const page = Page.from('<?xml version="1.0"?><r><Title k="1">J&uuml;rg</Title><e/><n><![CDATA[a<b]]></n></r>', {
      kind: 'xml',
    });
    expect(textOf(page.tree.root)).toBe('Jürg a<b');
    expect(select(page.tree.root, 'Title, e, n').map((node) => rawOf(page, node))).toEqual([
      '<Title k="1">J&uuml;rg</Title>',
      '<e/>',
      '<n><![CDATA[a<b]]></n>',
    ]);
    expect(rawOf(page, valueOf(page.tree.all('n')[0], page.text))).toBe('a<b');
  });
});
