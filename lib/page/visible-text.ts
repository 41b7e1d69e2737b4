/** The one definition of what a reader sees: which elements are hidden, which break the line, how space collapses. */
import { XML_NAMESPACE, type PageNode } from './node.ts';

const names = (list: string) => new Set(list.split(' '));

const NEVER_SHOWN = names(
  'head title meta link base script style noscript template iframe noembed noframes datalist rp desc metadata',
);

const BLOCKS = names(
  'address article aside blockquote body br caption center dd details dialog dir div dl dt fieldset figcaption figure ' +
    'footer form h1 h2 h3 h4 h5 h6 header hgroup hr html legend li listing main menu nav ol optgroup option p ' +
    'plaintext pre search section select summary table tbody td textarea tfoot th thead tr ul xmp',
);

const [LEAST_WRAPPED_NODES, WRAPPED_SHARE] = [50, 0.8];

const HIDING_STYLE = /(?:^|;)\s*(?:display\s*:\s*none|visibility\s*:\s*(?:hidden|collapse))/i;

/** Whether the element hides itself, and so all that it holds. Style sheets are not read. */
export function isHidden(node: PageNode): boolean {
  if (node.type !== 'tag' || node.foreignNamespace === XML_NAMESPACE) return false;
  if (NEVER_SHOWN.has(node.name)) return true;
  for (const { name, value } of node.attrs) {
    if (name === 'hidden' ? value !== 'until-found' : name === 'style' && HIDING_STYLE.test(value))
      return !wrapsPage(node);
  }
  return false;
}

/** A page that hides nearly all of itself has a script that lifts the cover once it has loaded. */
function wrapsPage(node: PageNode): boolean {
  if (node.name === 'html' || node.name === 'body') return true;
  const body =
    node.name === 'div' && node.lastId - node.id > LEAST_WRAPPED_NODES && node.closest(({ name }) => name === 'body');
  return body ? node.lastId - node.id > WRAPPED_SHARE * (body.lastId - body.id) : false;
}

/** Whether the element parts the text before it from the text after. */
export function isBlock(node: PageNode): boolean {
  return BLOCKS.has(node.name) || node.foreignNamespace === XML_NAMESPACE;
}

/** Runs of white space, U+00A0 included, as one space, and none at the ends. */
export function collapseSpace(text: string): string {
  return text.replace(/\s{2,}|[^\S ]/g, ' ').trim();
}

/**
 * Visits the text runs that show under a node, with `null` for each block boundary.
 * The node itself is taken as shown, so that a title or a script can be asked for by name.
 */
export function walkVisible(node: PageNode, visit: (run: PageNode | null) => void): void {
  if (node.type === 'text') return visit(node);
  const block = isBlock(node);
  if (block) visit(null);
  for (const child of node.children) if (!isHidden(child)) walkVisible(child, visit);
  if (block) visit(null);
}

/** The visible text of a node or a run of nodes, on one line. */
export function textOf(nodes: PageNode | readonly PageNode[]): string {
  let text = '';
  walkAllVisible(nodes, (run) => (text += run ? run.data : ' '));
  return collapseSpace(text);
}

/** `walkVisible` over a node or a run of nodes; hidden members of a run are passed over. */
export function walkAllVisible(nodes: PageNode | readonly PageNode[], visit: (run: PageNode | null) => void): void {
  if ('type' in nodes) walkVisible(nodes, visit);
  else for (const node of nodes) if (!isHidden(node)) walkVisible(node, visit);
}
