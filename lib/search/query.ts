/** The query language of Noguchi and Hirokawa, "Table Search on the Web". Safe to use in a browser. */
import { InputError } from '../support/errors.ts';

/** A word that a cell must match, or null for `?`. */
export type Term = string | null;

/** Terms of one list share a row; terms at one place in their lists share a column. */
export type TableQuery = Term[][];

export const MOST_TERMS = 36;

/** By opening quote, those that close it. Word processors and phones turn quotes either way. */
const SINGLE = "'’‘′＇`";
const DOUBLE = '"”“″＂';
const CLOSERS = new Map([
  ...[...`${SINGLE}‚`].map((quote) => [quote, SINGLE] as const),
  ...[...`${DOUBLE}„`].map((quote) => [quote, DOUBLE] as const),
  ['「', '」'],
  ['『', '』'],
  ['«', '»'],
]);

export class QueryError extends InputError {
  constructor(
    readonly problem: string,
    readonly query: string,
    /** The index of the character at fault. */
    readonly index: number,
  ) {
    const before = [...query.slice(0, index)];
    const indent = before
      .map((character) => (/[\u1100-\u115f\u2e80-\ud7a3\uff01-\uff60]/.test(character) ? '　' : ' '))
      .join('');
    super(`${problem} at character ${before.length + 1}:\n  ${query}\n  ${indent}^`);
  }
}

export function parseQuery(text: string): TableQuery {
  const query: TableQuery = [[]];
  const fail = (problem: string, index: number): never => {
    throw new QueryError(problem, text, index);
  };
  const skipSpace = (from: number) => text.length - text.slice(from).trimStart().length;
  for (let at = skipSpace(0), terms = 1; ; terms++) {
    if (terms > MOST_TERMS) fail(`the limit of ${MOST_TERMS} terms is passed`, at);
    const { term, end } = readTerm(text, at, fail);
    query[query.length - 1].push(term);
    at = skipSpace(end);
    if (at === text.length) break;
    if (/[,，、]/.test(text[at])) query.push([]);
    else if (!/[:：]/.test(text[at])) fail('expected ":" or ","', at);
    at = skipSpace(at + 1);
  }
  if (query.flat().every((term) => term === null)) fail('expected at least one quoted word', skipSpace(0));
  return query;
}

function readTerm(
  text: string,
  start: number,
  fail: (problem: string, index: number) => never,
): { term: Term; end: number } {
  if (/[?？]/.test(text[start] ?? '')) return { term: null, end: start + 1 };
  const closers = CLOSERS.get(text[start]) ?? fail('expected a quoted word or "?"', start);
  let word = '';
  for (let at = start + 1; at < text.length; at++) {
    // A quote with a letter straight after it is an apostrophe, as in 'O'Brien'.
    if (closers.includes(text[at]) && !/^[\p{L}\p{N}]/u.test(text.slice(at + 1, at + 3))) {
      return word.trim() ? { term: word.trim(), end: at + 1 } : fail('the quotes are empty', start);
    }
    word += text[at] === '\\' && (closers + '\\').includes(text[at + 1] ?? ' ') ? text[++at] : text[at];
  }
  return fail('a quote that is never closed opens', start);
}

export function formatQuery(query: TableQuery): string {
  const quoted = (word: string) =>
    `'${[...word].map((character) => (`${SINGLE}\\`.includes(character) ? `\\${character}` : character)).join('')}'`;
  return query.map((row) => row.map((term) => (term === null ? '?' : quoted(term))).join(':')).join(', ');
}
