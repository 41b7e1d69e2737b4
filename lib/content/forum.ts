/** On a forum the replies are the content; under an article they are not. The markup of the two is much the same. */
import { metaContent } from '../page/metadata.ts';
import type { Evidence } from './evidence.ts';
import { hintOf } from './hints.ts';
import type { Box } from './outline.ts';
import type { Specimen } from './sample.ts';

const FORUM_WORD =
  /forum|viewtopic|showthread|phpbb|bbpress|vbulletin|xenforo|discourse|discuz|\bbbs\b|\bforos?\b|fórum|форум|φόρουμ|论坛|論壇|掲示板|フォーラム|QAPage/i;
const TRAIL_MARK = /\S ?[›»>→] ?\S/;
/** A breadcrumb trail is no more lines above the title than this. */
const TRAIL_LINES = 3;

export function isForum({ sample: { specimens }, titles }: Evidence, titleAffixes: string[]): boolean {
  if (titleAffixes.some((affix) => FORUM_WORD.test(affix))) return true;
  const threads = specimens.filter(
    (specimen, index) => callsItselfForum(specimen, titles[index]) || opensWithComment(titles[index]),
  );
  return threads.length * 2 > specimens.length;
}

/** Only what describes the page counts: a menu may link to a forum from anywhere. */
function callsItselfForum({ page, root, lines }: Specimen, title: Box = root): boolean {
  const trails = lines
    .slice(Math.max(0, title.from - TRAIL_LINES), title.from)
    .filter(({ text }) => TRAIL_MARK.test(text));
  const claims = [
    ...trails.map(({ text }) => text),
    ...['generator', 'og:site_name', 'og:url'].map((key) => metaContent(page, key)),
  ];
  const isNamedForum = title.node.closest((node) =>
    ['class', 'id', 'itemtype'].some((name) => FORUM_WORD.test(node.attr(name) ?? '')),
  );
  return isNamedForum !== null || FORUM_WORD.test(claims.join(' '));
}

/** Whether the title stands in something that is marked up as a comment. */
function opensWithComment(title: Box | undefined): boolean {
  const post = title?.parent;
  return [post, post?.parent].some((box) => box?.parent && hintOf(box.node) === 'comments');
}
