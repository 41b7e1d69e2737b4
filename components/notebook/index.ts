export { useCommands, type Command } from '../app/commands.ts';
export { useCell } from './context.ts';
export { defineCell, PAGES_ARGUMENT, type BodyProps, type ControlsProps } from './definition.ts';
export { stepHooks, useCellPages } from './step-hooks.ts';
export { useCellById, useNotebook, useUpstream } from './use-notebook.ts';
