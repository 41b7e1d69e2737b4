import { describe, expect, it } from 'vitest';
import example, { laptops } from '../../lib/examples/laptops/example.ts';
import { cellTexts } from '../../lib/export/table.ts';
import { comparisonTable, Page, readTables, triplesOf } from '../../lib/index.ts';
import { AttributeCensus } from '../../lib/tables/attribute-census.ts';
import { attributeKey } from '../../lib/tables/attribute-names.ts';
import { unmold } from '../support/cli.ts';
import { folderOf } from '../support/folders.ts';

const triples = (html: string) =>
  readTables(Page.from(html))
    .flatMap(triplesOf)
    .map(({ attribute, entity, value }) => `${attribute}|${entity.text}|${value.text}`);

describe('triples', () => {
  it("come from the thesis's table, which has no th", () => {
    expect(
      triples('<table><tr><td><td>秋田<td>茨城<tr><td>県番号<td>05<td>08<tr><td>人口(万人)<td>118<td>292').toSorted(),
    ).toEqual(['県番号|秋田|05', '県番号|茨城|08', '人口(万人)|秋田|118', '人口(万人)|茨城|292'].toSorted());
  });

  it('are the same whichever way the table runs', () => {
    const cells = [
      ['Tree', 'Height', 'Age'],
      ['Oak', '31 m', '200 years'],
      ['Elm', '27 m', '90 years'],
      ['Yew', '12 m', '900 years'],
    ];
    const written = (rows) => `<table>${rows.map((row) => `<tr><td>${row.join('<td>')}`).join('')}`;
    const expected = cells
      .slice(1)
      .flatMap(([tree, height, age]) => [`Height|${tree}|${height}`, `Age|${tree}|${age}`]);
    expect(triples(written(cells))).toEqual(expected);
    expect(triples(written(cells[0].map((_, column) => cells.map((row) => row[column]))))).toEqual(expected);
  });

  it('join headers of several levels, and pass over a rank, a section and a repeated header', () => {
    const head = '<tr><th rowspan=2>No<th rowspan=2>Tree<th colspan=2>Girth<tr><th>2020<th>2024';
    const html = `<table>${head}<tr><td colspan=4>Broadleaf<tr><td>1<td>Oak<td>310<td>322${head}<tr><td>2<td>Elm<td>190<td>205`;
    expect(triples(html)).toEqual([
      'No|Oak|1',
      'Girth / 2020|Oak|310',
      'Girth / 2024|Oak|322',
      'No|Elm|2',
      'Girth / 2020|Elm|190',
      'Girth / 2024|Elm|205',
    ]);
    expect(triplesOf(readTables(Page.from(html))[0])[0].section).toBe('Broadleaf');
  });

  it('read an unmarked specification of words as one entity', () => {
    expect(triples('<h1>Scarf</h1><table><tr><td>Colour<td>Red<tr><td>Fibre<td>Wool<tr><td>Care<td>Hand wash')).toEqual(
      ['Colour|Scarf|Red', 'Fibre|Scarf|Wool', 'Care|Scarf|Hand wash'],
    );
  });

  it('take the entity of a specification from its name row, else from the heading', () => {
    const rows = '<tr><td colspan=2>Display<tr><td>Size<td>14 in<tr><td colspan=2>Drive<tr><td>Size<td>1 TB';
    expect(triples(`<h1>Wren 14</h1><table>${rows}`)).toEqual([
      'Display / Size|Wren 14|14 in',
      'Drive / Size|Wren 14|1 TB',
    ]);
    expect(triples('<h1>Specs</h1><dl><dt>Model:<dd>Wren<dt>Ports<dd>USB<dd>HDMI</dl>')).toEqual([
      'Model|Wren|Wren',
      'Ports|Wren|USB',
      'Ports|Wren|HDMI',
    ]);
  });
});

describe('a specification', () => {
  it('may be indented under its section titles', () => {
    const html =
      '<h1>Wren</h1><table><tr><td colspan=3>General<tr><td><td>Battery<td>130 shots<tr><td><td>Cells<td>AA<tr><td><td>Weight<td>308 g';
    expect(triples(html)).toEqual(['Battery|Wren|130 shots', 'Cells|Wren|AA', 'Weight|Wren|308 g']);
  });

  it('may have its colons in a column of their own', () => {
    const html =
      '<h1>Wren</h1><table><tr><td>Battery<td>:<td>130 shots<tr><td>Cells<td>:<td>AA<tr><td>Weight<td>:<td>308 g';
    expect(triples(html)).toEqual(['Battery|Wren|130 shots', 'Cells|Wren|AA', 'Weight|Wren|308 g']);
  });

  it('may stand in two pairs of columns', () => {
    const html =
      '<h1>Wren</h1><table><tr><th>CPU<td>K7<th>Memory<td>16 GB<tr><th>OS<td>Tern<th>Weight<td>1 kg<tr><th>Ports<td colspan=3>USB';
    expect(triples(html)).toEqual([
      'CPU|Wren|K7',
      'Memory|Wren|16 GB',
      'OS|Wren|Tern',
      'Weight|Wren|1 kg',
      'Ports|Wren|USB',
    ]);
  });

  it("is not about the site's logo", () => {
    const html =
      '<title>Wren</title><h1><a href="https://shop.example/">Shop</a></h1><table><tr><th>CPU<td>K7<tr><th>OS<td>Tern';
    expect(triples(html)).toEqual(['CPU|Wren|K7', 'OS|Wren|Tern']);
  });

  it('has a row of its own where every page has the same heading', () => {
    const pages = ['K5', 'K6', 'K7'].map((cpu) =>
      Page.from(`<h1>Specifications</h1><table><tr><th>CPU<td>${cpu}<tr><th>OS<td>Tern`, { name: cpu }),
    );
    const { rows, conflicts } = comparisonTable(pages, ['CPU']);
    expect(rows.map(({ cells }) => [cells.entity, cells['attribute-0']].flatMap(cellTexts).join())).toEqual([
      'Specifications (K5),K5',
      'Specifications (K6),K6',
      'Specifications (K7),K7',
    ]);
    expect(conflicts).toBe(0);
  });
});

describe('the comparison table', () => {
  const pages = () => example.files().map(({ name, content }) => Page.from(content, { name }));

  it('has every laptop of five makers right, and each value opens its source', () => {
    const all = pages();
    const { rows, conflicts } = comparisonTable(all, [
      { name: 'CPU', synonyms: ['Processor'] },
      { name: 'OS', synonyms: ['Operating system'] },
      { name: 'weight', synonyms: ['質量'] },
    ]);
    const found = rows.map(({ cells }) =>
      ['entity', 'attribute-0', 'attribute-1', 'attribute-2'].map((id) =>
        cellTexts(cells[id]).join().replace('約', ''),
      ),
    );
    expect(found).toEqual(laptops().map(({ name, cpu, os, kilograms }) => [name, cpu, os, `${kilograms} kg`]));
    expect(conflicts).toBe(0);
    for (const cpu of rows.map(({ cells }): any => cells['attribute-0'])) {
      expect(all.find(({ id }) => id === cpu.page).text.slice(cpu.start, cpu.end)).toBe(cpu.text);
    }
  });

  it('shows a conflict, but not one value spelt twice', () => {
    const page = (name, weight, os) =>
      Page.from(`<h1>Wren</h1><table><tr><th>Weight<td>${weight}<tr><th>OS<td>${os}`, { name });
    const { rows, conflicts } = comparisonTable(
      [page('a', '1.1 kg', 'Tern 4'), page('b', '1.3 kg', 'TERN４')],
      ['Weight', 'OS'],
    );
    expect([conflicts, cellTexts(rows[0].cells['attribute-0']), cellTexts(rows[0].cells['attribute-1'])]).toEqual([
      1,
      ['1.1 kg', '1.3 kg'],
      ['Tern 4'],
    ]);
  });

  it('merges spellings by itself, and only suggests synonyms', () => {
    expect(new Set(['Weight', 'ＷＥＩＧＨＴ：', 'weight (kg)', 'Weight [lbs]'].map(attributeKey)).size).toBe(1);
    expect(new Set(['Memory', 'Memory (max)', 'C', 'C++'].map(attributeKey)).size).toBe(4);
    const census = new AttributeCensus();
    for (const page of pages()) for (const table of readTables(page)) census.addTable(triplesOf(table), page.name);
    const suggested = Object.fromEntries(census.top(50).map(({ key, synonyms }) => [key, synonyms[0]?.key]));
    expect(suggested).toMatchObject({ cpu: 'processor', os: 'operatingsystem', weight: '質量' });
  });
});

describe('unmold tables', () => {
  const folder = folderOf({
    'a.html': '<table><tr><th>Tree<th>Plot<tr><td>Oak<td>007</table><table><td>menu</table>',
    'b.html': '<table><tr><th>PLOT<th>Tree<tr><td>12<td>Elm</table>',
    'c.html': '<p>None',
  });

  it('prints a line a page, with layout tables on request', () => {
    const { lines } = unmold('tables', folder, '--all');
    expect(lines.map(({ tables }) => tables.map(({ kind }) => kind))).toEqual([['data', 'layout'], ['data'], []]);
    expect(lines[0].tables[0]).toMatchObject({
      grid: [
        ['Tree', 'Plot'],
        ['Oak', '007'],
      ],
      triples: [{ attribute: 'Plot', entity: 'Oak', value: '007' }],
    });
  });

  it('pivots, stacks and filters', () => {
    const pivoted = unmold('tables', folder, '--pivot', '--attributes', 'Where=plot,Age');
    expect(pivoted.lines).toMatchObject([
      { Entity: 'Oak', Where: '007' },
      { Entity: 'Elm', Where: '12' },
    ]);
    expect(pivoted.stderr).toContain('no table has the attribute "Age"');
    expect(unmold('tables', folder, '--stack').lines).toMatchObject([
      { Tree: 'Oak', Plot: '007' },
      { Tree: 'Elm', Plot: '12' },
    ]);
    expect(unmold('tables', folder, '--triples', '--attributes', 'Age').lines).toEqual([]);
  });
});
