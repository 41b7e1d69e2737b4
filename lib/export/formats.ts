export const EXPORT_FORMATS = {
  csv: { label: 'CSV', extension: 'csv', mediaType: 'text/csv; charset=utf-8' },
  xlsx: {
    label: 'Excel',
    extension: 'xlsx',
    mediaType: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
  },
  jsonl: { label: 'JSON Lines', extension: 'jsonl', mediaType: 'application/jsonl; charset=utf-8' },
  markdown: { label: 'Markdown', extension: 'md', mediaType: 'text/markdown; charset=utf-8' },
  html: { label: 'HTML', extension: 'html', mediaType: 'text/html; charset=utf-8' },
  tsv: { label: 'Tab-separated', extension: 'tsv', mediaType: 'text/tab-separated-values; charset=utf-8' },
  table: { label: 'Plain text', extension: 'txt', mediaType: 'text/plain; charset=utf-8' },
} as const;

export type ExportFormat = keyof typeof EXPORT_FORMATS;

/** The format that a file's extension stands for. */
export function formatOfFile(file: string): ExportFormat | undefined {
  const names = Object.keys(EXPORT_FORMATS) as ExportFormat[];
  return names.find((name) => file.toLowerCase().endsWith(`.${EXPORT_FORMATS[name].extension}`));
}
