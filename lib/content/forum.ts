/** On a forum the replies are the content; under an article they are not. The markup of the two is much the same. */
import { metaContent } from '../page/metadata.ts';
import type { Page } from '../page/page.ts';
import type { Evidence } from './evidence.ts';
import { hintOf } from './hints.ts';
import type { Box } from './outline.ts';

const FORUM_WORD =
  /forum|viewtopic|showthread|phpbb|vbulletin|xenforo|discourse|discuz|\bbbs\b|\bforos?\b|fórum|форум|φόρουμ|论坛|論壇|掲示板|QAPage/i;

export function isForum({ sample: { specimens }, titles }: Evidence, titleAffixes: string[]): boolean {
  if (titleAffixes.some((affix) => FORUM_WORD.test(affix))) return true;
  const threads = specimens.filter(({ page }, index) => callsItselfForum(page) || opensWithComment(titles[index]));
  return threads.length * 2 > specimens.length;
}

function callsItselfForum(page: Page): boolean {
  const { body } = page.tree;
  const claims = [
    body.attr('class'),
    body.attr('id'),
    body.parent?.attr('itemtype'),
    metaContent(page, 'generator'),
    metaContent(page, 'og:url'),
    metaContent(page, 'og:site_name'),
  ];
  return FORUM_WORD.test(claims.join(' '));
}

/** Whether the title stands in something that is marked up as a comment. */
function opensWithComment(title: Box | undefined): boolean {
  const post = title?.parent;
  return [post, post?.parent].some((box) => box?.parent && hintOf(box.node) === 'comments');
}
