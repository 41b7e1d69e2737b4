/** Names for a pattern's nodes that outlast changes elsewhere in it, as x1, x2, … do not. Safe in the browser. */
import { countAll, increment } from '../support/collections.ts';
import { truncate } from '../support/strings.ts';
import { ANY_TEXT, isKeyword, isSlot, WILDCARD, type Pattern, type PatternNode } from './pattern.ts';
import { formatNode } from './text-form.ts';

const CAPTION_LENGTH = 30;

/** By node number, paths such as `html/body/div.main/table/tbody/tr"Weight"/td/?`. */
export function pathsOf(pattern: Pattern, above = '', paths: string[] = []): string[] {
  const plain = pattern.map(stepOf);
  const alike = countAll(plain);
  const seen = new Map<string, number>();
  pattern.forEach((node, index) => {
    const caption = alike.get(plain[index])! > 1 && leadOf(node);
    const step = plain[index] + (caption ? JSON.stringify(truncate(caption, CAPTION_LENGTH)) : '');
    increment(seen, step);
    const path = above + step + (seen.get(step)! > 1 ? `:${seen.get(step)}` : '');
    paths.push(path);
    pathsOf(node.children, `${path}/`, paths);
  });
  return paths;
}

function stepOf(node: PatternNode): string {
  if (node.kind === 'list') return '{}';
  // Whether a text is a keyword, or a variable contractible, changes with the pages; its place does not.
  if (node.kind !== 'edge') return '[]';
  if (isKeyword(node.label) || node.label === ANY_TEXT) return WILDCARD;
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
    const isPlain = /^(?:\W|(?:a|b|i|p|td|dd|div|span|font|em|strong)$)|^$/.test(node.label);
    const name = caption ?? node.hint ?? (isPlain ? above : node.label);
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
