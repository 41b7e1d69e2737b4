export type { DelimitedOptions } from './delimited.ts';
export type { ExportFormat } from './formats.ts';
export { saveTable } from './save.ts';
export type { Cell, CellValue, Column, Row } from './table.ts';
export { writeTable, type ExportTable } from './write.ts';
export { diffRows, type RowChange, type RowDiff } from './row-diff.ts';
