/** Patterns as text: `li(b("Price") ?price [x1] [[x2]] {a(#x3)}+)`. */
import { InputError } from '../support/errors.ts';
import { ANY_TEXT, CONTRACTIBLE, edge, isKeyword, keyword, nodesOf, variable, WILDCARD } from './pattern.ts';
import type { Pattern, PatternNode } from './pattern.ts';

const LINE_WIDTH = 100;
/** Twice the depth of the deepest page, which leaves room for a list at every level. */
const DEEPEST = 1030;
const TAG = /[\p{L}_^$][\p{L}\p{M}\p{N}_:.|-]*/uy;
const NAME = /[\p{L}\p{M}\p{N}_-]*/uy;
const STRING = /"(?:[^"\\\n]|\\.)*"/y;

/** A node without its children. */
export function formatNode({ kind, label, name = '', optional }: PatternNode): string {
  if (kind === 'variable') return `[${name}]`;
  if (kind === 'contractible') return `[[${name}]]`;
  if (kind === 'list') return optional ? '{}*' : '{}+';
  if (label === WILDCARD || label === ANY_TEXT) return label + name;
  TAG.lastIndex = 0;
  const isPlain = TAG.exec(label)?.[0] === label;
  const written = isKeyword(label) ? JSON.stringify(label.slice(1)) : isPlain ? label : `<${JSON.stringify(label)}>`;
  return name ? `${written}=${name}` : written;
}

/** What is too wide for a line has its children on lines of their own. */
export function formatPattern(pattern: Pattern, width = LINE_WIDTH): string {
  const format = (node: PatternNode, indent: string): string => {
    const head = formatNode(node);
    if (!node.children.length) return head;
    const [open, close] = node.kind === 'list' ? ['{', head.slice(1)] : [`${head}(`, ')'];
    const inner = `${indent}  `;
    const children = node.children.map((child) => format(child, inner));
    const line = open + children.join(' ') + close;
    if (indent.length + line.length <= width && !line.includes('\n')) return line;
    return `${open}\n${inner}${children.join(`\n${inner}`)}\n${indent}${close}`;
  };
  return pattern.map((node) => format(node, '')).join(width === Infinity ? ' ' : '\n');
}

/** Reads what `formatPattern` writes. `source` names the text in errors. */
export function parsePattern(text: string, source = 'pattern'): Pattern {
  const pattern = new PatternReader(text, source).siblings('', 0);
  const names = new Set<string>();
  for (const { name } of nodesOf(pattern)) {
    if (name && names.has(name)) throw new InputError(`${source}: two parts of the pattern are named ${name}`);
    if (name) names.add(name);
  }
  return pattern;
}

class PatternReader {
  private at = 0;

  constructor(
    private readonly text: string,
    private readonly source: string,
  ) {}

  /** Up to `close`, or to the end of the text if that is empty. */
  siblings(close: string, depth: number): Pattern {
    if (depth > DEEPEST) this.fail(`at most ${DEEPEST} levels`);
    const nodes: PatternNode[] = [];
    for (this.take(/\s*/y); this.at < this.text.length; this.take(/\s*/y)) {
      if (close && this.skip(close)) return nodes;
      nodes.push(this.skip('{') ? this.list(depth) : this.node(depth));
    }
    return close ? this.fail(`"${close}"`) : nodes;
  }

  private list(depth: number): PatternNode {
    const children = this.siblings('}', depth + 1);
    if (!children.some(({ kind }) => kind === 'edge')) this.fail('a tag, a keyword or a wildcard in the list');
    const optional = this.skip('*');
    if (!optional && !this.skip('+')) this.fail('"+" or "*" after a list');
    return { kind: 'list', label: '', children, ...(optional && { optional }) };
  }

  private node(depth: number): PatternNode {
    const head = this.head();
    if (!this.take(/\s*\(/y)) return head;
    if (head.kind === 'contractible') this.fail('a contractible variable to have no children');
    return { ...head, children: this.siblings(')', depth + 1) };
  }

  private head(): PatternNode {
    if (this.skip('[[')) return this.named(CONTRACTIBLE, ']]');
    if (this.skip('[')) return this.named(variable(), ']');
    for (const label of [WILDCARD, ANY_TEXT]) if (this.skip(label)) return this.named(edge(label));
    const node = edge(this.label());
    return this.skip('=') ? this.named(node) : node;
  }

  private label(): string {
    if (this.text[this.at] === '"') return keyword(this.string());
    if (!this.skip('<')) return this.take(TAG) || this.fail('a tag, a "keyword", ?, #, [variable] or {list}');
    const tag = this.string();
    return this.skip('>') ? tag : this.fail('">"');
  }

  private named(node: PatternNode, close = ''): PatternNode {
    const name = this.take(NAME);
    if (!this.skip(close)) this.fail(`"${close}"`);
    return { ...node, ...(name && { name }) };
  }

  private string(): string {
    try {
      return JSON.parse(this.take(STRING)) as string;
    } catch {
      return this.fail('text in double quotes, escaped as in JSON');
    }
  }

  private take(expression: RegExp): string {
    expression.lastIndex = this.at;
    const found = expression.exec(this.text)?.[0] ?? '';
    this.at += found.length;
    return found;
  }

  private skip(token: string): boolean {
    const found = this.text.startsWith(token, this.at);
    if (found) this.at += token.length;
    return found;
  }

  private fail(expected: string): never {
    const lines = this.text.slice(0, this.at).split('\n');
    const place = `line ${lines.length}, column ${lines[lines.length - 1].length + 1}`;
    throw new InputError(`${this.source}: ${place}: expected ${expected}`);
  }
}
