import type { PhrasingContent } from 'mdast';
import type { PageNode } from '../page/node.ts';
import { isHidden } from '../page/visible-text.ts';
import type { Line } from './outline.ts';

type Style = 'strong' | 'emphasis' | 'inlineCode';

const STYLES = new Map<string, Style>(
  Object.entries({
    b: 'strong',
    strong: 'strong',
    i: 'emphasis',
    em: 'emphasis',
    code: 'inlineCode',
    kbd: 'inlineCode',
    samp: 'inlineCode',
    tt: 'inlineCode',
  } as const),
);
/** Other schemes, `javascript:` among them, and links within the page stay as plain text. */
const SAFE_LINK = /^(?:https?:|mailto:|ftp:|[^:#]+(?:#|$))/i;

/** A stretch of a line with one look. */
interface Stretch {
  text: string;
  style?: Style;
  href?: string;
}

/** One line with its links and, of nested styles, the innermost. */
export function phrasing(line: Line, nodes: PageNode[], resolve: (link: string) => string): PhrasingContent[] {
  const parts: PhrasingContent[] = [];
  let spaceDue = false;
  let lastHref: string | undefined;
  for (const { text, style, href } of stretchesOf(line, nodes)) {
    const words = text.trim().replace(/\s+/g, ' ');
    spaceDue ||= /^\s/.test(text);
    if (!words) continue;
    const last = parts.at(-1);
    const openLink = last?.type === 'link' && href === lastHref ? last.children : undefined;
    if (spaceDue && last) append(openLink ?? parts, { type: 'text', value: ' ' });
    const part = styled(words, style);
    if (href && !openLink) parts.push({ type: 'link', url: resolve(href), children: [part] });
    else append(openLink ?? parts, part);
    spaceDue = /\s$/.test(text);
    lastHref = href;
  }
  return parts;
}

/** Text is escaped node by node, so a run of it must be one node. */
function append(parts: PhrasingContent[], part: PhrasingContent): void {
  const last = parts.at(-1);
  if (last?.type === 'text' && part.type === 'text') last.value += part.value;
  else parts.push(part);
}

function styled(value: string, style: Style | undefined): PhrasingContent {
  if (style === 'inlineCode') return { type: style, value };
  return style ? { type: style, children: [{ type: 'text', value }] } : { type: 'text', value };
}

function stretchesOf({ first, last, box }: Line, nodes: PageNode[]): Stretch[] {
  const stretches: Stretch[] = [];
  for (let id = first.id; id <= last.id; id++) {
    const run = nodes[id];
    if (isHidden(run)) id = run.lastId;
    if (run.type !== 'text') continue;
    const style = STYLES.get(run.closest((node) => node === box.node || STYLES.has(node.name))!.name);
    const link = run
      .closest((node) => node.name === 'a')
      ?.attr('href')
      ?.trim();
    const href = link && SAFE_LINK.test(link) ? link : undefined;
    const previous = stretches.at(-1);
    if (previous && previous.style === style && previous.href === href) previous.text += run.data;
    else stretches.push({ text: run.data, style, href });
  }
  return stretches;
}
