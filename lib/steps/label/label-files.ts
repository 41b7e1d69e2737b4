/** Labels to and from the files that people keep them in. */
import { PassThrough } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { writeTable } from '../../export/write.ts';
import type { Page } from '../../page/page.ts';
import { counted } from '../../support/strings.ts';
import { labelProblem, type FieldLabel, type LabelProblem, type PageLabel } from '../../wrappers/labels/label.ts';
import { placeLabels } from '../../wrappers/labels/place.ts';
import { parseLabels } from '../../wrappers/labels/read.ts';
import { pageLabelOf, typedLabelOf } from '../../wrappers/labels/stored.ts';
import { labelsJsonLines, labelsTable } from '../../wrappers/labels/write.ts';
import { quotedAll, sameTexts } from './fit.ts';
import { fieldsOf, type LABEL_FORMATS, type Lesson } from './params.ts';
import { pairRecords, spansOfLabelled } from './rows.ts';

/** The file's labels, each merged with what its page has already. Where they disagree, the earlier label stays. */
export async function importLabels(bytes: Uint8Array, name: string, pages: Page[], existing: PageLabel[]) {
  const { fields, examples, problems } = placeLabels(pages, await parseLabels(bytes, name));
  const labels = examples.map(pageLabelOf).flatMap((label) => {
    // A label none of whose values was found says nothing.
    if (!label.records.length && !label.complete) return [];
    const earlier = existing.find(({ page, hash }) => page === label.page && hash === label.hash);
    return [earlier ? merged(earlier, label, problems) : label];
  });
  return { fields, labels, problems };
}

function merged(earlier: PageLabel, added: PageLabel, problems: LabelProblem[]): PageLabel {
  const isSingle = [earlier, added].every(({ records, complete }) => complete && records.length === 1);
  const pairs = isSingle ? [0] : pairRecords(added.records.map(spansOfLabelled), earlier.records.map(spansOfLabelled));
  const lacksRows = added.complete && pairs.filter((pair) => pair >= 0).length < earlier.records.length;
  if (lacksRows || (earlier.complete && pairs.includes(-1))) {
    const cause = `the file's ${counted(added.records.length, 'row')} differ from those labelled here, which are kept`;
    problems.push(labelProblem(earlier.page, undefined, cause));
    return earlier;
  }
  const isNew = (record: FieldLabel[], { field, values }: FieldLabel) => {
    const known = record.find((other) => other.field === field);
    if (known && !sameTexts(known.values, values)) {
      const cause = `the file says ${quotedAll(values)}, but it is labelled here as ${quotedAll(known.values)}, which is kept`;
      problems.push(labelProblem(earlier.page, field, cause));
    }
    return !known;
  };
  const records = added.records.reduce((all, record, index) => {
    const known = all[pairs[index]];
    return known ? all.with(pairs[index], [...known, ...record.filter((one) => isNew(known, one))]) : [...all, record];
  }, earlier.records);
  return { ...earlier, records, complete: earlier.complete || added.complete };
}

export async function exportLabels(
  lesson: Pick<Lesson, 'fields' | 'labels'>,
  format: (typeof LABEL_FORMATS)[number],
): Promise<Buffer> {
  const fields = fieldsOf(lesson);
  // A file has no place for rejections, and a label that holds nothing else would say that its page has no rows.
  const labels = lesson.labels
    .filter(({ records, complete }) => records.length || complete)
    .map((label) => typedLabelOf(label, fields));
  if (format === 'jsonl') return Buffer.from(labelsJsonLines(labels));
  const file = new PassThrough();
  const written = writeTable(format, labelsTable(fields, labels), file).then(() => file.end());
  return (await Promise.all([buffer(file), written]))[0];
}
