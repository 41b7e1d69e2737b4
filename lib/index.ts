/** The public library. What is exported here is documented in docs/library.md and kept working. */
export * from './page/index.ts';
export * from './corpus/index.ts';
export * from './frequency/index.ts';
export * from './templates/index.ts';
export * from './content/index.ts';
export * from './patterns/index.ts';
export * from './records/index.ts';
export * from './wrappers/index.ts';
export * from './evaluation/index.ts';
export * from './tables/index.ts';
export * from './search/index.ts';
export * from './associations/index.ts';
export * from './crawl/index.ts';
export * from './export/index.ts';
export { Workspace, type WorkspaceOptions } from './jobs/workspace.ts';
export { runNotebook, type CellOutput, type NotebookOptions } from './notebook/run-notebook.ts';
export { InputError } from './support/errors.ts';
export type { Progress, Run } from './support/run.ts';
