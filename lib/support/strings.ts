export function commonPrefix(texts: readonly string[]): string {
  const [first = ''] = texts;
  let length = first.length;
  for (const text of texts) {
    let same = 0;
    while (same < length && text.charCodeAt(same) === first.charCodeAt(same)) same++;
    length = same;
  }
  return first.slice(0, length);
}

export function commonSuffix(texts: readonly string[]): string {
  const [first = ''] = texts;
  let length = first.length;
  for (const text of texts) {
    let same = 0;
    while (same < length && text.charCodeAt(text.length - 1 - same) === first.charCodeAt(first.length - 1 - same))
      same++;
    length = same;
  }
  return first.slice(first.length - length);
}

export function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
}

export function truncate(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

/** "1 page", "1,204 pages". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count.toLocaleString('en-US')} ${count === 1 ? noun : plural}`;
}

/** A copy that does not keep alive the long text that it was sliced from. For strings kept across many pages. */
export function detached(text: string): string {
  return ` ${text}`.slice(1);
}

/** The same for texts that differ only in case or width. */
export function foldText(text: string): string {
  return /[^ -~]/.test(text)
    ? text.normalize('NFKC').toUpperCase().toLowerCase().replaceAll('ς', 'σ')
    : text.toLowerCase();
}
