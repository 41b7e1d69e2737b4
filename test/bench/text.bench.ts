import { extractorOf } from '../../lib/wrappers/apply.ts';
import { valuesOf } from '../../lib/wrappers/field-values.ts';
import { placeLabels } from '../../lib/wrappers/labels/place.ts';
import { learnFromTraining } from '../../lib/wrappers/learn.ts';
import { meanBy } from '../../lib/support/collections.ts';
import { timed, type Bench } from './harness.ts';

const TRAINING_SHARE = 2 / 3;

/** The text learners on a folder of plain text whose gold has records: mean F1 of the fields, by each document's first answer. */
const bench: Bench = async ({ pages, gold, report }) => {
  const documents = pages().filter(({ kind }) => kind === 'text');
  const labels = gold.filter(({ records }) => records);
  if (!documents.length || !labels.length) return;
  const { fields, examples } = placeLabels(documents, labels);
  const cut = Math.floor(examples.length * TRAINING_SHARE);
  const [training, unseen] = [{ fields, examples: examples.slice(0, cut), unlabelled: [] }, examples.slice(cut)];
  for (const method of ['rapier', 'srv', 'whisk', 'auto'] as const) {
    const { value: learning, ms } = await timed(() => learnFromTraining(training, { method }));
    if (learning.kind !== 'learned') {
      report({ what: `learn ${method} on text`, ms, status: learning.kind });
      continue;
    }
    const extract = await extractorOf(learning.wrapper);
    const found = await timed(() => unseen.map(({ page }) => extract(page)));
    const f1 = meanBy(fields, (field) => {
      let [right, answers] = [0, 0];
      unseen.forEach(({ records }, index) => {
        const [wanted, given] = [records, found.value[index]].map((side) =>
          side.flatMap((record) => valuesOf(record, field)),
        );
        right += Number(wanted.some(({ text }) => text === given[0]?.text));
        answers += Math.sign(wanted.length) + Math.sign(given.length);
      });
      return answers ? (2 * right) / answers : 1;
    });
    report({ what: `learn ${method} on text`, ms, 'held-out F1': f1, 'extract ms': found.ms });
  }
};

export default bench;
