import { html, Parser, Token, type TreeAdapter, type TreeAdapterTypeMap } from 'parse5';
import { StridingTokenizer, type TextToken } from './html-tokenizer.ts';
import { MAX_DEPTH, NO_ATTRIBUTES, PageNode, type Attribute } from './node.ts';
import { PageTree } from './tree.ts';

type N = PageNode;
type Nodes = TreeAdapterTypeMap<N, N, N, N, N, N, N, N, N, N>;

/** The browser's tree of a page with LF line ends. Scripting is off, so `noscript` holds elements. */
export function parseHtml(source: string): PageTree {
  const builder = new TreeBuilder();
  const parser = new SpanParser(builder);
  parser.tokenizer.write(source, true);
  return new PageTree(parser.document, source, builder.mode === html.DOCUMENT_MODE.QUIRKS);
}

/** Writes offsets straight into the nodes, which is far cheaper than parse5's location objects. */
class SpanParser extends Parser<Nodes> {
  declare tokenizer: StridingTokenizer;

  constructor(builder: TreeBuilder) {
    // The builder has only the half of the adapter that parsing calls; the other half serves the serialiser.
    super({ scriptingEnabled: false, treeAdapter: builder as unknown as TreeAdapter<Nodes> });
    this.tokenizer = new StridingTokenizer(this.options, this);
  }

  override _createElement(tagName: string, namespace: html.NS, attrs: Attribute[]): PageNode {
    const element = this.treeAdapter.createElement(tagName, namespace, attrs);
    // Any other element is implied, or is an earlier formatting tag opened again.
    if (this.currentToken?.type === Token.TokenType.START_TAG && this.currentToken.attrs === attrs) {
      element.start = this.tokenizer.tokenStart;
      element.innerStart = element.innerEnd = element.end = this.tokenizer.tokenEnd;
    }
    return element;
  }

  override _getInsertionLocation(): ReturnType<Parser<Nodes>['_getInsertionLocation']> {
    const location = super._getInsertionLocation();
    if (this.openElements.stackTop >= MAX_DEPTH && !location.beforeElement) {
      location.parent = location.parent.parent ?? location.parent;
    }
    return location;
  }

  override onItemPop(node: PageNode, isTop: boolean): void {
    const token = this.currentToken;
    if (token?.type === Token.TokenType.END_TAG && token.tagName === node.name && node.start >= 0) {
      node.innerEnd = this.tokenizer.tokenStart;
      node.end = this.tokenizer.tokenEnd;
    }
    super.onItemPop(node, isTop);
  }

  override _appendCommentNode(): void {}

  override _insertCharacters(token: Token.CharacterToken & Partial<TextToken>): void {
    const { chars, start: from = this.tokenizer.tokenStart, end = this.tokenizer.tokenEnd } = token;
    // The tree builder drops the line break that follows <pre>.
    const start = token.type === Token.TokenType.WHITESPACE_CHARACTER ? Math.max(from, end - chars.length) : from;
    const { parent, beforeElement } = super._getInsertionLocation();
    const siblings = parent.children;
    const index = beforeElement ? siblings.lastIndexOf(beforeElement) : siblings.length;
    const previous = index ? siblings[index - 1] : null;
    if (previous?.type === 'text' && previous.end === start) {
      previous.data += chars;
      previous.innerEnd = previous.end = end;
      return;
    }
    const text = new PageNode('text', '#text', NO_ATTRIBUTES, chars);
    text.innerStart = text.start = start;
    text.innerEnd = text.end = end;
    text.parent = parent;
    if (beforeElement) siblings.splice(index, 0, text);
    else siblings.push(text);
  }
}

class TreeBuilder implements Partial<TreeAdapter<Nodes>> {
  mode = html.DOCUMENT_MODE.NO_QUIRKS;

  createDocument() {
    return new PageNode('root', '#root');
  }
  createElement(tagName: string, namespace: html.NS, attrs: Attribute[]) {
    const element = new PageNode('tag', tagName, attrs);
    if (namespace !== html.NS.HTML) element.foreignNamespace = namespace;
    return element;
  }
  appendChild(parent: N, node: N) {
    node.parent = parent;
    parent.children.push(node);
  }
  insertBefore(parent: N, node: N, reference: N) {
    node.parent = parent;
    parent.children.splice(parent.children.lastIndexOf(reference), 0, node);
  }
  detachNode(node: N) {
    node.parent?.children.splice(node.parent.children.lastIndexOf(node), 1);
    node.parent = null;
  }
  adoptAttributes(element: N, attrs: Attribute[]) {
    element.attrs = [...element.attrs, ...attrs.filter(({ name }) => element.attr(name) === undefined)];
  }
  // A template's content is kept as its children.
  createDocumentFragment() {
    return this.createDocument();
  }
  setTemplateContent() {}
  getTemplateContent(template: N) {
    return template;
  }
  setDocumentType() {}
  setDocumentMode(_document: N, mode: html.DOCUMENT_MODE) {
    this.mode = mode;
  }
  getDocumentMode() {
    return this.mode;
  }
  getFirstChild(node: N) {
    return node.children[0] ?? null;
  }
  getChildNodes(node: N) {
    return node.children;
  }
  getParentNode(node: N) {
    return node.parent;
  }
  getAttrList(element: N) {
    return element.attrs;
  }
  getTagName(element: N) {
    return element.name;
  }
  getNamespaceURI(element: N) {
    return (element.foreignNamespace ?? html.NS.HTML) as html.NS;
  }
}
