/** Turns labels into the values that a wrapper must read, in the order that it must read them. */
import type { Page } from '../../page/page.ts';
import { sameSpan, type Span } from '../../page/span.ts';
import { maxBy } from '../../support/collections.ts';
import type { Example, FieldValues } from '../method.ts';
import { Obstacle, quoted } from './obstacle.ts';
import { toRecords, type Read } from './scan.ts';

export interface Sheet {
  page: Page;
  reads: Read[];
  /** Whether the wrapper must stop after the last read. */
  complete: boolean;
}

export interface Layout {
  /** In the order of the source. */
  fields: string[];
  sheets: Sheet[];
  gather: boolean;
}

const bySource = (a: Span, b: Span) => a.start - b.start || a.end - b.end;

export function sourceOrder(fields: string[], examples: Example[]): string[] {
  const present = (record: FieldValues) => fields.filter((field) => record[field].length);
  const fullest = maxBy(
    examples.flatMap(({ records }) => records),
    (record) => present(record).length,
  )!;
  const first = present(fullest).sort((a, b) => bySource(fullest[a][0], fullest[b][0]));
  return [...first, ...fields.filter((field) => !first.includes(field))];
}

/** Every record must say of each field whether it is there. Throws an Obstacle if the class cannot give such records. */
export function layOut(fields: string[], examples: Example[], nested: boolean): Layout {
  const records = examples.flatMap((example) => example.records);
  const ordered = sourceOrder(fields, examples);
  const gather = nested && records.some((record) => record[ordered[ordered.length - 1]].length > 1);
  const shape = { fields: ordered, gather };
  const sheets = examples.map((example) => ({
    page: example.page,
    reads: readsOf(example, shape, nested),
    complete: example.complete,
  }));
  return { ...shape, sheets };
}

type Shape = Omit<Layout, 'sheets'>;

function readsOf({ page, records }: Example, shape: Shape, nested: boolean): Read[] {
  const reads: Read[] = [];
  const wanted = records.map((record) => levelsOf(page, record, shape, nested));
  wanted.forEach((levels, index) => {
    const before = wanted[index - 1] ?? [];
    const fresh = levels.findIndex(([read], level) => !before[level] || !sameSpan(before[level][0], read));
    if (fresh !== 0 && !nested) {
      const cause = `two records share one value of ${quoted(shape.fields[0])}, which only a nested class can repeat`;
      throw new Obstacle(cause, [{ page, span: levels[0][0], note: 'Belongs to several records' }]);
    }
    for (const read of fresh < 0 ? [] : levels.slice(fresh).flat()) {
      checkOrder(page, reads.at(-1), read, shape);
      reads.push(read);
    }
  });
  const given = toRecords(reads, shape);
  const odd = wanted.find((levels, index) => JSON.stringify(levels) !== JSON.stringify(given[index]));
  if (odd) {
    const cause = 'a record is part of the one beside it, so no tree of values gives both';
    throw new Obstacle(cause, [{ page, span: odd[odd.length - 1][0], note: 'Ends such a record' }]);
  }
  return reads;
}

/** A record's values by level, less the deepest levels where it has none. */
function levelsOf(page: Page, record: FieldValues, { fields, gather }: Shape, nested: boolean): Read[][] {
  const levels = fields.map((field, level) => record[field].map(({ start, end }) => ({ level, start, end })));
  const depth = nested ? levels.findLastIndex((values) => values.length) + 1 : fields.length;
  levels.slice(0, depth).forEach((values, level) => {
    const name = quoted(fields[level]);
    if (!values.length) {
      const rule = nested ? 'only the deepest levels may be missing' : 'this class reads every field of every record';
      const note = `Its record has no ${name}`;
      throw new Obstacle(`a record has no ${name}, and ${rule}`, [{ page, span: levels.flat()[0], note }]);
    }
    if (values.length > 1 && !(gather && level === fields.length - 1)) {
      const rule = nested ? 'only the last field may have several' : 'this class reads one';
      const sighting = { page, span: values[1], note: `A second value of ${name}` };
      throw new Obstacle(`a record has ${values.length} values of ${name}, and ${rule}`, [sighting]);
    }
  });
  return levels.slice(0, depth).map((values) => values.sort(bySource));
}

function checkOrder(page: Page, previous: Read | undefined, read: Read, { fields }: Shape): void {
  if (!previous || previous.end <= read.start) return;
  const [name, earlier] = [quoted(fields[read.level]), quoted(fields[previous.level])];
  throw new Obstacle(`${name} starts before the end of ${earlier}, and this class reads values in one fixed order`, [
    { page, span: read, note: `${name} comes too early` },
    { page, span: previous, note: `${earlier} has to be read first` },
  ]);
}
