import { markedExample, unmarked } from '../../lib/evaluation/marked-page.ts';
import { FIELDS, markedAnnouncements } from '../../lib/examples/seminars/announcements.ts';
import { pageLabelOf } from '../../lib/wrappers/labels/stored.ts';
import { expect, test } from './support/app.ts';

const talks = markedAnnouncements(20);
const examples = talks.map(({ name, source }) => markedExample(name, source, FIELDS));

test('WHISK reads unlabelled announcements and shows its patterns', async ({ app }) => {
  await app.open(Object.fromEntries(talks.map(({ name, source }) => [name, unmarked(source)])), [
    { step: 'label', params: { fields: FIELDS, labels: examples.slice(2).map(pageLabelOf), method: 'whisk' } },
  ]);
  const cell = app.cell('label');
  await expect(cell.getByRole('gridcell', { name: examples[0].records[0].start[0].text }).first()).toBeVisible();
  expect(String(await app.export(cell, 'CSV'))).toContain(`talk-001.txt,${examples[0].records[0].speaker[0].text},`);
  await cell.getByRole('radio', { name: 'Rules' }).click();
  await expect(cell).toContainText('{speaker $1}');
});
