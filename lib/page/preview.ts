/**
 * A saved page made safe to show in a frame, with every element and text run marked with its place in the source.
 *
 * A browser may parse the result into a tree other than ours. That is harmless because every "<" that could open a tag
 * is one written here, and no attribute written here is one that a browser fetches or runs.
 */
import { escapeUTF8 } from 'entities/escape';
import type { Attribute, PageNode } from './node.ts';
import type { Page } from './page.ts';
import { MARK_ATTRIBUTE, TAG_ATTRIBUTE, writeMark } from './preview-marks.ts';
import { DOCUMENT_STYLE, ICON_STYLE, PAGE_STYLE } from './preview-style.ts';

/** The Content-Security-Policy header to serve a preview with. */
export const PREVIEW_CSP =
  "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:; form-action 'none'; " +
  "base-uri 'none'; frame-ancestors 'self'; sandbox allow-same-origin";

const names = (list: string) => new Set(list.split(/\s+/));

const DROPPED = names(`script template link base meta title iframe frame embed param source track noembed noframes
  animate animatemotion animatetransform set`);

const VOID = names('area basefont bgsound br col hr img input keygen wbr');

/** Elements that load something, or whose content a parser would take for raw text. */
const RENAMED = new Map([
  ['object', 'span'],
  ['applet', 'span'],
  ['xmp', 'pre'],
  ['plaintext', 'pre'],
  ['frameset', 'body'],
]);

const KEPT_ATTRIBUTES = names(`class id style title lang dir role hidden open media alt type name value placeholder
  checked selected disabled multiple label for start reversed rows cols size width height align valign bgcolor color text
  face border cellpadding cellspacing colspan rowspan span nowrap clear hspace vspace noshade itemprop viewbox
  preserveaspectratio d points x y x1 x2 y1 y2 cx cy r rx ry transform fill fill-rule clip-rule opacity stroke
  stroke-width stroke-linecap stroke-linejoin offset stop-color display`);

const PLAIN_NAME = /^[a-z][\w:.-]*$/i;
const CUSTOM_ATTRIBUTE = /^(?:aria|data(?!-unmold))-[\w-]+$/;

/** Serve it as UTF-8 with `PREVIEW_CSP`, into a frame with `sandbox="allow-same-origin"`. */
export function previewHtml(page: Page): string {
  const { root, quirks } = page.tree;
  if (page.kind === 'html') return (quirks ? '' : '<!doctype html>') + root.children.map(writeHtml).join('');
  const body = root.children.map(writeXml).join('');
  return `<!doctype html><style>${DOCUMENT_STYLE}</style><body>${page.kind === 'text' ? `<pre>${body}</pre>` : body}`;
}

function writeHtml(node: PageNode): string {
  if (node.type === 'text') return writeRun(node);
  const original = node.name.toLowerCase();
  if (DROPPED.has(original)) return '';
  const name = RENAMED.get(original) ?? (PLAIN_NAME.test(original) ? node.name : 'span');
  const attributes = node.attrs.filter((attribute) => isInert(attribute, original)).map(writeAttribute);
  const startTag = `<${name}${marksOf(node, name !== node.name)}${attributes.join('')}>`;
  return VOID.has(name) && !node.foreignNamespace ? startTag : `${startTag}${writeContent(node)}</${name}>`;
}

function writeContent(element: PageNode): string {
  const ownText = () => element.children.map((child) => child.data).join('');
  if (element.name === 'style') return escapeCss(withoutAddresses(ownText()));
  // A parser drops the first line break, and would show a mark as text.
  if (element.name === 'textarea') return `\n${escapeUTF8(ownText())}`;
  const children = element.children.map(writeHtml).join('');
  if (element.name !== 'head') return children;
  const linksStyles = element.children.some((child) => /stylesheet/i.test(child.attr('rel') ?? ''));
  return `<style>${PAGE_STYLE}${linksStyles ? ICON_STYLE : ''}</style>${children}`;
}

function writeXml(node: PageNode): string {
  if (node.type === 'text') return writeRun(node);
  return `<div${marksOf(node, true)}>${node.children.map(writeXml).join('')}</div>`;
}

/** The characters must come out of the browser's parser one for one, so that offsets within the run hold. */
function writeRun(run: PageNode): string {
  return `<!--${writeMark(run)}-->${escapeUTF8(run.data).replaceAll('\r', '&#13;').replaceAll('\0', '\ufffd')}`;
}

function marksOf(element: PageNode, renamed: boolean): string {
  const tag = renamed ? ` ${TAG_ATTRIBUTE}="${escapeUTF8(element.name)}"` : '';
  return ` ${MARK_ATTRIBUTE}="${writeMark(element)}"${tag}`;
}

function writeAttribute({ name, value }: Attribute): string {
  return ` ${name}="${escapeUTF8(name === 'style' ? withoutAddresses(value) : value)}"`;
}

function isInert({ name, value }: Attribute, element: string): boolean {
  if (name === 'src') return element === 'img' && value.startsWith('data:image/');
  if (name === 'href') return element === 'use' && value.startsWith('#');
  return KEPT_ATTRIBUTES.has(name.toLowerCase()) || CUSTOM_ATTRIBUTE.test(name);
}

/** Spares the browser attempts that are bound to fail. CSS has other spellings, which the policy alone stops. */
function withoutAddresses(css: string): string {
  return css.replace(/url\((?![\s"']*(?:data:|#))[^)]*\)?/gi, 'none').replace(/@import[^;]*;?/gi, '');
}

/** Leaves the "<" of a media query's range alone. */
function escapeCss(css: string): string {
  return css.replaceAll('<!--', ' ').replace(/<(?=[a-z/!?])/gi, '\\3c ');
}
