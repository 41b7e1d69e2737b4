import * as z from 'zod';
import { STEP_NAMES } from '../steps/names.ts';
import type { FileFormat } from '../support/versioned-json.ts';

const cell = z.object({
  id: z.string().regex(/^[\w-]{1,64}$/),
  /** A note holds Markdown in `params.text` and computes nothing. */
  step: z.enum([...STEP_NAMES, 'note']),
  /** The cells whose pages this one works on. */
  inputs: z.array(z.string()).default([]),
  /** Checked by the step's own schema when the cell runs; whatever is left out takes its default. */
  params: z.record(z.string(), z.unknown()).default({}),
  title: z.string().optional(),
});

export const notebookSchema = z
  .object({
    format: z.literal('unmold-notebook'),
    version: z.literal(1),
    title: z.string(),
    cells: z.array(cell),
  })
  .superRefine(({ cells }, context) => {
    const above = new Set<string>();
    cells.forEach(({ id, step, inputs }, index) => {
      const complain = (message: string) => context.addIssue({ code: 'custom', path: ['cells', index], message });
      if (cells.findIndex((other) => other.id === id) < index) complain(`two cells have the id "${id}"`);
      for (const input of inputs) if (!above.has(input)) complain(`its input "${input}" is not a cell above it`);
      if (step !== 'note') above.add(id);
    });
  });

export type NotebookDocument = z.infer<typeof notebookSchema>;
export type NotebookCell = NotebookDocument['cells'][number];

export const NOTEBOOK_FORMAT: FileFormat<NotebookDocument> = { kind: 'notebook', version: 1, schema: notebookSchema };

export function newNotebook(title: string, cells: z.input<typeof cell>[]): NotebookDocument {
  return notebookSchema.parse({ format: 'unmold-notebook', version: NOTEBOOK_FORMAT.version, title, cells });
}

export function importsOfCell({ step, params }: NotebookCell): string[] {
  return step === 'corpus' && Array.isArray(params.imports) ? params.imports.map(String) : [];
}

export function importsOf({ cells }: NotebookDocument): string[] {
  return [...new Set(cells.flatMap(importsOfCell))];
}
