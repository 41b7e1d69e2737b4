import { decodeHTML } from 'entities/decode';
import fc from 'fast-check';
import { parse } from 'parse5';
import { describe, expect, it } from 'vitest';
import { MAX_DEPTH } from '../../lib/page/node.ts';
import { parseHtml } from '../../lib/page/parse-html.ts';

const open = (name, attrs) => `⟨${name}${attrs.map((a) => ` ${a.name}=${JSON.stringify(a.value)}`).join('')}⟩`;
const ours = (node) =>
  node.type === 'text' ? node.data : `${open(node.name, node.attrs)}${node.children.map(ours).join('')}⟨/⟩`;
const theirs = (node) => {
  if (node.nodeName === '#text') return node.value;
  if (!node.childNodes) return '';
  return `${open(node.tagName ?? '#root', node.attrs ?? [])}${(node.content ?? node).childNodes.map(theirs).join('')}⟨/⟩`;
};

const PIECES = (
  '<p>|</p>|<b>|</b>|<I>|</i>|<a href="x&amp;y">|</a>|<table>|</table>|<tr>|<td>|</td>|<li>|<div id=a/>|</div>|<br/>|' +
  '<font a = "b" a=c>|<x-y z>|<pre>|</pre>|<script>|</script>|<title>|</title>|<style>|</style >|<textarea>|</textarea>|' +
  '<!--|-->|--!>|<!-->|<!---|<!doctype html>|<?x?>|</>|<|>|</|"|=|/|&amp;|&copy|&|\n| |text|😀|<svg viewBox="1">|</svg>|' +
  "<select>|<option>|<template>|</template>|<noscript>|<form>|</form>|<body c='d'>|</body>|<a@b>|<img a=''b>|<img a=>|<a "
).split('|');
const soup = fc.array(fc.constantFrom(...PIECES), { maxLength: 25, size: 'max' }).map((pieces) => pieces.join(''));

describe('parseHtml', () => {
  it('builds the tree that parse5 builds unaided', () => {
    const agrees = (html) =>
      void expect(ours(parseHtml(html).root)).toBe(theirs(parse(html, { scriptingEnabled: false })));
    fc.assert(fc.property(soup, agrees), { numRuns: 5000 });
  });

  it('gives each text its source, inside the spans of its ancestors', () => {
    const spansHold = (html) => {
      for (const node of parseHtml(html).nodes.slice(1)) {
        const raw = html.slice(node.start, node.end);
        if (node.type === 'text') expect([raw, decodeHTML(raw)]).toContain(node.data);
        const offsets = [
          node.parent.innerStart,
          node.start,
          node.innerStart,
          node.innerEnd,
          node.end,
          node.parent.innerEnd,
        ];
        expect(offsets).toEqual(offsets.toSorted((a, b) => a - b));
      }
    };
    fc.assert(fc.property(soup, spansHold), { numRuns: 2000 });
  });

  it('spans an element from tag to tag, and an implied one over its children', () => {
    const html = '<table><tr><td class=x>1</td><td>2</table>';
    const tree = parseHtml(html);
    const sources = (name) => tree.all(name).map(({ start, end }) => html.slice(start, end));
    expect(sources('td')).toEqual(['<td class=x>1</td>', '<td>2']);
    expect(sources('tbody')).toEqual(['<tr><td class=x>1</td><td>2']);
  });

  it('caps depth as browsers do, and loses no element', () => {
    const tree = parseHtml('<div>'.repeat(20_000));
    expect(tree.all('div')).toHaveLength(20_000);
    expect(tree.nodes.every((node) => node.depth <= MAX_DEPTH + 2)).toBe(true);
  });
});
