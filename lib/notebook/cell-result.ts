import type { TableInfo } from '../export/table.ts';
import type { GroupInfo } from '../steps/step.ts';

export interface CellResult<Summary = unknown, Params = unknown> {
  key: string;
  /** The parameters that it was made with. */
  params: Params;
  headline: string;
  summary: Summary;
  tables: Record<string, TableInfo & { rows: number }>;
  alarms: string[];
  /** How many pages came in. */
  pages: number;
  /** The groups that they came in. */
  groups: (GroupInfo & { pages: number })[];
  /** The pages that threw: how many, and the first of them. */
  failed: number;
  failures: { page: string; name: string; error: string }[];
  /** How long it took to compute, in milliseconds. */
  elapsed: number;
}
