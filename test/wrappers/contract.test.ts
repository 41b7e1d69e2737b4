/** What every method promises. A method is tested as soon as it has a file. */
import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Page } from '../../lib/page/page.ts';
import { valueAt } from '../../lib/page/values.ts';
import { packageFile } from '../../lib/support/package-files.ts';
import { describeWrapper, extractorOf } from '../../lib/wrappers/apply.ts';
import { learnWrapper } from '../../lib/wrappers/learn.ts';
import { loadMethod } from '../../lib/wrappers/load-method.ts';
import { METHOD_NAMES } from '../../lib/wrappers/method-names.ts';
import { parseWrapper } from '../../lib/wrappers/wrapper-file.ts';
import { catalogue, framed, learnt, siteOf, tableOf } from './sites.ts';

const files = readdirSync(packageFile('lib', 'wrappers', 'methods'));
const methods = METHOD_NAMES.filter((name) => files.includes(`${name}.ts`));

/** These fill one record a document. */
const SINGLE_SLOT = ['rapier', 'srv'];

const oneEach = () =>
  siteOf(10, (any) => {
    const record = { name: any.title(), price: any.price() };
    return { html: framed(`<p>Name: <b>${record.name}</b> costs <i>${record.price}</i></p>`), records: [record] };
  });

describe.each(methods)('%s', (method) => {
  const site = SINGLE_SLOT.includes(method) ? oneEach() : catalogue(10);
  const labels = site.labels(6);
  let learning: ReturnType<typeof learnt> | undefined;
  const wrapper = () => (learning ??= learnt(site.pages, labels, { method }));

  test('reads labelled and unseen pages of a regular site', async () => {
    expect(await tableOf(await wrapper(), site.pages)).toEqual(site.truth);
  });

  test('gives every value the span that holds its text', async () => {
    const extract = await extractorOf(await wrapper());
    const page = site.pages.at(-1)!;
    const values = extract(page).flatMap((record) => Object.values(record).flat());
    expect(values.length).toBeGreaterThan(1);
    for (const value of values) expect(valueAt(page, value).text).toBe(value.text);
  });

  test('learns the same rules whatever the order of the labels', async () => {
    expect(await learnt(site.pages, labels.toReversed(), { method })).toEqual(await wrapper());
  });

  test('works the same from its file', async () => {
    const read = await parseWrapper(Buffer.from(JSON.stringify(await wrapper())), 'wrapper.json');
    expect(await tableOf(read, site.pages)).toEqual(await tableOf(await wrapper(), site.pages));
  });

  test('refuses rules that are not its own', async () => {
    expect((await loadMethod(method)).rules.safeParse({ nonsense: true }).success).toBe(false);
  });

  test('finds nothing on an empty page, and survives broken ones', async () => {
    const extract = await extractorOf(await wrapper());
    expect(extract(Page.from(''))).toEqual([]);
    for (const text of ['<li><b>', '<div>'.repeat(700), '\0<<&#;', site.pages[0].text.slice(0, 260)]) {
      for (const kind of ['html', 'xml', 'text'] as const)
        expect(extract(Page.from(text, { kind }))).toBeInstanceOf(Array);
    }
  });

  test('says its rules in words', async () => {
    const rules = await describeWrapper(await wrapper());
    expect(rules.length).toBeGreaterThan(0);
    for (const { subject, text } of rules) expect(subject && text).toMatch(/\w/);
  });

  test('takes any text for the name of a field', async () => {
    const rename = (record: object) =>
      Object.fromEntries(Object.values(record).map((value, index) => [['__proto__', 'constructor'][index], value]));
    const renamed = labels.map((label) => ({ ...label, records: label.records.map(rename) }));
    const [records] = await tableOf(await learnt(site.pages, renamed, { method }), site.pages);
    expect(JSON.stringify(records)).toBe(JSON.stringify(site.truth[0].map(rename)));
  });

  test('stops when cancelled', async () => {
    await expect(learnWrapper(site.pages, labels, { method, signal: AbortSignal.abort() })).rejects.toThrow();
  });
});
