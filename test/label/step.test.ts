import { afterAll, beforeAll, expect, test } from 'vitest';
import { Page } from '../../lib/page/page.ts';
import { labelParams } from '../../lib/steps/label/params.ts';
import { siteLesson } from '../../lib/steps/label/site-labels.ts';
import { startServer } from '../support/server.ts';
import { labelOf, shop } from './pages.ts';

let server: Awaited<ReturnType<typeof startServer>>;
beforeAll(async () => void (server = await startServer()));
afterAll(() => server.stop());

const pans = shop();
const pots = shop({ host: 'pots.example', prefix: 'q' });
const kettle = labelOf(pans, 'p1.html', { name: 'Kettle', price: '£11.50' });

async function run(files: Record<string, string>, params: object, above: object[] = []) {
  const { listing } = await server.upload(files);
  const label = { id: 'label', step: 'label', inputs: [above.length ? 'above' : 'corpus'], params };
  const {
    status,
    reason,
    result: key,
  } = (await server.settled(await server.notebookOver(listing.id, [...above, label]))).label;
  expect([status, reason]).toEqual(['done', undefined]);
  const { headline, summary } = await server.call('GET', `/results/${key}`);
  const pages = await server.call('GET', `/results/${key}/pages`);
  const table = async (name: string) => (await server.rows(key, name)).rows.map(({ cells }) => cells);
  return {
    headline,
    summary,
    table,
    problems: summary.problems.map(({ message }) => message),
    column: async (field: string) => (await table('records')).map((cells) => cells[`field:${field}`]?.text),
    idOf: (name: string) => pages.find((page) => page.name === name).id,
    ask: (query: string, args: object) => server.call('POST', `/results/${key}/queries/${query}`, args),
  };
}

test('a site with no labels is counted as unmatched, and is the next to label once the first is settled', async () => {
  const { headline, summary, table, ask, idOf } = await run(
    { ...pans, ...pots },
    { labels: [labelOf(pans, 'p1.html', { name: 'Kettle' })] },
  );
  expect(headline).toBe('8 records from 8 of 16 pages; 8 did not match. 1 site has no labels.');
  expect(summary.counts).toMatchObject({ pages: 16, extracted: 8, unmatched: 8, failed: 0 });
  expect((await table('unmatched'))[0]).toEqual({ page: 'q1.html', reason: 'Nothing is labelled in pots.example' });
  const next = await ask('next', { page: idOf('p1.html'), skipped: Object.keys(pans).map(idOf) });
  expect(next).toMatchObject({ page: idOf('q1.html'), reason: expect.stringContaining('pots.example') });
});

test('a label on one site leaves what another is fitted from as it was', () => {
  const groups = [pans, pots].map((files, index): any => ({
    name: `${index}`,
    site: `${index}`,
    kind: 'site',
    pages: Object.keys(files).map((name) => Page.from(files[name], { name })),
  }));
  const inputs: any = [{ fitted: groups }];
  const lessons = (params: object) => groups.map((group) => siteLesson(labelParams.parse(params), group, inputs));
  const before = lessons({ labels: [kettle] });
  const after = lessons({
    labels: [kettle, labelOf(pots, 'q2.html', { maker: 'Toaster' })],
    audit: [{ row: 'x', right: true }],
  });
  expect(after[0]).toEqual(before[0]);
  expect(after[1].fields).toEqual(['maker']);
});

test('after a swap, a kept page teaches its own site and no other', async () => {
  await server.upload(pans);
  const { column, problems, summary } = await run(
    { ...shop({ prefix: 'new', rise: 10 }), ...pots },
    { labels: [kettle] },
  );
  expect((await column('price')).slice(0, 2)).toEqual(['£21.50', '£22.50']);
  expect([summary.counts.extracted, problems]).toEqual([8, []]);
});

test('a page that has changed is reported by field, and its override lapses', async () => {
  const override = { page: 'p2.html', hash: Page.from(pans['p2.html']).hash, field: 'name', at: 0, text: 'Grill' };
  const params = { labels: [kettle], overrides: [override] };
  expect((await (await run(pans, params)).column('name')).slice(0, 3)).toEqual(['Kettle', 'Grill', 'Blender']);
  const { column, problems } = await run(shop({ rise: 10 }), params);
  expect([(await column('name'))[1], (await column('price'))[1]]).toEqual(['Toaster', '£22.50']);
  expect(problems).toEqual([
    expect.stringMatching(/^p1.html, field price: “£11.50” is not on the page; the page has changed/),
    expect.stringMatching(/^p2.html, field name: the override “Grill” is not used/),
  ]);
});

test('labels that teach nothing, or that the rules cannot give back, are reported', async () => {
  const gone = { ...kettle, page: 'gone.html', hash: 'none' };
  const selectors = [{ site: 'pans.example', field: 'name', selector: 'footer' }];
  expect((await run(pans, { labels: [kettle, gone], selectors })).problems).toEqual([
    expect.stringMatching(/^p1.html, field name: labelled as “Kettle”, but the rules give “All goods/),
    expect.stringMatching(/^gone.html: its labels teach nothing/),
  ]);
});

test('a label on one template holds for the site’s other groups', async () => {
  const { column } = await run(pans, { labels: [kettle] }, [
    { id: 'above', step: 'templates', inputs: ['corpus'], params: {} },
  ]);
  expect((await column('name')).filter(Boolean)).toHaveLength(8);
});

test('the effect of labels that have not been run is had on a sample', async () => {
  const { ask, idOf } = await run(pans, { labels: [labelOf(pans, 'p1.html', { name: 'Kettle' })] });
  const preview = await ask('preview', {
    page: idOf('p2.html'),
    lesson: { fields: ['name', 'price'], labels: [kettle] },
  });
  expect(preview).toMatchObject({
    records: [{ price: [{ text: '£12.50' }] }],
    pages: 8,
    fields: [
      { field: 'name', filled: 8, changed: 0 },
      { field: 'price', filled: 7, changed: 7 },
    ],
  });
});

test('the audit draws no labelled page, and judges the rules and not the overrides', async () => {
  const override = { page: 'p2.html', hash: Page.from(pans['p2.html']).hash, field: 'name', at: 0, text: 'Grill' };
  const { audit } = (await run(pans, { labels: [kettle] })).summary;
  expect(audit.map(({ name }) => name).sort()).toEqual(Object.keys(pans).slice(1));
  expect((await run(pans, { labels: [kettle], overrides: [override] })).summary.audit).toEqual(audit);
});

test.each(['jsonl', 'csv', 'xlsx'])('labels come back from %s with absent and unknown fields apart', async (format) => {
  const labels = [
    kettle,
    labelOf(pans, 'p2.html', { price: '£12.50' }),
    labelOf(pans, 'p7.html', { name: 'Teapot', price: null }),
  ];
  const { ask } = await run(pans, {});
  const base64 = await ask('exportLabels', { format, fields: ['name', 'price'], labels });
  const back = await ask('importLabels', { name: `labels.${format}`, base64, labels: [] });
  const withoutOrigins = (list: object[]) =>
    JSON.parse(JSON.stringify(list, (key, value) => (key === 'origin' ? undefined : value)));
  expect([withoutOrigins(back.labels), back.problems]).toEqual([withoutOrigins(labels), []]);
});

test('an import adds to a page’s labels, and reports what contradicts them', async () => {
  const { ask } = await run(pans, {});
  const base64 = Buffer.from('page,name,code\np1.html,Manual,K07\n').toString('base64');
  const { labels, problems } = await ask('importLabels', { name: 'more.csv', base64, labels: [kettle] });
  expect(labels[0].records[0].map(({ values }) => values[0].text)).toEqual(['Kettle', '£11.50', 'K07']);
  expect(problems).toMatchObject([{ page: 'p1.html', field: 'name' }]);
});
