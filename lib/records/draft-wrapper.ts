import { unique } from '../support/collections.ts';
import { InputError } from '../support/errors.ts';
import { wrapperOf, type Wrapper } from '../wrappers/wrapper.ts';
import type { Layout } from './rules.ts';

/** A wrapper that gives the columns that are not hidden, on any page of these layouts. */
export function draftWrapper(layouts: readonly Layout[]): Wrapper {
  if (!layouts.length) throw new InputError('these pages share no layout, so there is no draft to save as a wrapper');
  const fields = unique(
    layouts.flatMap(({ columns }) => columns.filter(({ hidden }) => !hidden).map(({ name }) => name)),
  );
  return wrapperOf('draft', fields, {
    layouts: layouts.map(({ landmarks, list, columns }) => ({ landmarks, list, columns })),
  });
}
