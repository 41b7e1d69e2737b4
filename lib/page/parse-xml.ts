import { createRequire } from 'node:module';
import { decodeHTMLStrict } from 'entities/decode';
import { MAX_DEPTH, NO_ATTRIBUTES, PageNode, XML_NAMESPACE } from './node.ts';
import { PageTree } from './tree.ts';

const require = createRequire(import.meta.url);

/** A lenient XML tree. HTML's named entities are known, since files such as DBLP's take them from a DTD. */
export function parseXml(source: string): PageTree {
  const { Parser } = require('htmlparser2') as typeof import('htmlparser2');
  const open = [new PageNode('root', '#root')];
  let inCdata = false;
  const attach = (node: PageNode, start: number, end: number) => {
    node.parent = open[Math.min(open.length - 1, MAX_DEPTH)];
    node.parent.children.push(node);
    node.start = node.innerStart = start;
    node.end = node.innerEnd = end;
  };
  const parser = new Parser(
    {
      onopentag(name, attributes) {
        const attrs = Object.entries(attributes).map(([key, value]) => ({ name: key, value: decodeHTMLStrict(value) }));
        const element = new PageNode('tag', name, attrs);
        element.foreignNamespace = XML_NAMESPACE;
        attach(element, parser.startIndex, parser.endIndex + 1);
        element.innerStart = element.end;
        open.push(element);
      },
      onclosetag(_name, implied) {
        const element = open.pop();
        if (!element || implied) return;
        element.innerEnd = parser.startIndex;
        element.end = Math.max(parser.endIndex, source.indexOf('>', parser.startIndex)) + 1;
      },
      oncdatastart: () => (inCdata = true),
      oncdataend: () => (inCdata = false),
      ontext(text) {
        const start = parser.endIndex + 1 - text.length - (inCdata ? ']]>'.length : 0);
        attach(
          new PageNode('text', '#text', NO_ATTRIBUTES, inCdata ? text : decodeHTMLStrict(text)),
          start,
          start + text.length,
        );
      },
    },
    { xmlMode: true, decodeEntities: false },
  );
  parser.end(source);
  return new PageTree(open[0], source);
}

/** Plain text as a tree: one run under the root. */
export function parseText(source: string): PageTree {
  const root = new PageNode('root', '#root');
  const text = new PageNode('text', '#text', NO_ATTRIBUTES, source);
  text.start = text.innerStart = 0;
  text.end = text.innerEnd = source.length;
  text.parent = root;
  root.children.push(text);
  return new PageTree(root, source);
}
