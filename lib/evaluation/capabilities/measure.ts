import { checkpoint } from '../../support/run.ts';
import { describeWrapper } from '../../wrappers/apply.ts';
import { valuesOf } from '../../wrappers/field-values.ts';
import { trainingOf } from '../../wrappers/learn.ts';
import { METHOD_NAMES, type MethodName } from '../../wrappers/method-names.ts';
import type { FieldValues } from '../../wrappers/method.ts';
import type { Wrapper } from '../../wrappers/wrapper.ts';
import { attempt, orFailure, readerOf, type Limits } from '../attempt.ts';
import { noMemo, type CompareOptions } from '../compare.ts';
import { DEFAULT_SECONDS_EACH, type Status } from '../comparison.ts';
import { exactPages, f1Of } from '../metrics.ts';
import { judgePage, scoreOf } from '../score.ts';
import { METHOD_TITLES } from '../wording.ts';
import { CAPABILITIES, CAPABILITY_NAMES, type Capability, type CapabilityResult } from './capability.ts';
import { corpusFor } from './corpora.ts';

/** Runs every method, or those given, on a generated corpus for each capability. */
export async function measureCapabilities(options: CompareOptions = {}, memo = noMemo): Promise<CapabilityResult[]> {
  const { methods = METHOD_NAMES, seconds = DEFAULT_SECONDS_EACH, signal } = options;
  const results: CapabilityResult[] = [];
  for (const method of methods) {
    for (const capability of CAPABILITY_NAMES) {
      const stage = `${METHOD_TITLES[method]}: ${CAPABILITIES[capability].title.toLowerCase()}`;
      checkpoint(options, stage, results.length, methods.length * CAPABILITY_NAMES.length);
      const work = () => measure(method, capability, { seconds, signal });
      results.push(
        await memo(
          () => [method, capability, seconds],
          work,
          ({ status }) => status !== 'failed',
        ),
      );
    }
  }
  return results;
}

async function measure(method: MethodName, capability: Capability, limits: Limits): Promise<CapabilityResult> {
  const { fields, training, test } = corpusFor(capability);
  const shown = (records: FieldValues[]) =>
    records.map((record) =>
      fields.map((field) =>
        valuesOf(record, field)
          .map(({ text }) => text)
          .join('; '),
      ),
    );

  const resultOf = async (
    wrapper?: Wrapper,
    refusal?: { status: Status; reason: string },
  ): Promise<CapabilityResult> => {
    const read = await readerOf(wrapper);
    const given = test.map(({ page }) => read(page));
    const score = scoreOf(
      test.map((example, index) => judgePage(example, given[index], fields)),
      fields,
    )!;
    const firstWrong = score.pages.findIndex(({ exact }) => !exact);
    const index = Math.max(0, firstWrong);
    return {
      method,
      capability,
      status: firstWrong < 0 ? 'covered' : 'partial',
      ...refusal,
      fields,
      trainingPages: training.length,
      testPages: test.length,
      exactPages: exactPages(score),
      f1: f1Of(score),
      rules: wrapper ? await describeWrapper(wrapper) : [],
      specimen: { source: test[index].page.text, labelled: shown(test[index].records), given: shown(given[index]) },
    };
  };
  const learnAndTest = async () => {
    const learning = await attempt(
      method,
      trainingOf(
        fields,
        training,
        test.map(({ page }) => page),
      ),
      limits,
    );
    return learning.kind === 'learned'
      ? resultOf(learning.wrapper)
      : resultOf(undefined, { status: learning.kind, reason: learning.reason });
  };
  return orFailure(learnAndTest, limits, (reason) => resultOf(undefined, { status: 'failed', reason }));
}
