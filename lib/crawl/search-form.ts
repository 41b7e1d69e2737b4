import iconv from 'iconv-lite';
import type { PageNode } from '../page/node.ts';
import type { Page } from '../page/page.ts';
import { textOf } from '../page/visible-text.ts';
import { maxBy } from '../support/collections.ts';
import { baseOf } from './document.ts';
import { canonicalUrl } from './urls.ts';

const SEARCH_WORDS = /search|query|keyword|find|検索|^(?:q|s|k|kw)$/i;

const typeOf = (control: PageNode) =>
  control.name === 'input' ? (control.attr('type')?.toLowerCase() ?? 'text') : control.name;

/** The addresses that a browser would load for each word typed in the page's GET search form. None if it has no such form. */
export function searchUrls(page: Page, pageUrl: string, words: string[]): string[] {
  const { nodes } = page.tree;
  const forms = page.tree.all('form');
  const candidates = forms.flatMap((form, index) => {
    // A form written inside a table closes at once, and its controls follow it.
    const end = form.children.length ? form.lastId + 1 : (forms[index + 1]?.id ?? nodes.length);
    const controls = nodes
      .slice(form.id, end)
      .filter(
        (node) =>
          /^(?:input|select|textarea)$/.test(node.name) && node.attr('name') && node.attr('disabled') === undefined,
      );
    const isSearch =
      (form.attr('method')?.toLowerCase() ?? 'get') !== 'post' &&
      !controls.some((control) => /password|email/.test(typeOf(control)));
    return isSearch
      ? controls.filter((control) => /^(?:text|search)$/.test(typeOf(control))).map((box) => ({ form, controls, box }))
      : [];
  });
  const best = maxBy(
    candidates,
    ({ form, box }) => [...form.attrs, ...box.attrs].filter(({ value }) => SEARCH_WORDS.test(value)).length,
  );
  const action = best && canonicalUrl(best.form.attr('action') || pageUrl, baseOf(page, pageUrl));
  if (!best || !action) return [];
  const encode = formEncoder(best.form.attr('accept-charset')?.split(/[\s,]+/)[0] || page.encoding);
  return words.map((word) => {
    const pairs = best.controls.flatMap((control) =>
      (control === best.box ? [word] : defaultValues(control, page)).map(
        (value) => `${encode(control.attr('name')!)}=${encode(value)}`,
      ),
    );
    return `${action.split('?')[0]}?${pairs.join('&')}`;
  });
}

function defaultValues(control: PageNode, page: Page): string[] {
  const type = typeOf(control);
  if (/^(?:submit|button|image|reset|file)$/.test(type)) return [];
  if (type === 'checkbox' || type === 'radio')
    return control.attr('checked') === undefined ? [] : [control.attr('value') ?? 'on'];
  if (type !== 'select') return [control.attr('value') ?? textOf(control)];
  const options = page.tree.all('option', control);
  const chosen = options.find((option) => option.attr('selected') !== undefined) ?? options.at(0);
  return chosen ? [chosen.attr('value') ?? textOf(chosen)] : [];
}

/** A form is sent in its page's encoding, which older Japanese sites depend on. */
function formEncoder(encoding: string): (text: string) => string {
  const charset = iconv.encodingExists(encoding) && !/^utf-?16/i.test(encoding) ? encoding : 'utf-8';
  const escape = (mark: string) =>
    mark === ' ' ? '+' : `%${mark.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`;
  return (text) =>
    Buffer.from(iconv.encode(text, charset))
      .toString('latin1')
      .replace(/[^\w*.-]/g, escape);
}
