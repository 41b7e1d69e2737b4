import { describe, expect, test } from 'vitest';
import { Page } from '../../../lib/page/page.ts';
import { classMethod } from '../../../lib/wrappers/delimiters/class-method.ts';
import { CLASS_NAMES, type ClassName } from '../../../lib/wrappers/delimiters/classes.ts';
import { learn, marked, texts } from './support.ts';

const FIELDS = ['team', 'rank'];
const TITLE = '<HTML><TITLE>順位表</TITLE><BODY>\n';
const rows = (teams: string[], bullet = '') =>
  teams.map((team, index) => `${bullet}<B>«team:${team}»</B><I>«rank:${index + 1}»</I><BR>\n`).join('');
const TEAMS = ['札幌', '仙台 FC', '新潟', '福岡'];

/** Pages with the structure of tables 3.1 and 3.3 to 3.5 of Yuki's thesis. */
const plain = (teams: string[]) => `${TITLE}${rows(teams)}</BODY></HTML>`;
const headed = (teams: string[]) => `${TITLE}<B>順位表</B><P>\n${rows(teams)}<HR><B>以上</B></BODY></HTML>`;
const listed = (teams: string[]) =>
  `${TITLE}<B>順位表</B><P><UL>\n${rows(teams, '<LI>')}</UL><HR><B>以上</B></BODY></HTML>`;

/** And of its table 3.6. */
const CONTACT = ['name', 'address', 'phone'];
const CONTACTS = `name : «name:高橋»
      address : «address:京都府»
            phone : «phone:555-0101»
            phone : «phone:321-0102»
name : «name:伊藤»
name : «name:小林»
      address : «address:長野県»
      address : «address:北海道»
            phone : «phone:777-0103»
`;

const covering = (source: string, fields = FIELDS) =>
  CLASS_NAMES.filter((name) => learn(name, fields, [marked(source, fields)]).kind === 'learned');

const extract = (name: ClassName, rules: any, source: string, fields = FIELDS) =>
  texts(classMethod(name).extract(rules, marked(source, fields).page));

describe("the thesis's five examples", () => {
  test.each([
    ['lr', plain],
    ['hlrt', headed],
    ['oclr', listed],
    ['hoclrt', listed],
  ] as const)('%s learns from one page and reads another', (name, page) => {
    const { rules } = learn(name, FIELDS, [marked(page(TEAMS), FIELDS)]);
    expect(extract(name, rules, page(['広島', '大分']))).toEqual([
      ['広島', '1'],
      ['大分', '2'],
    ]);
  });

  test('the delimiters are whole tags', () => {
    expect(learn('hlrt', FIELDS, [marked(headed(TEAMS), FIELDS)]).rules).toEqual({
      head: '<P>',
      fields: [
        { name: 'team', left: '<B>', right: '</B>' },
        { name: 'rank', left: '<I>', right: '</I>' },
      ],
      tail: '<HR>',
    });
  });

  test('a bold heading defeats LR, and the reason points at it', () => {
    const example = marked(headed(TEAMS), FIELDS);
    const { kind, reason, evidence } = learn('lr', FIELDS, [example]);
    expect(kind).toBe('no-wrapper');
    expect(reason).toMatch(/left delimiter of "team".*before the first record \(page\.html, line 1,/);
    expect(example.page.text.slice(evidence[0].span.end)).toMatch(/^順位表<\/B>/);
  });

  test('only the nested classes read the indented list', () => {
    expect(covering(CONTACTS, CONTACT)).toEqual(['n-lr', 'n-hlrt']);
    const { rules } = learn('n-lr', CONTACT, [marked(CONTACTS, CONTACT)]);
    expect(extract('n-lr', rules, CONTACTS, CONTACT)).toEqual([
      ['高橋', '京都府', '555-0101'],
      ['高橋', '京都府', '321-0102'],
      ['伊藤'],
      ['小林', '長野県'],
      ['小林', '北海道', '777-0103'],
    ]);
  });
});

describe('reasons', () => {
  test.each([
    ['<b>«team:A»</b><i>«rank:1»</i><b>«team:B»</b>', /A record has no "rank"/],
    ['<b>«team:A»</b>(«rank:1»)<b>«team:B»</b>[«rank:2»)', /"rank" has no left delimiter.*"<\/b>\[".*"<\/b>\("/],
    ['<b>«team:A»</b>(«rank:1»)<b>«team:B»</b>(«rank:2»]', /"rank" has no right delimiter/],
    ['<p>«team:A,B»,«rank:1»<p>«team:C»,«rank:2»<p>', /right delimiter of "team" can be at most ",".*inside a value/],
    ['<p>«team:A»<i>x<i>«rank:1»<p>«team:C»<i>«rank:2»<p>', /left delimiter of "rank".*earlier in a record/],
  ])('%s', (source, reason) => {
    expect(learn('hoclrt', FIELDS, [marked(source, FIELDS)]).reason).toMatch(reason);
  });

  test('running out of time is not a proof', () => {
    const training = { fields: FIELDS, examples: [marked(plain(TEAMS), FIELDS)], unlabelled: [] };
    expect(classMethod('lr').learn(training, { deadline: 0 })).toMatchObject({ kind: 'out-of-time' });
    expect(() => classMethod('lr').learn(training, { deadline: Infinity, signal: AbortSignal.abort() })).toThrow();
  });

  test('a record with a field that nobody labelled is not taken for one without it', () => {
    const example = marked(plain(TEAMS), FIELDS);
    delete example.records[2].rank;
    expect(extract('lr', learn('lr', FIELDS, [example]).rules, plain(TEAMS))[2]).toEqual(['新潟', '3']);
    delete example.records[0].rank;
    expect(learn('lr', FIELDS, [example]).kind).toBe('not-applicable');
  });
});

test('unlabelled pages choose among the wrappers that fit', () => {
  const page = (name: string, banner = '') => `<body>${banner}<p>Maker: <b>«maker:${name}»</b></p></body>`;
  const others = ['Bolt', 'Crux'].map((name) => marked(page(name, '<div><b>Sale</b></div>'), ['maker']).page);
  const read = (unlabelled: Page[]) =>
    texts(
      classMethod('lr').extract(learn('lr', ['maker'], [marked(page('Acme'), ['maker'])], unlabelled).rules, others[0]),
    );
  expect(read([])).toEqual([['Sale'], ['Bolt']]);
  expect(read(others)).toEqual([['Bolt']]);
});

test('white space and emphasis around some values do not hide a wrapper', () => {
  const example = marked('<ul><li> «item:ash» </li><li><b>«item:elm»</b></li><li>«item:oak»</li></ul>', ['item']);
  const { rules } = learn('lr', ['item'], [example]);
  expect(classMethod('lr').extract(rules, example.page)).toEqual(example.records);
});

test('an empty cell is a blank, not a missing field', () => {
  const fields = ['a', 'b', 'c'];
  const rows = ['«a:1»<td>«b:2»<td>«c:3»', '«a:4»<td><td>«c:6»', '«a:7»<td>&nbsp;<td>«c:9»', '«a:10»<td>«b:11»<td>'];
  const example = marked(`<table>${rows.map((row) => `<tr><td>${row}</tr>`).join('')}</table>`, fields);
  const { rules } = learn('lr', fields, [example]);
  expect(texts(classMethod('lr').extract(rules, example.page)).map(String)).toEqual([
    '1,2,3',
    '4,,6',
    '7,,9',
    '10,11,',
  ]);
});

test('a nested class gives a last field with several values as one list', () => {
  const example = marked('<h2>«__proto__:Dune»</h2><i>«tag:sf»</i><i>«tag:old»</i>', ['__proto__', 'tag']);
  example.records[0].tag.push(...example.records.pop()!.tag);
  const { rules } = learn('n-lr', ['__proto__', 'tag'], [example]);
  expect(texts(classMethod('n-lr').extract(rules, example.page))).toEqual([['Dune', 'sf', 'old']]);
});

test('landmarks are the delimiters in the order that they were met', () => {
  const { rules } = learn('hoclrt', FIELDS, [marked(listed(TEAMS), FIELDS)]);
  const { page } = marked(listed(['広島']), FIELDS);
  const drawn = classMethod('hoclrt').landmarks!(rules, page).map(({ start, end }) => page.text.slice(start, end));
  expect(drawn).toEqual(['<UL>', '<LI>', '<B>', '</B>', '<I>', '</I>', '<BR>', '</UL>']);
});

test('a wrapper file cannot give a class delimiters that it does not have', () => {
  const { rules } = learn('hlrt', FIELDS, [marked(headed(TEAMS), FIELDS)]);
  expect(classMethod('hlrt').rules.safeParse(rules).success).toBe(true);
  expect(classMethod('lr').rules.safeParse(rules).success).toBe(false);
});
