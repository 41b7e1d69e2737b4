import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, test } from './support/app.ts';

const busyPage = (remote: string) => `<!doctype html><title>Busy</title>
<base href="${remote}/"><meta http-equiv="refresh" content="0;url=${remote}/refresh">
<link rel="preconnect" href="${remote}"><link rel="prefetch" href="${remote}/prefetch">
<link rel="preload" as="image" href="${remote}/preload"><link rel="stylesheet" href="${remote}/sheet">
<style>@import "${remote}/import"; @font-face { font-family: far; src: url(${remote}/font) }
body { font-family: far; background: url(${remote}/background) }
p { background: image-set("${remote}/set" 1x) } form { background: u\\72l(${remote}/escaped) }</style>
<script>top.document.title = 'ran'</script><script src="${remote}/script"></script>
<body onload="top.document.title = 'ran'"><p style="cursor: url(${remote}/cursor), auto">Still here</p>
<img src="${remote}/img" srcset="${remote}/srcset 2x" onerror="top.document.title = 'ran'">
<video src="${remote}/video" poster="${remote}/poster" autoplay></video><object data="${remote}/object"></object>
<embed src="${remote}/embed"><iframe src="${remote}/frame"></iframe><iframe srcdoc="<img src=${remote}/srcdoc>"></iframe>
<noscript><link rel="preconnect" href="${remote}"><img src="${remote}/noscript"></noscript>
<form><math><mtext></form><form><mglyph><style></math><link rel="preconnect" href="${remote}"></style></mglyph></mtext></math></form>
<form action="${remote}/form"><button>Send</button></form><a href="${remote}/link" ping="${remote}/ping">Leave</a>
<svg width="90" height="30"><a href="${remote}/svg"><text y="20">Drawn link</text></a><image href="${remote}/image"/></svg>`;

test('a preview runs no script and opens no connection', async ({ app, page, context }) => {
  let connections = 0;
  const remote = createServer((_request, response) => response.end()).on('connection', () => connections++);
  await once(remote.listen(0, '127.0.0.1'), 'listening');
  const address = `http://127.0.0.1:${(remote.address() as AddressInfo).port}`;
  try {
    await app.open({ 'busy.html': busyPage(address) }, []);
    await page.getByRole('gridcell').first().dblclick();
    const frame = page.frameLocator('aside iframe');
    for (const text of ['Send', 'Leave', 'Drawn link']) await frame.getByText(text).click();
    await expect(frame.getByText('Still here')).toBeVisible();
    await expect(page).not.toHaveTitle('ran');

    // Also when it is opened by itself, outside its sandboxed frame.
    const tab = await context.newPage();
    await tab.goto(app.server.origin + (await page.locator('aside iframe').getAttribute('src')), {
      waitUntil: 'networkidle',
    });
    await expect(tab).not.toHaveTitle('ran');
    expect(connections).toBe(0);

    // The count does move when the browser connects.
    await tab.goto(address);
    expect(connections).toBeGreaterThan(0);
  } finally {
    remote.close().closeAllConnections();
  }
});

test('a span is found in XML, in text, in an undrawn part and at the end of a long source', async ({ app, page }) => {
  const files = {
    'a.xml': '<?xml version="1.0"?><book><title>Salt &amp; needle</title></book>',
    'b.txt': '\nplain <b>needle</b>',
    'c.html': '<title>needle</title><p>Body',
    'd.html': `<body>${'<p class="filler">hay and more hay, and then yet more of it</p>'.repeat(8000)}<p>needle</p>`,
  };
  await app.open(files, []);
  const viewer = page.getByRole('complementary');
  const show = async (name: keyof typeof files) => {
    await page.getByRole('gridcell', { name }).dblclick();
    await expect(viewer).toContainText(name);
    const start = files[name].indexOf('needle');
    const url = new URL(page.url());
    url.searchParams.set('at', `${start}-${start + 'needle'.length}`);
    await page.goto(url.href);
  };
  for (const name of ['a.xml', 'b.txt'] as const) {
    await show(name);
    await expect.poll(() => app.tinted(viewer)).toEqual(['needle']);
  }
  await show('c.html');
  await expect(viewer.locator('[data-highlighted]')).toHaveText('needle');

  await show('d.html');
  for (const view of ['Page', 'Outline']) {
    await viewer.getByRole('radio', { name: view }).click();
    await expect(viewer.frameLocator('iframe').locator('p').last()).toBeInViewport();
  }
  await viewer.getByRole('radio', { name: 'Source' }).click();
  await expect(viewer.locator('[data-highlighted]')).toBeInViewport();
  expect(await viewer.locator('[data-index]').count()).toBeLessThan(50);
});
