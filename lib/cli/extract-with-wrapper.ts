import { parseCheck } from '../wrappers/drift/checks.ts';
import type { Watched } from '../wrappers/drift/watch.ts';
import { plainRecords } from '../wrappers/field-values.ts';
import { readWrapper } from '../wrappers/wrapper-file.ts';
import type { InputOptions, OutputOptions } from './options.ts';
import { printStep } from './print-step.ts';
import { withWorkspace } from './with-workspace.ts';

export interface WrapperOptions extends InputOptions, OutputOptions {
  wrapper: string;
  spans?: boolean;
  check?: string[];
}

/** `unmold extract --wrapper`. */
export async function extractWithWrapper(inputs: string[], options: WrapperOptions): Promise<void> {
  const wrapper = await readWrapper(options.wrapper);
  const checks = (options.check ?? []).map((text) => parseCheck(text, wrapper.fields).text);
  await withWorkspace(inputs, options, (workspace) =>
    printStep<Watched>(workspace, options, {
      step: 'extract',
      params: { wrapper, checks },
      pageLine: (watched) => ({ records: plainRecords(wrapper.fields, watched?.records ?? [], options.spans) }),
    }),
  );
}
