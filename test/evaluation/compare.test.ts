import { afterEach, describe, expect, test, vi } from 'vitest';
import { abilityOf } from '../../lib/evaluation/capabilities/capability.ts';
import { compareSites } from '../../lib/evaluation/compare.ts';
import { containersOf } from '../../lib/evaluation/coverage.ts';
import { differencesOn } from '../../lib/evaluation/differences.ts';
import { comparisonReport, coverageOf, measureCapabilities } from '../../lib/evaluation/index.ts';
import { withStoredLabels } from '../../lib/evaluation/labelled-site.ts';
import { mark, markedExample } from '../../lib/evaluation/marked-page.ts';
import { verdictOf } from '../../lib/evaluation/standings.ts';
import { headlineOf } from '../../lib/evaluation/wording.ts';
import { markedPages, SITES } from '../../lib/examples/wrapper-classes/sites.ts';
import step from '../../lib/steps/compare/step.ts';
import { CLASS_NAMES } from '../../lib/wrappers/delimiters/classes.ts';
import { pageLabelOf } from '../../lib/wrappers/labels/stored.ts';
import type { Example } from '../../lib/wrappers/method.ts';
import hlrt from '../../lib/wrappers/methods/hlrt.ts';
import lr from '../../lib/wrappers/methods/lr.ts';
import { folderOf } from '../support/folders.ts';

afterEach(() => vi.restoreAllMocks());

function demo(host: string): Example[] {
  const site = SITES.find((one) => one.host.startsWith(host))!;
  return markedPages(site)
    .slice(0, 6)
    .map(({ name, source }) => markedExample(name, source, site.fields, site.inherited));
}

function siteOf(name: string, examples: Example[], labels = examples.slice(0, 5).map(pageLabelOf)) {
  return withStoredLabels([{ name, pages: examples.map(({ page }) => page) }], labels).sites[0];
}

test('the classes differ on the example sites as its guide says', async () => {
  const sites = SITES.map(({ host }) =>
    siteOf(host.split('.')[0], demo(host), demo(host).slice(0, 3).map(pageLabelOf)),
  );
  const { comparison } = await compareSites(sites, { methods: CLASS_NAMES });
  const coverage = coverageOf(comparison);
  expect(Object.fromEntries(coverage.slice(0, -1).map(({ method, covered }) => [method, covered]))).toEqual({
    lr: ['plain-list'],
    hlrt: ['plain-list', 'head-and-tail'],
    oclr: ['plain-list', 'adverts-between'],
    hoclrt: ['plain-list', 'head-and-tail', 'adverts-between', 'adverts-everywhere'],
    'n-lr': ['plain-list', 'town-guide', 'missing-prices'],
    'n-hlrt': ['plain-list', 'head-and-tail', 'town-guide', 'staff-and-footer', 'missing-prices'],
  });
  expect(coverage.at(-1)).toMatchObject({ covered: { length: 7 }, undecided: [], published: 0.7 });
  expect(containersOf(coverage[2], coverage).map(({ method }) => method)).toEqual(['hoclrt']);
});

describe('held-out pages', () => {
  /** The last page alone has a bold word that is no value. */
  const pages = ['Ash', 'Elm', 'Oak'].map((name, index) =>
    markedExample(
      `${name}.html`,
      `<body><h1>Trees</h1>\n<b>${mark('name', name)}</b>\n${index === 2 ? '<p><b>Sale</b>\n' : ''}</body>`,
      ['name'],
    ),
  );

  test('are never learnt from', async () => {
    const learn = vi.spyOn(lr, 'learn');
    await compareSites([siteOf('trees', pages)], { methods: ['lr'] });
    const taught = learn.mock.calls.map(([{ examples }]) => examples.map(({ page }) => page.name[0]).join(''));
    expect(taught.slice(0, 4).sort()).toEqual(['AE', 'AEO', 'AO', 'EO']);
  });

  test('show the errors that fitting the labels hides', async () => {
    const learn = lr.learn;
    vi.spyOn(lr, 'learn').mockImplementation((training, budget) => learn({ ...training, unlabelled: [] }, budget));
    const site = siteOf('trees', pages);
    const { comparison, wrappers } = await compareSites([site], { methods: ['lr'] });
    expect(comparison.sites[0].trials[0]).toMatchObject({
      status: 'covered',
      fit: { given: 3 },
      heldOut: { right: 3, given: 4 },
    });
    expect(await differencesOn(site, wrappers[0], 'held-out')).toMatchObject({
      differing: 1,
      rows: [{ pageName: 'Oak.html', labelled: [], sides: [[{ text: 'Sale', verdict: 'wrong' }]] }],
    });
    expect((await differencesOn(site, wrappers[0], 'fit')).rows).toEqual([]);
  });

  test("leave out a method's own accepted proposals, and only from its own test", async () => {
    const labels = pages.map(pageLabelOf);
    for (const label of labels.slice(1)) Object.assign(label.records[0][0], { origin: 'accepted', proposedBy: 'lr' });
    const { comparison } = await compareSites([siteOf('trees', pages, labels)], { methods: ['lr', 'hlrt'] });
    expect(comparison.sites[0].trials.map(({ heldOut }) => heldOut!.pages.length)).toEqual([1, 3]);
  });
});

describe('the verdict', () => {
  const headline = async (labelled: number) => {
    const examples = demo('head-and-tail');
    const site = siteOf('shop', examples, examples.slice(0, labelled).map(pageLabelOf));
    const { comparison } = await compareSites([site], { methods: ['lr', 'hlrt', 'hoclrt'] });
    return headlineOf(comparison, verdictOf(comparison));
  };

  test('says when it is too close to call', async () => {
    expect(await headline(5)).toBe(
      'HLRT comes first with F1 1.00 on 5 held-out pages of shop; it is too close to call against HOCLRT.',
    );
  });

  test('names no winner from one labelled page', async () => {
    expect(await headline(1)).toMatch(/only their agreement can be measured/);
  });
});

describe('a method in trouble costs only its own square', () => {
  const statuses = async () => {
    const { comparison } = await compareSites([siteOf('shop', demo('plain'))], { methods: ['lr', 'hlrt'], seconds: 1 });
    return comparison.sites[0].trials.map(({ status }) => status);
  };

  test('if it throws', async () => {
    vi.spyOn(lr, 'extract').mockImplementation(() => {
      throw new Error('broken');
    });
    expect(await statuses()).toEqual(['failed', 'covered']);
  });

  test('if it ignores its deadline', async () => {
    let now = 0;
    vi.spyOn(performance, 'now').mockImplementation(() => now);
    vi.spyOn(lr, 'learn').mockImplementation((_, budget) => {
      for (; ; now += 100) budget.progress!({ stage: 'Searching', done: 0, total: 1 });
    });
    expect(await statuses()).toEqual(['out-of-time', 'covered']);
  });

  test('but cancelling stops them all', async () => {
    const stop = new AbortController();
    vi.spyOn(lr, 'learn').mockImplementation(() => {
      stop.abort();
      throw stop.signal.reason;
    });
    await expect(
      compareSites([siteOf('shop', demo('plain'))], { methods: ['lr'], signal: stop.signal }),
    ).rejects.toThrow(/abort/);
  });
});

test('the step reads several Label cells, and learns again only what has changed', async () => {
  const folders = { cache: folderOf(), data: '' };
  const groups = ['plain', 'town']
    .map((site) => ({ name: site, site, kind: 'site' as const, examples: demo(site) }))
    .map(({ examples, ...group }) => ({
      ...group,
      pages: examples.map(({ page }) => page),
      labels: examples.slice(0, 3).map(pageLabelOf),
    }));
  const params = step.params.parse({ methods: ['lr', 'hlrt', 'n-lr'] });
  const fit = () => {
    const inputs = groups.map(({ labels, ...group }) => ({
      step: 'label' as const,
      params: { labels },
      fitted: [{ ...group, model: null }],
      pinned: [],
    }));
    return step.fit([], params, { group: groups[0], groups, inputs, pinned: [], folders });
  };
  const model = await fit();
  const { summary } = await step
    .report({ params, fitted: [{ ...groups[0], model }], groups, emit() {}, folders })
    .finish();
  expect(summary.sources).toEqual([
    { source: 0, winner: 'lr', sites: ['plain'] },
    { source: 1, winner: 'n-lr', sites: ['town'] },
  ]);

  const learn = vi.spyOn(hlrt, 'learn');
  groups[1].labels.pop();
  await fit();
  expect(new Set(learn.mock.calls.map(([{ examples }]) => examples[0].page.name.split('-')[0]))).toEqual(
    new Set(['town']),
  );
});

test('the report keeps names as text and loads nothing', async () => {
  const { comparison } = await compareSites([siteOf('<script>shop', demo('head-and-tail'))], {
    methods: ['lr', 'hlrt'],
  });
  const html = comparisonReport(comparison);
  expect(html).toContain('&lt;script&gt;shop');
  expect(html).toContain('<td class="no-wrapper"');
  expect(html).not.toMatch(/<script|<link|src=/);
});

test('LR measures as the survey describes WIEN: structured and multi-slot only', async () => {
  const results = await measureCapabilities({ methods: ['lr'] });
  expect(results.filter((result) => abilityOf(result) === 'Yes').map(({ capability }) => capability)).toEqual([
    'structured',
    'multi-slot',
  ]);
  expect(results.find(({ capability }) => capability === 'permuted')).toMatchObject({
    status: 'no-wrapper',
    reason: expect.stringMatching(/order/),
  });
});
