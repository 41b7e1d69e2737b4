import fc from 'fast-check';
import { parse } from 'parse5';
import { expect, test } from 'vitest';
import { Page } from '../../lib/page/page.ts';
import { MARK_ATTRIBUTE, readMark } from '../../lib/page/preview-marks.ts';
import { previewHtml } from '../../lib/page/preview.ts';

function descendants(node: any): any[] {
  return (node.childNodes ?? []).flatMap((child: any) => [child, ...descendants(child)]);
}

const reparse = (page: Page) => descendants(parse(previewHtml(page), { scriptingEnabled: false }));

/** Each marked run as the browser gets it, beside the source that its mark names. */
function runsOf(page: Page) {
  return reparse(page).flatMap((node, index, nodes) => {
    if (node.nodeName !== '#comment') return [];
    const { start, end } = readMark(node.data);
    return [[nodes[index + 1].value, page.text.slice(start, end)]];
  });
}

test('every text run and element names its source', () => {
  const page = Page.from('<p class=a>Fish &amp; chips<!-- x -->now</p><pre>\n\ncode</pre><xmp><b></xmp>');
  expect(runsOf(page)).toEqual([
    ['Fish & chips', 'Fish &amp; chips'],
    ['now', 'now'],
    ['\ncode', '\ncode'],
    ['<b>', '<b>'],
  ]);
  const paragraph = reparse(page).find((node) => node.nodeName === 'p');
  const mark = readMark(paragraph.attrs.find(({ name }: any) => name === MARK_ATTRIBUTE).value);
  expect(page.tree.nodes[mark.id].name).toBe('p');
  expect(page.text.slice(mark.start, mark.innerStart)).toBe('<p class=a>');
});

test('XML and plain text are shown as text', () => {
  expect(runsOf(Page.from('<a><script>1 &lt; 2</script></a>', { kind: 'xml' }))).toEqual([['1 < 2', '1 &lt; 2']]);
  expect(runsOf(Page.from('\n<img src=x>', { kind: 'text' }))).toEqual([['\n<img src=x>', '\n<img src=x>']]);
});

test('quirks mode is kept', () => {
  expect(parse(previewHtml(Page.from('<p>old'))).mode).toBe('quirks');
  expect(parse(previewHtml(Page.from('<!doctype html><p>new'))).mode).toBe('no-quirks');
});

test('no address, script or forged mark survives, however the result is parsed', () => {
  const tags = `svg math mtext mglyph table form style noscript textarea select title xmp template foreignObject a p
    annotation-xml iframe object img image link meta base video use script frameset plaintext`.split(/\s+/);
  const payload = '<img src=//remote onerror=remote><link rel=preconnect href=//remote>';
  const piece = fc.oneof(
    fc
      .constantFrom(...tags)
      .chain((tag) =>
        fc.constantFrom(
          `<${tag}>`,
          `</${tag}>`,
          `<${tag} href=//remote src=//remote srcset=//remote data=//remote background=//remote ${MARK_ATTRIBUTE}=remote>`,
          `<p title="</${tag}>${payload}">`,
          `&lt;/${tag}>${payload.replaceAll('<', '&lt;')}`,
        ),
      ),
    fc.constantFrom(payload, '<!--', '-->', '<![CDATA[', '<<!--img src=//remote>'),
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 12 }), (pieces) => {
      const nodes = reparse(Page.from(pieces.join('')));
      const attributes = nodes.flatMap((node) => node.attrs ?? []).filter(({ name }) => name !== 'title');
      expect(attributes.filter(({ value }) => value.includes('remote'))).toEqual([]);
      expect(nodes.filter((node) => /^(script|link|meta|base|iframe|object)$/.test(node.nodeName))).toEqual([]);
    }),
    { numRuns: 1000 },
  );
});
