import { describe, expect, it } from 'vitest';
import { Page } from '../../lib/page/page.ts';
import { valueAt } from '../../lib/page/values.ts';
import type { Example, FieldValues } from '../../lib/wrappers/method.ts';
import tagTree from '../../lib/wrappers/methods/tag-tree.ts';

/** Values are marked `«field|value»`. A field that comes again starts a record; a `group` holds for those after it. */
function exampleOf(marked: string, name = 'page.html'): Example {
  const marks: [string, number, number][] = [];
  let removed = 0;
  const source = marked.replace(/«(\w+)\|(.*?)»/g, (whole, field, value, at) => {
    marks.push([field, at - removed, at - removed + value.length]);
    removed += whole.length - value.length;
    return value;
  });
  const page = Page.from(source, { name });
  const records: FieldValues[] = [];
  let heading = {};
  for (const [field, start, end] of marks) {
    const values = [valueAt(page, { start, end })];
    if (field === 'group') heading = { group: values };
    else if (records.length && !records.at(-1)![field]) records.at(-1)![field] = values;
    else records.push({ ...heading, [field]: values });
  }
  return { page, records, complete: true };
}

async function learn(...marked: string[]) {
  const examples = marked.map((text, index) => exampleOf(text, `${index}.html`));
  const fields = [...new Set(examples.flatMap(({ records }) => records.flatMap(Object.keys)))];
  const learned = await tagTree.learn({ fields, examples, unlabelled: [] }, { deadline: Infinity });
  if (learned.kind !== 'learned') throw new Error(learned.reason);
  return tagTree.rules.parse(JSON.parse(JSON.stringify(learned.rules)));
}

async function expectToLearn(training: string[], test: string) {
  const { page, records } = exampleOf(test);
  expect(tagTree.extract(await learn(...training), page)).toEqual(records);
}

describe('tag-tree', () => {
  const row = (name: string, price?: string) =>
    `<tr><td><a href="/p/«id|${name.length}${name[0]}».html">«name|${name}»</a><td>${price ? `$«price|${price}» each` : ''}`;
  const table = (...rows: string[]) => `<p><a href="/">Home</a><table><tr><td>Name<td>Price${rows.join('')}</table>`;

  it('cuts values from text and attributes, and shifts nothing where one is missing', () =>
    expectToLearn(
      [table(row('fig', '3'), row('pear'), row('plum', '12')), table(row('yam', '1'), row('leek', '25'))],
      table(row('kale'), row('okra', '7')),
    ));

  it('takes runs of siblings as records, under their headings', () => {
    const group = (title: string, ...names: string[]) =>
      `<h2>«group|${title}»</h2>${names.map((name) => `<b>«name|${name}»</b> («town|${name}ton», UK)<br>`).join('')}`;
    return expectToLearn(
      [group('Inns', 'Ash', 'Elm') + group('Farms', 'Oak', 'Yew', 'Fir')],
      group('Huts', 'Box') + group('Inns', 'Bay', 'Fig'),
    );
  });

  it('keeps a value whole across line breaks', () => {
    const item = (name: string, ...lines: string[]) =>
      `<dt>«name|${name}»<dd>«text|${lines.join('<br>')}»<br><i>more</i>`;
    return expectToLearn(
      [`<dl>${item('a', 'b', 'c')}${item('d', 'e')}${item('f', 'g', 'h', 'i')}`],
      `<dl>${item('j', 'k', 'l', 'm', 'n')}`,
    );
  });

  it('finds a field of a detail page by its caption', () => {
    const facts = (before: string[], weight: string) =>
      `<table>${before.map((caption) => `<tr><th>${caption}<td>9`).join('')}<tr><th>Weight<td>«weight|${weight}»<tr><th>Age<td>4</table>`;
    return expectToLearn([facts(['Size'], '1 kg'), facts([], '2 kg')], facts(['Colour', 'Size'], '3 kg'));
  });

  it('shows its pattern, and refuses one that does not parse', async () => {
    const rules = await learn(table(row('fig', '3'), row('plum', '12')));
    expect(tagTree.describe(rules)).toContainEqual({ subject: 'price', text: expect.stringContaining('after "$"') });
    rules.parts[0].layouts[0].record = 'td(';
    expect(tagTree.rules.safeParse(rules).error?.message).toContain('column 4');
  });
});
