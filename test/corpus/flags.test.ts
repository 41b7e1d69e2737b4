import { expect, test } from 'vitest';
import { flagOf } from '../../lib/corpus/flags.ts';
import { Page } from '../../lib/page/page.ts';

const SCRIPT = '<script src="/app.js"></script>';
const ARTICLE = `<article><h1>Tides</h1><p>${'The harbour wall was raised by a metre. '.repeat(8)}</p></article>`;
const banner = (notice: string, button: string) => `<div><p>${notice}</p><button>${button}</button></div>`;
const BANNER = banner('We and our partners use cookies to measure visits and to choose adverts for you.', 'Accept all');

test.each([
  ['empty', ''],
  ['empty', '<title>Nothing</title><div> </div>'],
  ['script-shell', `<div id="root"></div>${SCRIPT}`],
  ['script-shell', `<nav><a>Home</a><img src="logo.png"></nav><div id="app">Loading…</div>${SCRIPT}`],
  ['script-shell', `<p>JavaScriptを有効にしてください。</p>${SCRIPT}`],
  ['script-shell', `<noscript>Bitte JavaScript aktivieren</noscript><img src="logo.png">${SCRIPT}`],
  ['consent-wall', `<h2>Before you continue</h2>${BANNER}${SCRIPT}`],
  ['consent-wall', banner('Wir verwenden Cookies, um Inhalte zu personalisieren.', 'Alle akzeptieren')],
  ['consent-wall', banner('当サイトはクッキーを使用します。', '同意する')],
  ['consent-wall', '<form><p>Nous utilisons des cookies.</p><input type="submit" value="Tout accepter"></form>'],
  [null, ARTICLE + BANNER + SCRIPT],
  [null, `<h1>Blue kettle</h1><p>£24.00</p>${BANNER}`],
  [null, `<div id="root"><h1>Blue kettle</h1><p>£24.00</p></div>${SCRIPT}`],
  [null, '<h1>Oat cookies</h1><p>Bake the cookies for ten minutes.</p>'],
  [null, `<img src="photo.jpg">${SCRIPT}`],
  [null, '<frameset><frame src="menu.html"></frameset>'],
])('%s: %s', (flag, source) => {
  expect(flagOf(Page.from(source))).toBe(flag);
});

test('text and XML can only be empty', () => {
  expect(flagOf(Page.from(' \n', { kind: 'text' }))).toBe('empty');
  expect(flagOf(Page.from(BANNER, { kind: 'text' }))).toBeNull();
  expect(flagOf(Page.from('<items><item price="3"/></items>', { kind: 'xml' }))).toBeNull();
});
