/** The user's own checks of a run, each a short sentence. Safe to import in the browser. */
import { parseNumber } from '../../records/parse-number.ts';
import { InputError } from '../../support/errors.ts';
import { quoted, valuesOf } from '../field-values.ts';
import type { FieldValues } from '../method.ts';

const CHECK_EXAMPLES = [
  'price filled on 98% of pages',
  'price filled on 90% of records',
  'price between 1 and 500',
  'sku unique',
  'at least 100 records',
];

export type Check = { text: string } & (
  | { kind: 'filled'; field: string; percent: number; of: 'pages' | 'records' }
  | { kind: 'between'; field: string; low: number; high: number }
  | { kind: 'unique'; field: string }
  | { kind: 'records'; least: number }
);

const NUMBER = String.raw`(-?\d+(?:\.\d+)?)`;
const FILLED = new RegExp(`^(.+?) (?:is )?filled (?:on|in) (?:at least )?${NUMBER} ?% of (pages|records|rows)$`, 'i');
const BETWEEN = new RegExp(`^(.+?) (?:is )?between ${NUMBER} and ${NUMBER}$`, 'i');

/** Throws an InputError that shows the forms, or the fields. */
export function parseCheck(typed: string, fields: readonly string[]): Check {
  const text = typed.trim().replace(/\s+/g, ' ').replace(/\.$/, '');
  const refusal = (cause: string) => new InputError(`check "${text}": ${cause}`);
  const fieldOf = (name: string) => {
    const loose = fields.filter((field) => field.replace(/\s+/g, ' ').toLowerCase() === name.toLowerCase());
    const field = fields.includes(name) ? name : loose.length === 1 ? loose[0] : undefined;
    if (field === undefined) throw refusal(`there is no field "${name}". The fields are: ${fields.join(', ')}`);
    return field;
  };
  let parts: RegExpExecArray | null;
  if ((parts = FILLED.exec(text))) {
    const percent = Number(parts[2]);
    if (percent < 0 || percent > 100) throw refusal('the share must be from 0% to 100%');
    return { text, kind: 'filled', field: fieldOf(parts[1]), percent, of: /^p/i.test(parts[3]) ? 'pages' : 'records' };
  }
  if ((parts = BETWEEN.exec(text))) {
    const [low, high] = [Number(parts[2]), Number(parts[3])];
    if (low > high) throw refusal('give the smaller number first');
    return { text, kind: 'between', field: fieldOf(parts[1]), low, high };
  }
  if ((parts = /^(.+?) (?:is )?unique$/i.exec(text))) return { text, kind: 'unique', field: fieldOf(parts[1]) };
  if ((parts = /^at least (\d+) (?:record|row)s?$/i.exec(text)))
    return { text, kind: 'records', least: Number(parts[1]) };
  throw refusal(`write it like one of these: ${CHECK_EXAMPLES.map((example) => `"${example}"`).join(', ')}`);
}

export interface CheckResult {
  text: string;
  passed: boolean;
  /** What was measured. */
  found: string;
}

/** Runs one check over every page's records. A page that failed counts as one without records. */
export class CheckTally {
  private readonly totals = { pages: 0, records: 0 };
  private readonly filled = { pages: 0, records: 0 };
  private readonly seen = new Set<string>();
  private faults = 0;
  private firstFault = '';

  constructor(private readonly check: Check) {}

  add(page: string, records: readonly FieldValues[], locale?: string): void {
    const { check } = this;
    this.totals.pages++;
    this.totals.records += records.length;
    if (check.kind === 'records') return;
    const cells = records.map((record) => valuesOf(record, check.field).flatMap(({ text }) => text || []));
    const filled = cells.filter(({ length }) => length).length;
    this.filled.records += filled;
    this.filled.pages += Math.sign(filled);
    for (const text of cells.flat()) {
      if (this.isFault(text, locale) && !this.faults++) this.firstFault = `${quoted(text)} on ${page}`;
    }
  }

  result(): CheckResult {
    const { check, totals, filled, faults } = this;
    const { text } = check;
    if (check.kind === 'records')
      return { text, passed: totals.records >= check.least, found: `${totals.records} found` };
    if (check.kind === 'filled') {
      const [count, total] = [filled[check.of], totals[check.of]];
      // Rounded down, so that a failure never shows the share that was asked for.
      const percent = Math.floor((1000 * count) / (total || 1)) / 10;
      const passed = 100 * count >= check.percent * (total || 1);
      return { text, passed, found: `filled on ${percent}% (${count} of ${total} ${check.of})` };
    }
    if (!filled.records) return { text, passed: false, found: 'it has no values' };
    const fault = check.kind === 'unique' ? 'repeated' : 'out of range or not a number';
    return {
      text,
      passed: !faults,
      found: faults ? `${faults} ${fault}, first ${this.firstFault}` : 'true of every value',
    };
  }

  private isFault(text: string, locale?: string): boolean {
    const { check, seen } = this;
    if (check.kind === 'unique') return seen.size === seen.add(text).size;
    if (check.kind !== 'between') return false;
    const number = parseNumber(text, locale);
    return number === undefined || number < check.low || number > check.high;
  }
}

export function checkAlarms(results: readonly CheckResult[]): string[] {
  return results.filter(({ passed }) => !passed).map(({ text, found }) => `Check failed: ${text}: ${found}.`);
}
