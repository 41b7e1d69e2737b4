/** A random sample of the rules' rows, for the user to check against the pages. */
import type { PageInfo } from '../../page/page.ts';
import { hashOf } from '../../support/hash.ts';
import { seededRandom } from '../../support/random.ts';
import { truncate } from '../../support/strings.ts';
import type { FieldValues } from '../../wrappers/method.ts';

const MOST_ROWS = 300;
const SHOWN_LENGTH = 200;
const KEY_LENGTH = 12;
const SEED_DIGITS = 8;

export interface AuditRow {
  /** Of the page's content and the row's values. */
  key: string;
  /** The page's id. */
  page: string;
  name: string;
  record: FieldValues;
}

/** Gives every row a random rank and keeps the lowest, so that any prefix of `rows` is a simple random sample. */
export class AuditDraw {
  private drawn: { rank: number; page: PageInfo; hash: string; record: FieldValues }[] = [];

  /** Ranks depend on `rules`: rows that were checked and then taught from say nothing of the new rules. */
  add(page: PageInfo, hash: string, records: FieldValues[], rules: string): void {
    const random = seededRandom(parseInt(hashOf(rules + page.name + hash).slice(0, SEED_DIGITS), 16));
    for (const record of records) this.drawn.push({ rank: random(), page, hash, record });
    if (this.drawn.length > 2 * MOST_ROWS) this.prune();
  }

  rows(): AuditRow[] {
    this.prune();
    return this.drawn.map(({ page, hash, record }) => {
      const shown = Object.entries(record).map(
        ([field, values]) =>
          [field, values.map((one) => ({ ...one, text: truncate(one.text, SHOWN_LENGTH) }))] as const,
      );
      const key = hashOf(JSON.stringify([page.name, hash, record])).slice(0, KEY_LENGTH);
      return { key, page: page.id, name: page.name, record: Object.fromEntries(shown) };
    });
  }

  private prune(): void {
    this.drawn = this.drawn.sort((a, b) => a.rank - b.rank).slice(0, MOST_ROWS);
  }
}
