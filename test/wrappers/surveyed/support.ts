import { markedExample } from '../../../lib/evaluation/marked-page.ts';
import { describeWrapper, extractorOf } from '../../../lib/wrappers/apply.ts';
import { plainRecords } from '../../../lib/wrappers/field-values.ts';
import { learnFromTraining, trainingOf } from '../../../lib/wrappers/learn.ts';

/** Learns from marked pages. `reads` gives what the wrapper finds on another marked page, beside what is marked there. */
export async function taught(
  method,
  fields: string[],
  sources: string[],
  { inherited = [] as string[], extension = 'html' } = {},
) {
  const exampleOf = (source: string, index = 99) => markedExample(`${index}.${extension}`, source, fields, inherited);
  const learning = await learnFromTraining(trainingOf(fields, sources.map(exampleOf), []), { method });
  if (learning.kind !== 'learned') throw new Error(learning.reason);
  const extract = await extractorOf(learning.wrapper);
  return {
    rules: learning.wrapper.ruleSets[0].rules as any,
    descriptions: await describeWrapper(learning.wrapper),
    reads(source: string) {
      const { page, records } = exampleOf(source);
      return { found: plainRecords(fields, extract(page)), marked: plainRecords(fields, records) };
    },
  };
}
