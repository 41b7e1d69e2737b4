import { plainRecords } from '../wrappers/field-values.ts';
import type { FieldValues } from '../wrappers/method.ts';
import { readWrapper } from '../wrappers/wrapper-file.ts';
import type { InputOptions, OutputOptions } from './options.ts';
import { printStep } from './print-step.ts';
import { withWorkspace } from './with-workspace.ts';

export interface WrapperOptions extends InputOptions, OutputOptions {
  wrapper: string;
  spans?: boolean;
}

/** `unmold extract --wrapper`. */
export async function extractWithWrapper(inputs: string[], options: WrapperOptions): Promise<void> {
  const wrapper = await readWrapper(options.wrapper);
  await withWorkspace(inputs, options, (workspace) =>
    printStep<FieldValues[]>(workspace, options, {
      step: 'extract',
      params: { wrapper },
      pageLine: (records = []) => ({ records: plainRecords(wrapper.fields, records, options.spans) }),
    }),
  );
}
