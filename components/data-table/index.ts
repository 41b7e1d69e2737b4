export { DataTable, LocalTable } from './data-table.tsx';
export { ExportMenu } from './export-menu.tsx';
export type { RowAction, TableRow } from './table-options.ts';
