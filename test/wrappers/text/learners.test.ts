import { describe, expect, test } from 'vitest';
import { mark, markedExample, NEXT_RECORD } from '../../../lib/evaluation/marked-page.ts';
import { Dice } from '../../../lib/examples/dice.ts';
import { FIELDS, markedAnnouncements } from '../../../lib/examples/seminars/announcements.ts';
import { Page } from '../../../lib/page/page.ts';
import { describeWrapper, extractorOf } from '../../../lib/wrappers/apply.ts';
import { plainRecords } from '../../../lib/wrappers/field-values.ts';
import { learnFromTraining } from '../../../lib/wrappers/learn.ts';
import { loadMethod } from '../../../lib/wrappers/load-method.ts';
import type { MethodName } from '../../../lib/wrappers/method-names.ts';
import type { Example } from '../../../lib/wrappers/method.ts';
import { nextPageToLabel } from '../../../lib/wrappers/next-page.ts';
import { parseWrapper } from '../../../lib/wrappers/wrapper-file.ts';

const talks = markedAnnouncements(60).map(({ name, source }) => markedExample(name, source, FIELDS));
const text = (source: string, name = 'new.txt') => Page.from(source, { name, kind: 'text' });

function generated(count: number, fields: string[], write: (dice: Dice) => string, extension = 'txt'): Example[] {
  const dice = new Dice(3);
  return Array.from({ length: count }, (_, index) => markedExample(`${index}.${extension}`, write(dice), fields));
}

/** The wrapper as it comes back from its file. */
async function learn(method: MethodName, examples: Example[]) {
  const learning = await learnFromTraining(
    { fields: Object.keys(examples[0].records[0]), examples, unlabelled: [] },
    { method },
  );
  if (learning.kind !== 'learned') throw new Error(learning.reason);
  return parseWrapper(Buffer.from(JSON.stringify(learning.wrapper)), 'wrapper.json');
}

async function expectToRead(method: MethodName, training: Example[], unseen: Example[]) {
  const wrapper = await learn(method, training);
  const extract = await extractorOf(wrapper);
  const tableOf = (records: Example['records']) => plainRecords(wrapper.fields, records);
  expect(unseen.map(({ page }) => tableOf(extract(page)))).toEqual(unseen.map(({ records }) => tableOf(records)));
}

const order = (dice: Dice) =>
  `Order ${dice.between(100, 999)}\nBuyer: ${mark('buyer', dice.personName())}\nSeller: ${dice.personName()}\nTotal: ${mark('total', `$${dice.between(5, 900)}`)}\n`;
const orders = generated(14, ['buyer', 'total'], order);

describe.each(['rapier', 'srv', 'whisk', 'auto'] as const)('%s on text', (method) => {
  test('reads nine tenths of the cells of unseen announcements', async () => {
    const extract = await extractorOf(await learn(method, talks.slice(0, 40)));
    const right = talks.slice(40).flatMap(({ page, records }) => {
      const [found = {}] = extract(page);
      return FIELDS.filter((field) => found[field]?.[0].text === records[0][field][0]?.text);
    });
    expect(right.length / (20 * FIELDS.length)).toBeGreaterThanOrEqual(0.9);
  });

  test('learns a form from three documents', () => expectToRead(method, orders.slice(0, 3), orders.slice(3)));

  test('reads Japanese', async () => {
    const notices = generated(30, ['who', 'where'], (dice) => {
      const person = mark('who', dice.phrase('{山田|佐藤|鈴木|高橋|田中}{太郎|花子|一郎|直子}'));
      const place = mark('where', dice.phrase('{京都|大阪|福岡|札幌}{会館|大学|図書館}'));
      return dice.phrase(
        `{1-12}月{1-28}日に${person}先生の講演を${place}で開きます。{受付は中村まで。|入場は無料です。}`,
      );
    });
    await expectToRead(method, notices.slice(0, 24), notices.slice(24));
  });

  test('reads a list of records', async () => {
    const line = (dice: Dice) =>
      `- ${mark('name', dice.personName())} owes ${mark('sum', `$${dice.between(5, 900)}`)}\n`;
    const lists = generated(
      10,
      ['name', 'sum'],
      (dice) =>
        `Debts\n\n${Array.from({ length: dice.between(2, 5) }, () => line(dice)).join(NEXT_RECORD)}\nThat is all.`,
    );
    await expectToRead(method, lists.slice(0, 6), lists.slice(6));
  });

  test('does not take a field that nobody labelled for absent', async () => {
    const partial = orders
      .slice(0, 10)
      .map((example, index) => (index < 4 ? example : { ...example, records: [{ buyer: example.records[0].buyer }] }));
    await expectToRead(method, partial, orders.slice(10));
  });

  test('reports progress, and stops when cancelled or out of time', async () => {
    const training = { fields: FIELDS, examples: talks.slice(0, 10), unlabelled: [] };
    const controller = new AbortController();
    const progress = ({ stage }: { stage: string }) => void (stage.includes('rules for') && controller.abort());
    await expect(learnFromTraining(training, { method, signal: controller.signal, progress })).rejects.toThrow(/abort/);
    expect(await learnFromTraining(training, { method, seconds: 0 })).toMatchObject({ kind: 'out-of-time' });
  });
});

test.each([
  ['rapier', /^Pre-filler .*\nFiller +\[.*\nPost-filler /],
  ['srv', /^0\.\d\d {2}(some|every|length)\(/],
  ['whisk', /^Pattern:: \* .*\( .* \).*\nOutput:: {2}\{buyer \$1\}/],
  ['auto', /rote learner[^]*RAPIER[^]*SRV[^]*WHISK/],
] as const)('%s shows its own notation', async (method, notation) => {
  expect((await describeWrapper(await learn(method, orders)))[0].notation).toMatch(notation);
});

test('a label inside a tag is not for these learners', async () => {
  const examples = generated(2, ['link'], () => `<a href="${mark('link', '/a')}">A</a>`, 'html');
  expect(await learnFromTraining({ fields: ['link'], examples, unlabelled: [] }, { method: 'srv' })).toMatchObject({
    kind: 'not-applicable',
  });
});

test('WHISK keeps a record’s values together when one is missing', async () => {
  const row = (dice: Dice) =>
    `<li><b>${mark('name', dice.personName())}</b>${dice.chance(0.7) ? ` <i>${mark('age', String(dice.between(20, 90)))}</i>` : ''} <u>${mark('town', dice.pick(['Leeds', 'Bath', 'St Ives']))}</u></li>`;
  const lists = generated(
    10,
    ['name', 'age', 'town'],
    (dice) => `<ul>${Array.from({ length: 5 }, () => row(dice)).join(NEXT_RECORD)}</ul>`,
    'html',
  );
  await expectToRead('whisk', lists.slice(0, 5), lists.slice(5));
  expect((await describeWrapper(await learn('whisk', lists)))[0].notation).toContain('{name $1} {age $2} {town $3}');
});

test('WHISK suggests a near miss as the page to label next', async () => {
  const prices = generated(12, ['total'], (dice) =>
    dice
      .several(
        [
          `net ${dice.between(10, 99)}`,
          `total ${mark('total', String(dice.between(10, 99)))}`,
          'total unknown',
          `tax ${dice.between(10, 99)}`,
        ],
        4,
      )
      .join(' ; '),
  );
  const pages = [text('net 15 ; total 20 ; tax 55', 'usual.txt'), text('total due ; sum 20', 'odd.txt')];
  const wrapper = await learn('whisk', prices);
  expect((await nextPageToLabel(wrapper, pages))?.page.name).toBe('odd.txt');
  const [{ rules }] = wrapper.ruleSets;
  expect((await loadMethod('whisk')).doubts!(rules, pages[1])[0].reason).toMatch(/misses a rule for total by one term/);
});

test('a document past the limit is refused by name', async () => {
  const extract = await extractorOf(await learn('whisk', orders));
  expect(() => extract(text('a '.repeat(1_500_001), 'long.txt'))).toThrow(/long\.txt: .*3,000,000 characters/);
});
