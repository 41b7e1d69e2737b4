import { execFile } from 'node:child_process';
import { readFileSync, statSync, truncateSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, it, onTestFinished } from 'vitest';
import { searchUrls } from '../../lib/crawl/search-form.ts';
import { topicPath } from '../../lib/crawl/topics/topic-paths.ts';
import { startUrl } from '../../lib/crawl/urls.ts';
import { AddressGuard } from '../../lib/crawl/web/address-guard.ts';
import { crawlWeb, Page } from '../../lib/index.ts';
import { BIN, unmold } from '../support/cli.ts';
import { folderOf } from '../support/folders.ts';
import { startSite } from '../support/site.ts';

async function site(routes) {
  const started = await startSite(routes);
  onTestFinished(started.stop);
  return started;
}
const newFile = () => path.join(folderOf(), 'crawl.warc.gz');
const crawl = ({ origin }, options = {}, file = newFile()) => crawlWeb([origin], file, { delay: 0, ...options });
const links = (...paths: string[]) => paths.map((to) => `<a href="${to}">${to}</a>`).join(' ');
const status =
  (code: number, headers = {}) =>
  (response) =>
    response.writeHead(code, headers).end();

describe('the crawler', () => {
  it('obeys robots.txt under its own name, and nofollow', async () => {
    let agent;
    const robots = (response, request) => {
      agent = request.headers['user-agent'];
      response.end('\ufeffUser-agent: *\nDisallow: /\n\nUser-agent: unmold\nDisallow: /private\nAllow: /private/open$');
    };
    const home = `${links('/private/a', '/private/open')} <a rel=nofollow href=/b>b</a>`;
    const web = await site({
      '/robots.txt': robots,
      '/': home,
      '/private/open': `<meta name=robots content=nofollow>${links('/c')}`,
    });
    const { problems } = await crawl(web);
    expect([web.asked, problems.map(({ problem }) => problem)]).toEqual([
      ['/robots.txt', '/', '/private/open'],
      ['robots.txt forbids it'],
    ]);
    expect(agent).toMatch(/^Unmold\/\d/);
  });

  it('fetches nothing while robots.txt fails with a server error', async () => {
    const web = await site({ '/robots.txt': status(503, { 'retry-after': '0' }), '/': 'Home' });
    expect((await crawl(web)).problems[0].problem).toContain('robots.txt could not be read');
    expect(web.pagesAsked()).toEqual([]);
  });

  it('tries again when told to, and leaves a host alone that asks for a long wait', async () => {
    let busy = 2;
    const home = () => (busy-- > 0 ? status(429, { 'retry-after': '0' }) : links('/a', '/b'));
    const web = await site((path) => ({ '/': home, '/a': () => status(503, { 'retry-after': '7200' }) })[path]?.());
    const { pages, problems } = await crawl(web);
    expect([web.pagesAsked(), pages.length]).toEqual([['/', '/', '/', '/a'], 1]);
    expect(problems[1].problem).toContain('asks not to be visited until');
  });

  it('pauses before each request to a host', async () => {
    const stop = new AbortController();
    const web = await site({
      '/robots.txt': (response) => response.end('', () => setTimeout(() => stop.abort(), 300)),
      '/': 'Home',
    });
    await expect(crawl(web, { delay: 3600_000, signal: stop.signal })).rejects.toThrow('abort');
    expect(web.asked).toEqual(['/robots.txt']);
  });

  it('bounds size, time and redirects', async () => {
    const routes = { '/': links('/big', '/slow', '/hop1'), '/big': 'x'.repeat(1.1e6), '/slow': () => {} };
    const web = await site(
      (path) => routes[path] ?? (path.startsWith('/hop') ? status(302, { location: `${path}1` }) : undefined),
    );
    const { problems } = await crawl(web, { maxMegabytes: 1, timeout: 3 });
    expect(problems.map(({ problem }) => problem)).toEqual([
      'it is larger than the limit for a page',
      'it took more than 3 s',
      'it redirects more than 5 times',
    ]);
  });

  it('comes out of calendars, session ids and self-nesting paths', async () => {
    let session = 0;
    const web = await site((path) => {
      const month = /month=(\d+)-(\d+)/.exec(path);
      if (month)
        return links(
          `?month=${month[2] === '1' ? `${Number(month[1]) - 1}-12` : `${month[1]}-${Number(month[2]) - 1}`}`,
        );
      if (path.startsWith('/loop')) return links('loop/');
      if (path.startsWith('/shop')) return `<a href="/shop?token=${session++}">Shop</a>`;
      return path.startsWith('/?') || path === '/'
        ? links('/calendar?month=2020-6', '/loop/', '/shop', `/?PHPSESSID=${session++}`)
        : undefined;
    });
    const { ended, pages } = await crawl(web, { limit: 100 });
    expect(ended).toBe('exhausted');
    expect(pages.length).toBeLessThan(35);
  });

  it('resumes, even from a file that was cut short, without fetching a saved page again', async () => {
    const web = await site({
      '/': links('/a', '/gone', '/b', '/c'),
      '/a': status(301, { location: '/a/' }),
      '/a/': 'Ä',
      '/b': 'B',
      '/c': 'C',
    });
    const file = newFile();
    await crawl(web, { limit: 3 }, file);
    truncateSync(file, statSync(file).size - 20);
    expect(await crawl(web, {}, file)).toMatchObject({ resumed: 2, ended: 'exhausted' });
    expect(web.pagesAsked()).toEqual(['/', '/a', '/a/', '/gone', '/b', '/b', '/c']);
    expect(unmold('pages', file).lines.map(({ url }) => new URL(url).pathname)).toEqual(['/', '/a/', '/b', '/c']);
  });

  it('never writes to a file of another kind', async () => {
    const web = await site({});
    const file = path.join(folderOf({ 'crawl.warc.gz': 'precious' }), 'crawl.warc.gz');
    await expect(crawl(web, {}, file)).rejects.toThrow('Name another file');
    expect(readFileSync(file, 'utf8')).toBe('precious');
  });

  it('is not led to a second local server, by link or by redirect, even with any host allowed', async () => {
    const other = await site({ '/': 'Secret' });
    const web = await site({
      '/': links(other.origin, '/away'),
      '/away': status(302, { location: `${other.origin}/x` }),
    });
    expect((await crawl(web)).problems[0].problem).toContain('another host');
    expect((await crawl(web, { anyHost: true })).problems[0].problem).toContain('private address');
    expect(other.asked).toEqual([]);
  });

  it("collects a search form's result pages from the command line", async () => {
    const web = await site((path) =>
      path === '/'
        ? '<form action=/find><input type=hidden name=in value=all><input name=q></form>'
        : `Results ${path}`,
    );
    const args = ['crawl', web.origin, '--words', 'oak tree,R&D', '--delay', '0', '--out', newFile()];
    const { stdout } = await promisify(execFile)(process.execPath, [BIN, ...args]);
    expect(web.pagesAsked()).toEqual(['/', '/find?in=all&q=oak+tree', '/find?in=all&q=R%26D']);
    expect(stdout.trim().split('\n')).toHaveLength(3);
  });
});

describe('a search form', () => {
  it('is the one that looks like a search, sent in its own encoding', () => {
    const html =
      '<form><input name=user><input type=password name=p></form><form action=s accept-charset=shift_jis><input name=kw><select name=n><option>10<option selected>20</select></form>';
    expect(searchUrls(Page.from(html), 'https://shop.example/a/', ['本'])).toEqual([
      'https://shop.example/a/s?kw=%96%7B&n=20',
    ]);
  });
});

// The guard only decides, on what an injected resolver says: nothing here connects anywhere.
describe('the address guard', () => {
  const resolving =
    (...answers: string[][]) =>
    async () =>
      answers.shift().map((address) => ({ address, family: address.includes(':') ? 6 : 4 }));

  it.each([
    '127.0.0.1',
    '10.1.2.3',
    '172.16.0.1',
    '192.168.1.1',
    '169.254.1.1',
    '100.64.0.1',
    '0.0.0.0',
    '::1',
    'fd00::1',
    'fe80::1',
    '::ffff:10.0.0.1',
  ])('refuses a name that nobody gave, with %s among its addresses', async (address) => {
    const guard = new AddressGuard(['https://named.example/'], resolving(['93.184.216.34', address]));
    await expect(guard.addressesFor('https://linked.example/')).rejects.toThrow('private address');
  });

  it('allows a named private host, but not one that was public a moment ago', async () => {
    const guard = new AddressGuard(
      ['http://intranet.example/', 'http://rebinds.example/'],
      resolving(['10.0.0.5'], ['93.184.216.34'], ['10.0.0.5']),
    );
    expect(await guard.addressesFor('http://intranet.example/a')).toMatchObject([{ address: '10.0.0.5' }]);
    await guard.addressesFor('http://rebinds.example/');
    await expect(guard.addressesFor('http://rebinds.example/')).rejects.toThrow('private address');
  });
});

describe('links and addresses', () => {
  it('are followed from a page whose robots tag only limits previews', async () => {
    const web = await site({
      '/': `<meta name=robots content="index, max-image-preview:none">${links('/a')}`,
      '/a': `<meta name=robots content=none>${links('/b')}`,
    });
    await crawl(web);
    expect(web.pagesAsked()).toEqual(['/', '/a']);
  });

  it('with a five-digit number are no calendar', async () => {
    const web = await site({ '/': links('/item/20911'), '/item/20911': links('/item/20912'), '/item/20912': 'Last' });
    expect((await crawl(web)).pages).toHaveLength(3);
  });

  it('keep their bytes in a redirect', async () => {
    const web = await site({
      '/': status(302, { location: Buffer.from('/本').toString('latin1') }),
      '/%E6%9C%AC': 'Book',
    });
    expect((await crawl(web)).pages).toHaveLength(1);
  });

  it("may be in quotes, but a spreadsheet's row is refused", () => {
    expect(startUrl('"https://example.com/a,b"')).toBe('https://example.com/a,b');
    for (const row of ['url,title', 'https://example.com/a\tTitle', '"https://example.com/a","Title'])
      expect(() => startUrl(row)).toThrow('is not an http');
  });
});

it('names the line of --urls that is no address', () => {
  const list = path.join(folderOf({ 'urls.txt': '# Shops\nurl,title\n' }), 'urls.txt');
  expect(unmold('crawl', '--urls', list, '--out', newFile())).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('urls.txt, line 2'),
  });
});

it('takes a topic for the same however its accents are encoded', () => {
  expect(topicPath('Cafe\u0301')).toBe(topicPath('Caf\u00e9'));
});
