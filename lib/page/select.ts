import { createRequire } from 'node:module';
import { InputError, messageOf } from '../support/errors.ts';
import { XML_NAMESPACE, type PageNode } from './node.ts';

const require = createRequire(import.meta.url);

/** The elements below `scope` that a CSS selector matches, in document order. */
export function select(scope: PageNode, selector: string): PageNode[] {
  const { load } = require('cheerio/slim') as typeof import('cheerio/slim');
  const xmlMode = (scope.elements[0] ?? scope).foreignNamespace === XML_NAMESPACE;
  try {
    // PageNode has the members of domhandler's nodes that selecting reads.
    return load('', { xmlMode })(scope as never)
      .find(selector)
      .toArray() as unknown as PageNode[];
  } catch (error) {
    throw new InputError(`"${selector}" is not a CSS selector: ${messageOf(error)}`);
  }
}
