/** Names for a pattern's nodes that outlast changes elsewhere in it, as x1, x2, … do not. Safe in the browser. */
import { countAll, increment } from '../support/collections.ts';
import { truncate } from '../support/strings.ts';
import { isKeyword, isSlot, isText, WILDCARD, type Pattern, type PatternNode } from './pattern.ts';
import { formatNode } from './text-form.ts';

const CAPTION_LENGTH = 30;
const PLAIN_TAGS = /^(?:html|body|a|b|i|p|t[rd]|tbody|dd|div|span|font|em|strong)$/;

/**
 * By node number, paths such as `html/body/div.main/table/tbody/tr"Weight"/td/?`. What has no tag goes by the element
 * before it, as in `title+[]`, and a list by its item, as in `{li}`. Only what is still alike is numbered: `div:2`.
 */
export function pathsOf(pattern: Pattern, above = '', paths: string[] = []): string[] {
  const alike = countAll(pattern.map(stepOf));
  const seen = new Map<string, number>();
  let previous = '';
  for (const node of pattern) {
    const plain = stepOf(node);
    const caption = alike.get(plain)! > 1 && isElement(node) && leadOf(node);
    const own = plain + (caption ? JSON.stringify(truncate(caption, CAPTION_LENGTH)) : '');
    const step = isElement(node) || node.kind === 'list' ? own : previous + own;
    previous = isElement(node) ? `${own}+` : '';
    increment(seen, step);
    const path = above + step + (seen.get(step)! > 1 ? `:${seen.get(step)}` : '');
    paths.push(path);
    pathsOf(node.children, `${path}/`, paths);
  }
  return paths;
}

const isElement = ({ kind, label }: PatternNode) => kind === 'edge' && label !== WILDCARD && !isText(label);

function stepOf(node: PatternNode): string {
  if (node.kind === 'list') return `{${stepOf(node.children[0])}}`;
  // Whether a text is a keyword, or a variable contractible, changes with the pages; its place does not.
  if (!isElement(node)) return node.kind === 'edge' ? WILDCARD : '[]';
  return formatNode({ ...node, name: '' }) + (node.hint ? `.${node.hint}` : '');
}

/** The keyword that an element begins with. */
function leadOf({ children }: PatternNode): string | undefined {
  const [first] = children;
  return first && (isKeyword(first.label) ? first.label.slice(1) : leadOf(first));
}

/** Whether a match reports the node's value: it is a slot, has a name, or mixes a text slot with other things. */
export function isBindable(node: PatternNode): boolean {
  if (node.kind !== 'edge') return node.kind !== 'list';
  const isTextSlot = (child: PatternNode) => child.kind === 'edge' && isSlot(child) && !child.children.length;
  return isSlot(node) || Boolean(node.name) || (node.children.length > 1 && node.children.some(isTextSlot));
}

/** What to call the column of each node: after the caption before it, else the nearest class or tag above. */
export function suggestedNames(pattern: Pattern, above = 'value', names: string[] = []): string[] {
  pattern.forEach((node, index) => {
    const caption = index > 0 ? captionOf(pattern[index - 1]) : undefined;
    const isTelling = isElement(node) && !PLAIN_TAGS.test(node.label);
    const name = caption ?? node.hint ?? (isTelling ? node.label.replace(/^h[1-6]$/, 'heading') : above);
    names.push(name);
    suggestedNames(node.children, name, names);
  });
  return names;
}

function captionOf({ label, children }: PatternNode): string | undefined {
  if (!isKeyword(label)) return children.length === 1 ? captionOf(children[0]) : undefined;
  const caption = label.slice(1).replace(/[\s:：]+$/, '');
  return caption.length <= CAPTION_LENGTH && /^\p{L}/u.test(caption) ? caption : undefined;
}
