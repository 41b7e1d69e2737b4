/** What a Records cell stores. Safe to import in the browser. */
import * as z from 'zod';

/** What the user changed about a column. */
const columnEdit = z.object({
  id: z.string(),
  name: z.string().optional(),
  hidden: z.boolean().optional(),
  type: z.enum(['text', 'number', 'money', 'date', 'url']).optional(),
});

const tableEdit = z.object({
  /** What a row is: the id of one of the table's choices. */
  rows: z.string().optional(),
  /** Whether each row takes on the columns of the detail page that it links to. */
  join: z.boolean().optional(),
  columns: z.array(columnEdit).optional(),
  /** Column ids. Those left out follow, in the draft's order. */
  order: z.array(z.string()).optional(),
});

export const recordsParams = z.object({
  /** By table id. */
  tables: z.record(z.string(), tableEdit).default({}),
  /** For tables that do not say: "page", or the rank of a list from "1". */
  rows: z.string().optional(),
  join: z.boolean().optional(),
  /** One table for all layouts, as a command prints it. */
  oneTable: z.boolean().optional(),
  /** Hides no column. */
  allColumns: z.boolean().optional(),
});

export type RecordsParams = z.infer<typeof recordsParams>;
export type TableEdit = z.infer<typeof tableEdit>;
export type ColumnEdit = z.infer<typeof columnEdit>;
