import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Page } from '../../lib/page/page.ts';
import { pathsOf, suggestedNames } from '../../lib/patterns/address.ts';
import { findPattern, formatPattern, matchPattern, parsePattern } from '../../lib/patterns/index.ts';
import { edge, keyword, nodesOf } from '../../lib/patterns/pattern.ts';
import { selectorsAt } from '../../lib/patterns/selectors.ts';

const pagesOf = (...bodies: string[]) => bodies.map((body, index) => Page.from(body, { name: `${index}.html` }));
const learned = (bodies: string[], options = {}) =>
  formatPattern(findPattern(pagesOf(...bodies), { select: 'div', ...options }), Infinity);

describe('options', () => {
  const bodies = ['<div><b>Price</b> 5</div>', '<div><strong>Price</strong> 7</div>'];

  it('keeps or ignores text', () => {
    expect(learned(bodies)).toBe('div(?x1("Price") ?x2)');
    expect(learned(bodies, { text: 'ignore' })).toBe('div(?x1(#x2) #x3)');
  });

  it('treats tags as equal, joining sets that share one', () => {
    const equalTags = [
      ['b', 'em'],
      ['em', 'STRONG'],
    ];
    expect(learned(bodies, { equalTags })).toBe('div(b|em|strong("Price") ?x1)');
  });

  it('sets aside no more than the support allows', () => {
    const usual = Array.from({ length: 8 }, (_, index) => `<div><h1>${index}</h1><p>Text</p></div>`);
    const all = [...usual, '<div>Not found</div>', '<div><h1>9</h1><p>Text</p><hr></div>'];
    expect(learned(all, { support: 0.8 })).toBe('div(h1(?x1) p("Text"))');
    expect(learned(all, { support: 0.85 })).toBe('div(h1(?x1) p("Text") [[x2]])');
    expect(() => learned(all, { support: 0 })).toThrow(/support/);
  });

  it('does not depend on white space, comments or scripts', () => {
    expect(learned(['<div>a b</div>', '<div>\n a <!-- c -->b<script>go()</script>\n</div>'])).toBe('div("a b")');
  });

  it('copes with the deepest pages', () => {
    const pages = pagesOf(`${'<div>'.repeat(600)}a`, `${'<div>'.repeat(600)}b`, `${'<span>'.repeat(300)}c`);
    for (const chosen of [pages.slice(0, 2), pages]) {
      const pattern = parsePattern(formatPattern(findPattern(chosen)));
      expect(chosen.map((page) => matchPattern(pattern, page)[0].departure)).toEqual(chosen.map(() => null));
    }
  });
});

describe('matchPattern', () => {
  const match = (pattern: string, body: string) =>
    matchPattern(parsePattern(pattern), Page.from(body), { select: 'body > *' })[0];

  it('gives values with their spans, under any name', () => {
    const body = '<p><b> A &amp; B </b><img src="a.png"><i>1</i><i>2</i></p>';
    const { bindings } = match('p(b(?__proto__) ?image [[none]] {i(#each)}+)', body);
    const sources = Object.entries(bindings!).map(([name, values]) => [
      name,
      values.map(({ start, end }) => body.slice(start, end)),
    ]);
    expect(sources).toEqual([
      ['__proto__', ['A &amp; B']],
      ['image', ['a.png']],
      ['none', []],
      ['each', ['1', '2']],
    ]);
  });

  it("leaves out of a variable's value what hangs from it", () => {
    const { bindings } = match('p([around](i(?inner)))', '<p>a <b><i>x</i></b></p>');
    expect([bindings!.around[0].text, bindings!.inner[0].text]).toEqual(['a', 'x']);
  });

  it.each([
    ['div(h1(?) p(?))', '<div><h1>a</h1><ul></ul></div>', 'Expected <p> in <div>, but found <ul>.', '<ul></ul>'],
    ['div(b("Price"))', '<div><b>Cost</b></div>', 'Expected "Price" in <b>, but found "Cost".', 'Cost'],
    ['ul({li(a(?))}+)', '<ul><li><a>a</a><li><i>b</i></ul>', 'Expected <a> in <li>, but found <i>.', '<i>b</i>'],
    ['div(hr)', '<div><hr><br></div>', 'Expected nothing more in <div>, but found <br>.', '<br>'],
    ['div(hr br)', '<div><hr></div>', 'Expected <br> in <div>, but found none.', '<div><hr></div>'],
  ])('says where %s departs from %s', (pattern, body, message, source) => {
    const { start, end, ...rest } = match(pattern, body).departure!;
    expect({ ...rest, source: body.slice(start, end) }).toEqual({ message, source });
  });
});

describe('the text form', () => {
  it('parses back whatever the keywords and tags', () => {
    const tag = fc.string({ unit: 'binary' }).map((rest) => `t${rest}`);
    fc.assert(
      fc.property(tag, fc.string({ unit: 'binary' }), fc.nat(60), (label, text, width) => {
        const pattern = [edge(label, [edge(keyword(text)), ...parsePattern('[x](b=bold) [[y]] {?z(#)}*')])];
        expect(parsePattern(formatPattern(pattern, width))).toEqual(pattern);
      }),
    );
  });

  it.each([
    ['div(\n  p(', 'line 2, column 5: expected ")"'],
    ['{[x]}+', 'a tag, a keyword or a wildcard in the list'],
    ['[[x]](b)', 'no children'],
    ['p("open)', 'double quotes'],
    ['?x ?x', 'two parts of the pattern are named x'],
    ['a('.repeat(5000), 'levels'],
  ])('explains a mistake (%#)', (text, message) => {
    expect(() => parsePattern(text, 'my.pattern')).toThrow(message);
  });
});

it("a variable's path and suggested name follow its caption, not its position", () => {
  const describeLast = (text: string) => {
    const pattern = parsePattern(text);
    return [pathsOf(pattern), suggestedNames(pattern)].map((names) => names[nodesOf(pattern).length - 1]);
  };
  const expected = ['tr"Weight:"/td/?', 'Weight'];
  expect(describeLast('tr(th("Size:") td(?)) tr(th("Weight:") td(?))')).toEqual(expected);
  expect(describeLast('tr(th("Colour:") td(?)) [[]] tr(th("Size:") td(?)) tr(th("Weight:") td(?))')).toEqual(expected);
});

it('a click offers the record around it first', () => {
  const page = Page.from(`<ul class="hits">${'<li class="hit"><b>Name</b> 5</li>'.repeat(3)}</ul>`);
  const start = page.text.indexOf('Name');
  expect(selectorsAt(page, { start, end: start + 4 })[0]).toEqual({ selector: 'ul.hits > li.hit', count: 3 });
});
