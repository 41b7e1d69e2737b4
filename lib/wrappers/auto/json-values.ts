/** Values in embedded JSON, such as JSON-LD, with their places in the source. */
import { createRequire } from 'node:module';
import type { Node } from 'jsonc-parser';
import type { PageNode } from '../../page/node.ts';
import type { Value } from '../../page/span.ts';
import { getOrSet } from '../../support/collections.ts';

const require = createRequire(import.meta.url);

export interface JsonValue extends Value {
  path: string[];
}

const parsed = new WeakMap<PageNode, JsonValue[]>();

export function holdsJson(element: PageNode): boolean {
  return element.name === 'script' && /json/i.test(element.attr('type') ?? '');
}

/** Every string and number in a script element, under its keys. */
export function jsonValues(script: PageNode): JsonValue[] {
  return getOrSet(parsed, script, () => {
    const [content] = script.children;
    if (!content || !holdsJson(script)) return [];
    const { parseTree } = require('jsonc-parser') as typeof import('jsonc-parser');
    const collect = (node: Node | undefined, path: string[]): JsonValue[] => {
      if (!node) return [];
      const { type, children = [], offset, length } = node;
      if (type === 'property') return collect(children[1], [...path, String(children[0].value)]);
      const [start, end] = [content.start + offset, content.start + offset + length];
      if (type === 'string') return [{ text: String(node.value), start: start + 1, end: end - 1, path }];
      if (type === 'number') return [{ text: content.data.slice(offset, offset + length), start, end, path }];
      return children.flatMap((child) => collect(child, path));
    };
    try {
      return collect(parseTree(content.data), []);
    } catch (error) {
      // JSON nested past the stack's depth has no values for us.
      if (error instanceof RangeError) return [];
      throw error;
    }
  });
}
