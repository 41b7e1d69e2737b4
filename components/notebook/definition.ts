/** The contract between a cell and the notebook. docs/cells.md walks through it. */
import type { LucideIcon } from 'lucide-react';
import type { ComponentType, ReactNode } from 'react';
import type { NotebookCell } from '@/lib/notebook/document.ts';
import type { CellResult, CellState } from '@/lib/server/protocol.ts';
import type { StepName } from '@/lib/steps/names.ts';
import type { Step } from '@/lib/steps/step.ts';
import type { ParamsOf, SummaryOf } from '@/lib/steps/step-types.ts';

export type Params = Record<string, unknown>;

/** Stands for a step whose types are not known. */
export type AnyStep = Step<Params>;

export type StepResult<S> = CellResult<SummaryOf<S>, ParamsOf<S>>;

/** Give a function whenever the new value depends on the old: it may be replayed on another tab's edits. */
export type Patch<P> = Partial<P> | ((params: P) => Partial<P>);

export interface ControlsProps<S> {
  cell: NotebookCell;
  /** With defaults, and with edits that have not run yet. */
  params: ParamsOf<S>;
  /** Shows at once, saves and reruns. `label` names the edit for undo: "Unpick peak 412". */
  setParams: (patch: Patch<ParamsOf<S>>, label: string) => void;
  /** The last result that the cell had, which stays while the next is computed. */
  result: StepResult<S> | undefined;
  /** Whether `result` is that of `params` and of the cells above as they are now. */
  fresh: boolean;
  state: CellState;
  run: () => void;
}

export interface BodyProps<S> extends ControlsProps<S> {
  result: StepResult<S>;
}

export interface CellDefinition<S = AnyStep> {
  title: string;
  /** One line, for the menu that adds cells. */
  description: string;
  icon: LucideIcon;
  /** How it works, and whose method it is. Shown on request. */
  theory: ReactNode;
  /** The arguments after `unmold` that do the same in a shell, unquoted. */
  command?: (props: ControlsProps<S>) => string[];
  /**
   * The steps that it can take its pages from; a new cell reads the nearest such cell above. Without it, any cell
   * that hands on pages. Empty for a cell that brings its own.
   */
  inputs?: StepName[];
  /** Drawn above the result, and also when there is none, so that a failed cell can be put right. */
  Controls?: ComponentType<ControlsProps<S>>;
  /** Drawn once there is a result, below its headline. */
  Body: ComponentType<BodyProps<S>>;
}

/** What stands for the user's inputs in a cell's command. */
export const PAGES_ARGUMENT = 'pages/';

export function defineCell<S>(definition: CellDefinition<S>): CellDefinition<S> {
  return definition;
}
