/** What an element's tag, role and names say it is. A hint is only ever weighed with what the pages show. */
import type { PageNode } from '../page/node.ts';
import { remembering } from './names.ts';

export type Hint = 'navigation' | 'promotion' | 'comments' | 'control' | 'byline' | 'aside';

/** Manuals and articles use these names for parts of their text too, so only a regular slot is dropped for them. */
export const WEAK_HINTS = new Set<Hint>(['byline', 'aside']);

const mapOf = (hints: Record<string, Hint>) => new Map(Object.entries(hints));

const BY_TAG = mapOf({
  nav: 'navigation',
  footer: 'aside',
  aside: 'aside',
  time: 'byline',
  address: 'byline',
  button: 'control',
  select: 'control',
  textarea: 'control',
  label: 'control',
  svg: 'control',
  dialog: 'control',
  audio: 'control',
  video: 'control',
  form: 'control',
});

const BY_ROLE = mapOf({
  navigation: 'navigation',
  menu: 'navigation',
  menubar: 'navigation',
  tablist: 'navigation',
  search: 'control',
  button: 'control',
  toolbar: 'control',
  dialog: 'control',
  complementary: 'aside',
  contentinfo: 'aside',
});

/** `whole` must be a word of the name; `part` may be anywhere in it. */
const words = (whole: string, part: string) => new RegExp(`(?:^| )(?:${whole})(?: |$)|${part}`);

const BY_NAME: [Hint, RegExp][] = [
  ['comments', words('respond|disqus|trackbacks?|reviews|review list', 'comm?ent(?!ary|ed|ator)|komm?ent|yorum')],
  [
    'navigation',
    words(
      'nav|navi|menu|pager|paging|prev|previous|skip|crumbs?|tags|tag (?:list|cloud|links)',
      'navbar|navigat|nav(?:header|footer|links)|breadcrumb|pagination|topicpath|pankuzu|taglist|catlinks|printfooter',
    ),
  ],
  [
    'promotion',
    words(
      'ads?|adv|promo|share|shares|social|sns|popular|trending|similar|more stories|read (?:more|next|also)|cta|outbrain|taboola',
      'related|recommend|newsletter|subscri(?:be|ption)|advert|sponsor|sharing|share(?:bar|box|daddy|this|tools)|addthis|cookie (?:b|c|n)|consent|upsell|cross sell|most (?:read|viewed)',
    ),
  ],
  [
    'control',
    words(
      'hidden|hide|btn|buttons?|modal|popup|tooltip|gutter|linenos?|sr only|noprint|actions|tools|toolbar|controls|votes?|voting|login',
      'screen ?reader|visually ?hidden|editsection|dropdown',
    ),
  ],
  [
    'byline',
    words(
      'date|time|meta|metadata|posted|submitted|published|updated|bio|credits?|rating|categor(?:y|ies)|sig|user',
      'byline|dateline|timestamp|author|autor|signature|profile|avatar|poster|user ?info|post ?(?:date|info|meta)|pubdate|copyright|disclaimer',
    ),
  ],
  ['aside', words('aside|widget area|rail', 'sidebar|footer')],
];

/** Names that give an element's state or subject, or what it comes with, and not what it is. */
const NOT_A_KIND =
  /^(?:has|is|with|without|no|not|tag|category|author(?= \w+ \w)|js|field (?:label|type))\b.| (?:open|closed|enabled)$|(?:overflow|xs|sm|md|lg|xl|print|mobile|phone|label) hid|hidden (?:xs|sm|md|print|phone|mobile)/;

const hintOfName = remembering((name): Hint | null => {
  const spaced = name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .replace(/[^a-z]+/g, ' ')
    .trim();
  return NOT_A_KIND.test(spaced) ? null : (BY_NAME.find(([, pattern]) => pattern.test(spaced))?.[0] ?? null);
});

const hintOfClasses = remembering((classes) => classes.split(/\s+/).map(hintOfName).reduce(firmer));

function firmer(first: Hint | null | undefined, second: Hint | null | undefined): Hint | null {
  return (first && (!second || !WEAK_HINTS.has(first) || WEAK_HINTS.has(second)) ? first : second) ?? null;
}

/** An id is read only where the caller has seen it recur: a one-off id is a heading's anchor, and may say anything. */
export function hintOf(node: PageNode, recurringId?: string): Hint | null {
  let hint = BY_TAG.get(node.name) ?? null;
  for (const { name, value } of node.attrs) {
    if (name === 'class') hint = firmer(hint, hintOfClasses(value));
    else if (name === 'role') hint = firmer(hint, BY_ROLE.get(value));
  }
  return recurringId ? firmer(hint, hintOfName(recurringId)) : hint;
}

const isUnread = remembering((classes) => /sr-only|screen-reader|visually-?hidden|editsection/.test(classes));
const ANCHOR_SIGN = /^\s*[¶§#🔗\u200b]\s*$/u;

/** Inline elements that are no part of the sentence around them, such as a button or a heading's ¶ link. */
export function isInlineFurniture(node: PageNode): boolean {
  if (node.name === 'button' || node.name === 'svg') return true;
  if (node.name === 'a') return node.children.length === 1 && ANCHOR_SIGN.test(node.children[0].data);
  return node.name === 'span' && isUnread(node.attr('class') ?? '');
}
