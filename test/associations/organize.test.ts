import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { findAssociations, organize, SUPPLIED_CLASSES, type OrganizedRow } from '../../lib/associations/index.ts';
import { WordList } from '../../lib/associations/matchers.ts';
import example from '../../lib/examples/home-pages/example.ts';
import { RESEARCHERS } from '../../lib/examples/home-pages/people.ts';
import { Page } from '../../lib/page/page.ts';
import { valueAt } from '../../lib/page/values.ts';

const pagesOf = (...sources: string[]) => sources.map((source, index) => Page.from(source, { name: `${index}.html` }));
const home = (name: string, body: string) => `<title>${name}</title><h1>${name}</h1>${body}`;
const plain = (rows: OrganizedRow[]) =>
  rows.map(({ instance, values }) => [instance.text, ...values.map((found) => found.map(({ text }) => text))]);
const table = async (sources: string[], items: string, options = {}) =>
  plain(await organize(pagesOf(...sources), { items: items.split(','), ...options }));

describe('the example', () => {
  const pages = example.files().map(({ name, content }) => Page.from(content, { name }));
  const found = findAssociations(pages);
  const items = ['person', 'email', 'phone', 'university', 'project', 'topic'];

  test('gives every researcher what their page says, in both languages', async () => {
    expect(plain((await found).organize({ items, homesOnly: true }))).toEqual(
      RESEARCHERS.map(({ name, email, phone, university, projects, topics }) => [
        name,
        [email],
        [phone],
        [university],
        projects,
        topics,
      ]),
    );
  });

  test('by project is the inverse of by person, and reaches addresses through people', async () => {
    const rows = (await found).organize({ items: ['プロジェクト', '研究者', 'e-mail'] });
    expect(rows).toHaveLength(new Set(RESEARCHERS.flatMap(({ projects }) => projects)).size);
    for (const [project, people, emails] of plain(rows)) {
      const members = RESEARCHERS.filter(({ projects }) => projects.includes(project as string));
      expect([people, emails]).toEqual([members.map(({ name }) => name), members.map(({ email }) => email)]);
    }
    expect(rows[0].values[1][0].path.map(({ text }) => text)).toEqual(['Amara Okafor', 'okafor@cs.harwick.example']);
  });

  test('every step of every path has the span of its text', async () => {
    const steps = (await found)
      .organize({ items })
      .flatMap(({ instance, values }) => [instance, ...values.flat().flatMap(({ path }) => path)]);
    expect(steps.length).toBeGreaterThan(80);
    for (const step of steps)
      expect(
        valueAt(
          pages.find(({ id }) => id === step.page)!,
          step,
        ).text,
      ).toBe(step.text);
  });

  test('a keyword keeps the rows that are associated with it', async () => {
    const rows = (await found).organize({ items: ['person'], keyword: 'Reasoning' });
    expect(plain(rows).flat()).toEqual(['Amara Okafor', 'Rosa Castell', 'Maeve Doyle']);
  });
});

describe('associations', () => {
  test('a bracket, a colon, a table row and an address block give a value to the nearest person', async () => {
    const page = home(
      'Mary Hale',
      `<p>hale@a.example<h2>Group</h2><ul><li>John Quill (one@a.example)<li>Susan Gill: two@a.example<li>Brian Nakai</ul>
      <table><tr><td>Laura Sousa<td>three@a.example</table><p>Kevin Thorne<br>four@a.example`,
    );
    expect(await table([page], 'person,email')).toEqual([
      ['Mary Hale', ['hale@a.example']],
      ['John Quill', ['one@a.example']],
      ['Susan Gill', ['two@a.example']],
      ['Brian Nakai', []],
      ['Laura Sousa', ['three@a.example']],
      ['Kevin Thorne', ['four@a.example']],
    ]);
  });

  test('nested scopes add their keys, and a scope ends at a heading of its rank', async () => {
    const page =
      '<h2>Orchard Laboratory</h2><h3>The Alder Project</h3><p>John Quill<h3>The Birch Project</h3><p>Susan Gill<h2>Visitors</h2><p>Kevin Thorne';
    expect(await table([`<title>People</title>${page}`], 'person,project,organisation')).toEqual([
      ['John Quill', ['Alder Project'], ['Orchard Laboratory']],
      ['Susan Gill', ['Birch Project'], ['Orchard Laboratory']],
      ['Kevin Thorne', [], []],
    ]);
  });

  test.each([
    '<p>She was an assistant professor at Norland University and joined Harwick University in 2001.',
    '<p>B.S. (1990), Ph.D. (1995)<br>Norland University<p>Harwick University',
    '<h2>Lectures</h2><ul><li>Norland University</ul><h2>Address</h2>Harwick University',
    '<p>Professor, Norland University, 1990-95<p>Professor, Harwick University, 1995-present',
  ])('a past university is not the present one: %s', async (body) => {
    expect(await table([home('Mary Hale', body)], 'person,university')).toEqual([
      ['Mary Hale', ['Harwick University']],
    ]);
  });

  test('a page of frames is read from its noframes text', async () => {
    const page =
      '<title>Mary Hale</title><frameset><frame src=a.html><noframes><h1>Mary Hale</h1>hale@a.example</noframes></frameset>';
    expect(await table([page], 'person,email')).toEqual([['Mary Hale', ['hale@a.example']]]);
  });

  test('a page about no one has no person', async () => {
    expect(await table([home('Garden Tools', '<p>We sell garden tools. sales@shop.example'), ''], 'person')).toEqual(
      [],
    );
  });

  test('a name learnt on one page is found on another', async () => {
    const mention = home('Mary Hale', '<p>I write code for FernDB with Oona Farrow.');
    expect(await table([mention], 'project,person')).toEqual([]);
    const pages = [mention, home('Oona Farrow', '<p>Professor<p>I lead the FernDB project.')];
    expect(await table(pages, 'project,person')).toEqual([['FernDB', ['Mary Hale', 'Oona Farrow']]]);
    expect((await organize(pagesOf(...pages)))[1].pages).toEqual(['1.html', '0.html']);
  });
});

describe('heuristics', () => {
  const pages = [
    home('Mary Hale', '<p>Harwick University<p>Interests: reasoning<p>I lead the Alder project.'),
    home('John Quill', '<p>Harwick College<p>Interests: plan reasoning<h2>Projects</h2><ul><li>The Alder Project</ul>'),
  ];

  test('same-name merges across pages', async () => {
    expect(await table(pages, 'project,person')).toEqual([['Alder', ['Mary Hale', 'John Quill']]]);
    expect(await table(pages, 'project,person', { without: ['same-name'] })).toHaveLength(2);
  });

  test('namesakes with different addresses stay apart', async () => {
    const namesakes = (other: string) =>
      table([home('Mary Hale', 'hale@a.example'), home('Mary Hale', other)], 'person');
    expect(await namesakes('mary@b.example')).toHaveLength(2);
    expect(await namesakes('hale@cs.a.example')).toHaveLength(1);
  });

  test('dictionary merges synonyms, given or read from brackets', async () => {
    const dictionary = [['Harwick College', 'Harwick University']];
    expect(await table(pages, 'university,person', { dictionary })).toEqual([
      ['Harwick College', ['Mary Hale', 'John Quill']],
    ]);
    expect(await table(pages, 'university', { dictionary, without: ['dictionary'] })).toHaveLength(2);
    const bracketed = [
      home('Mary Hale', '<h2>Projects</h2><li>Open Tide Atlas (OTA)'),
      home('John Quill', '<p>I lead the OTA project.'),
    ];
    expect(await table(bracketed, 'project,person')).toEqual([['Open Tide Atlas', ['Mary Hale', 'John Quill']]]);
  });

  test('inclusion links and never merges', async () => {
    expect(await table(pages, 'topic,person')).toEqual([
      ['reasoning', ['Mary Hale', 'John Quill']],
      ['plan reasoning', ['John Quill']],
    ]);
    expect((await table(pages, 'topic,person', { without: ['inclusion'] }))[0]).toEqual(['reasoning', ['Mary Hale']]);
  });

  test('same-keys joins the paragraphs under one heading', async () => {
    const page = home('Mary Hale', '<p>I run the Alder project. My interests are tides.<p>Keywords: glaciers');
    expect(await table([page], 'project,topic')).toEqual([['Alder', ['tides', 'glaciers']]]);
    expect(await table([page], 'project,topic', { without: ['same-keys'] })).toEqual([['Alder', ['tides']]]);
  });
});

describe('classes', () => {
  test('are data, tried in order', async () => {
    const page = home('Mary Hale', '<p>Room B-204<p>Interests: sorting algorithms, tides');
    const own = [
      { name: 'room', patterns: ['Room ([A-Z]-\\d+)'] },
      { name: 'method', words: ['algorithms'] },
    ];
    const items = 'person,room,method,topic';
    expect(await table([page], items, { classes: [...own, ...SUPPLIED_CLASSES] })).toEqual([
      ['Mary Hale', ['B-204'], ['sorting algorithms'], ['tides']],
    ]);
    expect(await table([page], items, { classes: [...SUPPLIED_CLASSES, ...own] })).toEqual([
      ['Mary Hale', ['B-204'], [], ['sorting algorithms', 'tides']],
    ]);
  });

  test('files and addresses are units', async () => {
    const page = home(
      'Mary Hale',
      '<p><a href="cv.pdf">Vita</a>, <a href="https://b.example/">a link</a> and https://a.example/~hale.',
    );
    expect(await table([page], 'person,file,url')).toEqual([['Mary Hale', ['cv.pdf'], ['https://a.example/~hale']]]);
  });

  test('a faulty pattern and an unknown item are refused by name', async () => {
    await expect(table([''], 'x', { classes: [{ name: 'x', patterns: ['(a'] }] })).rejects.toThrow(
      '“(a” is not a regular expression',
    );
    await expect(table([''], 'persn')).rejects.toThrow('no class is called “persn”');
  });

  test('a word list agrees with splitting at spaces', () => {
    const word = fc.stringMatching(/^[abAB]{1,3}$/);
    fc.assert(
      fc.property(fc.array(word), fc.array(word), (listed, words) => {
        const expected = words.filter((each) => listed.some((other) => other.toLowerCase() === each.toLowerCase()));
        expect(
          new WordList(listed).ranges(words.join(' ')).map(({ from, to }) => words.join(' ').slice(from, to)),
        ).toEqual(expected);
      }),
    );
  });

  test('any jumble of markup gives values whose spans hold their text', async () => {
    const pieces = [
      '<h1>',
      '</h1>',
      '<h2>',
      '<li>',
      '<ul>',
      '</ul>',
      '<br>',
      '<pre>',
      '\n',
      '<b>',
      '<p>',
      ' (',
      ') ',
      ': ',
      ' Mary Hale ',
      ' Projects ',
      ' Interests ',
      ' Alder ',
      ' Harwick University ',
      ' a@b.example ',
      ' &amp; ',
      ' 青葉台大学。',
    ];
    await fc.assert(
      fc.asyncProperty(fc.array(fc.constantFrom(...pieces), { maxLength: 30, size: 'max' }), async (parts) => {
        const pages = pagesOf(parts.join(''));
        const found = await findAssociations(pages);
        for (const { name } of SUPPLIED_CLASSES)
          for (const { instance } of found.organize({ items: [name, 'person', 'topic'] }))
            expect(valueAt(pages[0], instance).text).toBe(instance.text);
      }),
      { numRuns: 60 },
    );
  });
});
