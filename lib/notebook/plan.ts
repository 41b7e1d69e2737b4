import { loadStep } from '../steps/load.ts';
import type { StepName } from '../steps/names.ts';
import type { Pin } from '../steps/step.ts';
import { messageOf } from '../support/errors.ts';
import { hashOfJson } from '../support/hash.ts';
import { packageVersion } from '../support/package-files.ts';
import { validate } from '../support/versioned-json.ts';
import { importsOfCell, type NotebookDocument } from './document.ts';

/** A cell that computes something, with its parameters checked and its result named. */
export interface PlannedCell {
  id: string;
  step: StepName;
  /** How messages refer to it. */
  name: string;
  inputs: string[];
  imports: string[];
  pins: Pin[];
  manual: boolean;
  /** With the defaults filled in; undefined if `error` says why they are not valid. */
  params?: Record<string, unknown>;
  error?: string;
  /** The hash of the step and its parameters. */
  ownKey: string;
  /** The hash of `ownKey` and the inputs' keys. Equal keys mean equal results. */
  key: string;
}

export async function planNotebook({ cells }: NotebookDocument): Promise<PlannedCell[]> {
  const planned = new Map<string, PlannedCell>();
  for (const cell of cells) {
    const { id, step, inputs } = cell;
    if (step === 'note') continue;
    const name = cell.title || step[0].toUpperCase() + step.slice(1);
    const checked = await checkParams(step, cell.params, name);
    const ownKey = hashOfJson([packageVersion(), step, checked.version, checked.params ?? cell.params]);
    const key = hashOfJson([ownKey, inputs.map((input) => planned.get(input)?.key)]);
    planned.set(id, {
      id,
      step,
      name,
      inputs,
      imports: importsOfCell(cell),
      ownKey,
      key,
      pins: [],
      manual: false,
      ...checked,
    });
  }
  return [...planned.values()];
}

async function checkParams(name: StepName, raw: unknown, subject: string) {
  try {
    const step = await loadStep(name);
    const params = validate(step.params, raw, subject) as Record<string, unknown>;
    return { version: step.version, params, pins: step.pins?.(params) ?? [], manual: step.manual?.(params) ?? false };
  } catch (error) {
    return { error: messageOf(error) };
  }
}

/** The ids of these cells and of all that they need. */
export function withInputs(cells: PlannedCell[], ids: string[]): Set<string> {
  const needed = new Set(ids);
  for (const cell of cells.toReversed()) if (needed.has(cell.id)) cell.inputs.forEach((input) => needed.add(input));
  return needed;
}
