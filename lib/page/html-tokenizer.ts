import { decodeHTML, decodeHTMLAttribute } from 'entities/decode';
import { html, Token, Tokenizer, TokenizerMode } from 'parse5';
import type { Attribute } from './node.ts';
import type { Span } from './span.ts';

const { TokenType } = Token;

export type TextToken = Token.CharacterToken & Span;

const [SLASH, GREATER_THAN, EQUALS, DOUBLE_QUOTE, SINGLE_QUOTE, BANG, QUESTION_MARK] = [...'/>="\'!?'].map((mark) =>
  mark.charCodeAt(0),
);

const isSpace = (code: number) => code === 32 || code === 10 || code === 9 || code === 12;
const isLetter = (code: number) => (code | 32) >= 97 && (code | 32) <= 122;
/** Letters, digits and `-.:_`. */
const isNamePart = (code: number) => isLetter(code) || (code >= 45 && code <= 58 && code !== SLASH) || code === 95;

/** More attributes than this go to parse5, whose search for duplicates stays linear. */
const PLAIN_ATTRIBUTES = 32;
const NAME_SLOTS = 1024;
const recentNames: string[] = new Array<string>(NAME_SLOTS).fill('');
const recentTagIds = new Uint8Array(NAME_SLOTS);

/**
 * parse5's tokenizer, taking text runs and plain tags in one stride where it would go a character at a time.
 * Whatever is unusual is left to its state machine. The whole page must be written at once, with LF line ends.
 */
export class StridingTokenizer extends Tokenizer {
  /** Where the markup being handled starts. */
  tokenStart = 0;
  private source = '';
  private hasNull = false;
  /** The slot in `recentNames` of the name read last. */
  private nameSlot = 0;

  /** Where the tag being handled ends. */
  get tokenEnd(): number {
    return this.preprocessor.pos + 1;
  }

  protected override _runParsingLoop(): void {
    const source = (this.source = this.preprocessor.html);
    this.hasNull = source.includes('\0');
    this.preprocessor.bufferWaterline = Infinity;
    for (let at = 0; this.active; at = this.tokenEnd) {
      const textEnd = this.state === TokenizerMode.DATA ? this.nextMarkup(at) : this.rawTextEnd(at);
      if (textEnd > at) this.emitText(at, textEnd);
      this.state = TokenizerMode.DATA;
      this.tokenStart = textEnd;
      if (!this.readPlainTag(textEnd) && !this.skipPlainComment(textEnd)) this.readByStateMachine(textEnd);
    }
  }

  private nextMarkup(from: number): number {
    const { source } = this;
    for (let at = source.indexOf('<', from); at >= 0 && at + 1 < source.length; at = source.indexOf('<', at + 1)) {
      const code = source.charCodeAt(at + 1);
      if (isLetter(code) || code === BANG || code === QUESTION_MARK) return at;
      if (code === SLASH && at + 2 < source.length) return at;
    }
    return source.length;
  }

  /** Inside `<!--` a script may write `<script>`, and the next `</script>` then does not end it. */
  private rawTextEnd(from: number): number {
    const { source } = this;
    if (this.state === TokenizerMode.PLAINTEXT) return source.length;
    const marks =
      this.state === TokenizerMode.SCRIPT_DATA
        ? /<\/?script[ \t\n\f/>]|<!(?=--)|-->/gi
        : new RegExp(`</${this.lastStartTagName}[ \\t\\n\\f/>]`, 'gi');
    marks.lastIndex = from;
    let escapes = 0;
    for (let mark = marks.exec(source); mark; mark = marks.exec(source)) {
      const kind = mark[0][1];
      if (kind === '/' && escapes < 2) return mark.index;
      if (kind === '/') escapes = 1;
      else if (kind === '-') escapes = 0;
      else if (kind === '!') escapes ||= 1;
      else if (escapes) escapes = 2;
    }
    return source.length;
  }

  /** Leading white space is a token of its own, since the tree builder treats it apart. */
  private emitText(start: number, end: number): void {
    const { source, handler } = this;
    let at = start;
    while (at < end && isSpace(source.charCodeAt(at))) at++;
    this.tokenStart = start;
    if (at > start)
      handler.onWhitespaceCharacter(textToken(TokenType.WHITESPACE_CHARACTER, source.slice(start, at), start, at));
    if (at === end) return;
    const inData = this.state === TokenizerMode.DATA;
    let chars = source.slice(at, end);
    if (this.hasNull) chars = chars.replaceAll('\0', inData && !this.inForeignNode ? '' : '\ufffd');
    if ((inData || this.state === TokenizerMode.RCDATA) && chars.includes('&')) chars = decodeHTML(chars);
    if (chars) handler.onCharacter(textToken(TokenType.CHARACTER, chars, at, end));
  }

  private readPlainTag(start: number): boolean {
    const { source } = this;
    if (start + 2 >= source.length) return false;
    const closing = source.charCodeAt(start + 1) === SLASH;
    let at = start + (closing ? 2 : 1);
    if (!isLetter(source.charCodeAt(at))) return false;
    at = this.readName(at);
    const tagName = recentNames[this.nameSlot];
    const tagID = recentTagIds[this.nameSlot];
    const attrs: Attribute[] = [];
    let selfClosing = false;
    for (let separated = false; ; separated = true) {
      if (at >= source.length) return false;
      while (isSpace(source.charCodeAt(at))) [at, separated] = [at + 1, true];
      const code = source.charCodeAt(at);
      if (code === GREATER_THAN) break;
      selfClosing = code === SLASH && source.charCodeAt(at + 1) === GREATER_THAN;
      if (selfClosing) {
        at++;
        break;
      }
      if (!separated || !isLetter(code) || attrs.length === PLAIN_ATTRIBUTES) return false;
      at = this.readAttribute(at, attrs);
    }
    this.preprocessor.pos = at;
    const type = closing ? TokenType.END_TAG : TokenType.START_TAG;
    const token: Token.TagToken = { type, tagName, tagID, selfClosing, ackSelfClosing: false, attrs, location: null };
    if (closing) {
      this.handler.onEndTag(token);
    } else {
      this.lastStartTagName = tagName;
      this.handler.onStartTag(token);
    }
    return true;
  }

  /** Returns where the attribute ends, or the end of the source if it is not a plain one. */
  private readAttribute(start: number, attrs: Attribute[]): number {
    const { source } = this;
    let at = this.readName(start);
    const name = recentNames[this.nameSlot];
    let value = '';
    if (source.charCodeAt(at) === EQUALS) {
      const quote = source.charCodeAt(++at);
      if (quote === DOUBLE_QUOTE || quote === SINGLE_QUOTE) {
        const close = source.indexOf(quote === DOUBLE_QUOTE ? '"' : "'", at + 1);
        if (close < 0) return source.length;
        value = source.slice(at + 1, close);
        at = close + 1;
      } else {
        if (isSpace(quote)) return source.length;
        const from = at;
        while (at < source.length && !isSpace(source.charCodeAt(at)) && source.charCodeAt(at) !== GREATER_THAN) at++;
        value = source.slice(from, at);
      }
      if (this.hasNull) value = value.replaceAll('\0', '\ufffd');
      if (value.includes('&')) value = decodeHTMLAttribute(value);
    }
    for (let i = 0; i < attrs.length; i++) if (attrs[i].name === name) return at;
    attrs.push({ name, value });
    return at;
  }

  /** Pages use few names, so one shared string for each saves making it and speeds every later comparison. */
  private readName(start: number): number {
    const { source } = this;
    let at = start;
    let hash = 0;
    for (let code; at < source.length && isNamePart((code = source.charCodeAt(at))); at++)
      hash = (hash * 33 + (code | 32)) | 0;
    const slot = (this.nameSlot = hash & (NAME_SLOTS - 1));
    const recent = recentNames[slot];
    let same = recent.length === at - start;
    for (let i = 0; same && i < recent.length; i++)
      same = (recent.charCodeAt(i) | 32) === (source.charCodeAt(start + i) | 32);
    if (!same) {
      // A property key is interned and no slice, so it does not keep this page alive.
      [recentNames[slot]] = Object.keys({ [source.slice(start, at).toLowerCase()]: true });
      recentTagIds[slot] = html.getTagID(recentNames[slot]);
    }
    return at;
  }

  private skipPlainComment(start: number): boolean {
    if (!this.source.startsWith('<!--', start)) return false;
    const dashes = this.source.indexOf('--', start + 2 + Number(this.source[start + 4] !== '>'));
    if (dashes < 0 || this.source[dashes + 2] !== '>') return false;
    this.preprocessor.pos = dashes + 2;
    this.handler.onComment({ type: TokenType.COMMENT, data: '', location: null });
    return true;
  }

  /** Reads one piece of markup, or the end of the page. */
  private readByStateMachine(start: number): void {
    this.preprocessor.pos = start - 1;
    do this._callState(this._consume());
    while (this.active && this.state > TokenizerMode.PLAINTEXT);
    this._emitCurrentCharacterToken(null);
  }
}

function textToken(type: Token.CharacterToken['type'], chars: string, start: number, end: number): TextToken {
  return { type, chars, location: null, start, end };
}
