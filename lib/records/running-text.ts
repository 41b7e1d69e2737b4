/** Tells markup inside a sentence, such as a highlighted search word, from markup that sets off a field. */
import type { PageNode } from '../page/node.ts';
import type { PageTree } from '../page/tree.ts';

const INLINE = new Set('a abbr b code em font i mark nobr span strong sub sup tt u'.split(' '));
const ENDS_MID_SENTENCE = /[\p{L}\p{N},.;'"”’?!…]\s*["“(/-]?$/u;
const GOES_ON = /^[\s,.;'"”’)?!/-]*[\p{L}\p{N}.…]/u;
const PROSE_LENGTH = 60;
const LONGEST_PHRASE = 80;

/** The text of an inline element that holds nothing but one short run. */
function phraseOf(element: PageNode): string | undefined {
  if (!INLINE.has(element.name) || element.children.length !== 1 || element.attr('itemprop')) return undefined;
  const [child] = element.children;
  if (child.type !== 'text') return phraseOf(child);
  return child.data.length > LONGEST_PHRASE || child.data.includes(':') ? undefined : child.data.trim().toLowerCase();
}

const textAt = (node: PageNode | null) => (node?.type === 'text' ? node.data : '');

/** The inline elements whose text belongs to the text around them. */
export function elementsInRunningText(tree: PageTree): Set<PageNode> {
  const inside = new Set<PageNode>();
  const highlights = new Set<string>();
  const undecided: [PageNode, string][] = [];
  for (const element of tree.nodes) {
    const phrase = element.type === 'tag' && element.parent!.children.length > 1 ? phraseOf(element) : undefined;
    if (phrase === undefined) continue;
    const [before, after] = [textAt(element.prev), textAt(element.next)];
    const isLink = element.name === 'a';
    const isPlain = !isLink && element.attr('class') === undefined;
    const key = `${element.name} ${element.attr('class')} ${phrase}`;
    const midSentence = GOES_ON.test(after) && ENDS_MID_SENTENCE.test(before.trimEnd().slice(-4));
    const inLink = element.parent!.name === 'a' || element.parent!.parent?.name === 'a';
    if (
      (midSentence && (isPlain || before.trim().length + after.trim().length >= PROSE_LENGTH)) ||
      (isPlain && inLink && /\p{L}/u.test(before + after))
    ) {
      inside.add(element);
      if (!isLink) highlights.add(key);
    } else if (isPlain && /^(?:\.{2,}|…)$/.test(phrase)) inside.add(element);
    else undecided.push([element, key]);
  }
  // A word highlighted inside one sentence is a highlight at the start or end of another too.
  for (const [element, key] of undecided) if (highlights.has(key)) inside.add(element);
  return inside;
}
