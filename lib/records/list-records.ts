/** Reads the records of a list page by stored rules. */
import { maxBy, sumBy } from '../support/collections.ts';
import { occurrencesOf } from './anchors.ts';
import type { Piece } from './pieces.ts';
import { joinLines } from './read-values.ts';
import type { ListRules, Source } from './rules.ts';
import { rangesAt, runsOf, type Range, type Segment } from './segment.ts';
import { fillSlots } from './slots.ts';

export const textOfRange = (pieces: Piece[], { from, to }: Range): string =>
  pieces
    .slice(from, to)
    .map(({ text }) => text)
    .join(' ');

/** Everything at the anchor that is like a record. */
export function candidateRuns({ anchor, depth, profile }: ListRules, pieces: Piece[]): Segment[][] {
  return runsOf(pieces, rangesAt(pieces, occurrencesOf(pieces, anchor), depth), depth, new Map(profile));
}

/** Those of them that are the list's own. */
export function keptRecords({ skip, oneParent }: ListRules, pieces: Piece[], found: Segment[][]): Segment[] {
  const skipped = new Set(skip);
  const runs = skipped.size
    ? found.map((run) => run.filter((record) => !skipped.has(textOfRange(pieces, record))))
    : found;
  const size = (run: Segment[]) => sumBy(run, (record) => textOfRange(pieces, record).length * record.likeness);
  return oneParent && runs.length > 1 ? maxBy(runs, size)! : runs.flat();
}

/** For each record, the last piece with this symbol that comes before it and is in no record. */
function sectionsOf(pieces: Piece[], records: Range[], symbol: string): Piece[][] {
  let heading: Piece[] = [];
  return records.map(({ from }, index) => {
    const found = pieces
      .slice(records[index - 1]?.to ?? 0, from)
      .findLast(({ path, link }) => path.symbol === symbol && !link);
    return (heading = found ? [found] : heading);
  });
}

/** By source, what it finds in each of the records. */
export function listReader(rules: ListRules, pieces: Piece[], records: Range[]): (source: Source) => Piece[][] {
  const filled = records.map(({ from, to }) => fillSlots(pieces.slice(from, to), rules.slots).map(joinLines));
  return (source) =>
    'section' in source
      ? sectionsOf(pieces, records, source.section)
      : filled.map((slots) => ('slot' in source && slots[source.slot]) || []);
}
