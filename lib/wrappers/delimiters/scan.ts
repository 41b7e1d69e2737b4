/** Runs a wrapper over a page's source. */
import type { Span } from '../../page/span.ts';
import type { DelimiterRules, Frame } from './rules.ts';

/** A value's place, and the index of its field among the rules'. */
export interface Read extends Span {
  level: number;
}

/** Hears where the head, the tail and each record's brackets were found. */
export type OnFrame = (part: keyof Frame, start: number) => void;

/** The start of the next occurrence, or Infinity. Positions never go back, so no stretch is searched twice. */
function seeker(text: string, wanted: string | undefined): (from: number) => number {
  let found = wanted === undefined ? Infinity : -1;
  return (from) => {
    if (found < from) found = text.indexOf(wanted!, from);
    if (found < 0) found = Infinity;
    return found;
  };
}

export function scan(rules: DelimiterRules, nested: boolean, text: string, onFrame: OnFrame = () => {}): Read[] {
  const start = text.indexOf(rules.head ?? '');
  if (start < 0) return [];
  onFrame('head', start);
  return (nested ? scanNested : scanFlat)(rules, text, start, onFrame);
}

function scanFlat(rules: DelimiterRules, text: string, start: number, onFrame: OnFrame): Read[] {
  const nextTail = seeker(text, rules.tail);
  const nextOpen = seeker(text, rules.open ?? rules.fields[0].left);
  const reads: Read[] = [];
  for (let position = start; position >= 0;) {
    const [opening, tail] = [nextOpen(position), nextTail(position)];
    if (tail <= opening) {
      if (tail < Infinity) onFrame('tail', tail);
      break;
    }
    const record = readRecord(rules, text, opening);
    if (!record) break;
    reads.push(...record);
    onFrame('open', opening);
    position = text.indexOf(rules.close ?? '', record[record.length - 1].end);
    if (position >= 0) onFrame('close', position);
  }
  return reads;
}

/** Nothing if the page ends before the record does. */
function readRecord({ fields }: DelimiterRules, text: string, from: number): Read[] | undefined {
  const record: Read[] = [];
  let position = from;
  for (const { left, right } of fields) {
    const found = text.indexOf(left, position);
    const start = found + left.length;
    position = found < 0 ? -1 : text.indexOf(right, start);
    if (position < 0) return undefined;
    record.push({ level: record.length, start, end: position });
  }
  return record;
}

function scanNested({ fields, tail }: DelimiterRules, text: string, start: number, onFrame: OnFrame): Read[] {
  const nextTail = seeker(text, tail);
  const nextLefts = fields.map(({ left }) => seeker(text, left));
  // A left delimiter that no right one follows starts no value.
  const lastStarts = fields.map(({ left, right }) => text.lastIndexOf(right) - left.length);
  const reads: Read[] = [];
  for (let position = start, deepest = 0; ;) {
    let [level, earliest] = [0, Infinity];
    for (let allowed = 0; allowed <= deepest; allowed++) {
      const found = nextLefts[allowed](position);
      if (found <= earliest && found <= lastStarts[allowed]) [level, earliest] = [allowed, found];
    }
    const stop = nextTail(position);
    if (stop <= earliest) {
      if (stop < Infinity) onFrame('tail', stop);
      return reads;
    }
    const valueStart = earliest + fields[level].left.length;
    position = text.indexOf(fields[level].right, valueStart);
    reads.push({ level, start: valueStart, end: position });
    deepest = Math.min(level + 1, fields.length - 1);
  }
}

/** One record for each path from the outermost level to a value with none below it, as the reads of each level. */
export function toRecords(
  reads: readonly Read[],
  { fields, gather }: Pick<DelimiterRules, 'gather'> & { fields: unknown[] },
): Read[][][] {
  const records: Read[][][] = [];
  let path: Read[][] = [];
  for (const read of reads) {
    const isLast = read.level === fields.length - 1;
    if (gather && isLast && path.length === fields.length) path[read.level].push(read);
    else if (path.length && read.level === path.length) path.push([read]);
    else records.push((path = [...path.slice(0, read.level), [read]]));
  }
  return records;
}
