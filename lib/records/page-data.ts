/** What a page says of its subject outside its text: JSON-LD, meta tags, microdata attributes and the title. */
import { createRequire } from 'node:module';
import { decodeHTML } from 'entities/decode';
import type { Node as JsonNode } from 'jsonc-parser';
import type { PageNode } from '../page/node.ts';
import type { Page } from '../page/page.ts';
import type { Value } from '../page/span.ts';
import { attributeValue, valueOf } from '../page/values.ts';
import { collapseSpace } from '../page/visible-text.ts';
import { getOrSet } from '../support/collections.ts';
import { resolveLink } from './read-values.ts';

/** By key: `title`, `meta:og:image`, or `json-ld:Product.offers.price`. */
export type PageData = Map<string, Value[]>;

const USEFUL_META = /^(?:(?:og|product|article|book|music|video):|dc\.|citation_|description$|author$)/i;
const SITE_TYPES = /^(?:WebSite|BreadcrumbList|SiteNavigationElement)$/;
const DEEPEST_KEY = 4;
const ADDRESS_KEY = /(?:url|image|logo)$/i;

interface Leaf {
  key: string;
  value: Value;
}

const require = createRequire(import.meta.url);

/** The scalars of a script, each keyed by the type of its outermost item and the way down to it. */
function jsonLdOf(script: PageNode, source: string): Leaf[] {
  const { parseTree } = require('jsonc-parser') as typeof import('jsonc-parser');
  const read = (node: JsonNode | undefined, keys: string[]): Leaf[] => {
    if (!node || node.type === 'null') return [];
    if (node.type === 'array') return node.children!.flatMap((child) => read(child, keys));
    if (node.type !== 'object') {
      const quote = Number(node.type === 'string');
      const [start, end] = [
        script.innerStart + node.offset + quote,
        script.innerStart + node.offset + node.length - quote,
      ];
      return [
        { key: keys.join('.'), value: { text: quote ? decodeHTML(node.value) : source.slice(start, end), start, end } },
      ];
    }
    const members = new Map(node.children!.map(({ children = [] }) => [String(children[0].value), children[1]]));
    if (members.has('@graph')) return read(members.get('@graph'), keys);
    const base = keys.length ? keys : [read(members.get('@type'), [])[0]?.value.text ?? 'Thing'];
    if (SITE_TYPES.test(base[0]) || base.length > DEEPEST_KEY) return [];
    return [...members].flatMap(([key, member]) => (key.startsWith('@') ? [] : read(member, [...base, key])));
  };
  // Sites often leave raw line breaks in strings. A space in their place keeps every offset.
  const json = source.slice(script.innerStart, script.innerEnd).replace(/[\n\t]/g, ' ');
  try {
    return read(parseTree(json), []);
  } catch {
    // Nested past the stack's depth: the page's text still has its columns.
    return [];
  }
}

function readPageData(page: Page): PageData {
  const data: PageData = new Map();
  const add = (key: string, value: Value | null) => {
    if (!value?.text.trim()) return;
    const text = ADDRESS_KEY.test(key) ? resolveLink(page, value.text) : collapseSpace(value.text);
    getOrSet(data, key, () => []).push({ ...value, text });
  };
  for (const node of page.kind === 'html' ? page.tree.nodes : []) {
    if (node.name === 'title' && !node.foreignNamespace) add('title', valueOf(node, page.text));
    if (node.name === 'meta') {
      const name = node.attr('property') ?? node.attr('name') ?? '';
      const key = node.attr('itemprop') ?? (USEFUL_META.test(name) ? name : undefined);
      if (key) add(`meta:${key}`, attributeValue(node, 'content', page.text));
    }
    if (node.name === 'script' && /ld\+json/i.test(node.attr('type') ?? '')) {
      for (const { key, value } of jsonLdOf(node, page.text)) add(`json-ld:${key}`, value);
    }
  }
  return data;
}

const dataByTree = new WeakMap<object, PageData>();

export function pageDataOf(page: Page): PageData {
  return getOrSet(dataByTree, page.tree, () => readPageData(page));
}
