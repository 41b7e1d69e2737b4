import { describe, expect, it } from 'vitest';
import { unmold } from '../support/cli.ts';
import { folderOf } from '../support/folders.ts';
import { articles, listings, namesIn, recordsOn, strays } from './made-up-sites.ts';

const [alpha, beta] = [articles('alpha', 13), listings('beta', 8)];
const mix = folderOf({ ...alpha, ...beta, ...strays(3) });

describe('unmold spectrum', () => {
  it('prints every f with its V and F, whatever the byte order mark and line ends', () => {
    const folder = folderOf({ 'a.txt': '\ufeffab\r\n', 'b.txt': 'ab😀' });
    const [line] = unmold('spectrum', folder, '--max-length', 2).lines;
    expect(line).toMatchObject({ pages: 2, characters: 6, peaks: [] });
    expect(line.spectrum).toEqual([
      { f: 1, V: 4, F: 4 },
      { f: 2, V: 3, F: 6 },
    ]);
  });

  it('lists one site’s peaks as a table', () => {
    const { stdout } = unmold('spectrum', mix, '--site', 'alpha', '--format', 'csv');
    expect(stdout).toMatch(/^\W*f,kind,of,site,pages.*\r?\n13,page,,alpha,13,/);
    expect(stdout).not.toContain('beta');
  });

  it('names the sites when asked for another', () => {
    const { status, stderr } = unmold('spectrum', mix, '--site', 'gamma');
    expect([status, stderr]).toEqual([1, expect.stringContaining('"alpha", "beta"')]);
  });
});

describe('unmold templates', () => {
  it('prints templates with patterns, records and alternation paths, and the pages in none', () => {
    const [{ templates, unassigned }] = unmold('templates', mix, '--pattern', '--records', '--alternation').lines;
    expect(templates.map(({ pages }) => pages.sort())).toEqual([namesIn(alpha), namesIn(beta)]);
    expect(unassigned).toEqual(namesIn(strays(3)));
    expect(templates.map(({ peaks }) => peaks)).toEqual([[13], [8, 60]]);
    expect(templates[0].pattern.slots[2].values[0]).toMatchObject({ page: 'alpha-0.html', text: '137' });
    expect(templates[1].records.map(({ spans }) => spans.length)).toEqual([...Array(8).keys()].map(recordsOn));
    expect(templates[0].alternation[0]).toMatchObject({ n: 1, a: 1 });
  });

  it('follows --peaks', () => {
    const [{ templates, unassigned }] = unmold('templates', mix, '--peaks', 8).lines;
    expect(templates).toMatchObject([{ peaks: [8], pages: namesIn(beta) }]);
    expect(unassigned).toHaveLength(16);
  });

  it('refuses a frequency that has no peak, and names those that have', () => {
    const { status, stderr } = unmold('templates', mix, '--peaks', 9999);
    expect([status, stderr]).toEqual([1, expect.stringMatching(/no peak at f = 9999\. The strongest are at .*13/)]);
  });
});
