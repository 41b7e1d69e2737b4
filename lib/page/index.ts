export { languageOf, linkResolver, titleOf, urlOf } from './metadata.ts';
export type { PageNode } from './node.ts';
export { Page, streamPages, type PageInfo, type PageKind } from './page.ts';
export { select } from './select.ts';
export type { Span, Value } from './span.ts';
export type { PageTree } from './tree.ts';
export { attributeValue, valueAt, valueOf } from './values.ts';
export { textOf } from './visible-text.ts';
