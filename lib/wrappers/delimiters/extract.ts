import type { Page } from '../../page/page.ts';
import { valueAt } from '../../page/values.ts';
import type { FieldValues } from '../method.ts';
import { trimmed } from './padding.ts';
import type { DelimiterRules } from './rules.ts';
import { scan, toRecords, type Read } from './scan.ts';

export function extractRecords(rules: DelimiterRules, nested: boolean, page: Page): FieldValues[] {
  const valueOf = (read: Read) => valueAt(page, rules.trim ? trimmed(page.text, read) : read);
  return toRecords(scan(rules, nested, page.text), rules).map((levels) =>
    Object.fromEntries(levels.map((reads, level) => [rules.fields[level].name, reads.map(valueOf)])),
  );
}
