/** Small sites whose content is known. */
import { Page } from '../../lib/page/page.ts';
import { seededRandom } from '../../lib/support/random.ts';

const WORDS =
  'harbour council lantern orchard ferry winter ledger bridge meadow copper signal market river slate choir tide'.split(
    ' ',
  );

export function sentence(seed: number, words = 24): string {
  const random = seededRandom(seed + 1);
  return Array.from({ length: words }, () => WORDS[Math.floor(random() * WORDS.length)]).join(' ');
}

export const headline = (n: number) => `Story ${n} of the ${sentence(n, 3)}`;
export const paragraphs = (n: number) => [1, 2, 3].map((part) => `${sentence(n * 100 + part)}.`);
export const byline = (n: number) => `Written by Reporter ${n} on ${n + 1} March 2021`;
export const storyText = (n: number) => [headline(n), ...paragraphs(n)].join('\n');

export function framed(title: string, main: string): string {
  const menu = ['Home', 'World', 'Sport', 'Weather', 'Letters'].map(
    (name) => `<li><a href="/${name}">${name}</a></li>`,
  );
  return `<!doctype html><html><head><meta charset="utf-8"><title>${title} | The Tide</title>
<link rel="stylesheet" href="/static/tide-theme.css"></head><body>
<div id="top"><ul class="sections">${menu.join('')}</ul></div>
<div id="middle">${main}</div>
<div id="bottom"><p>The Tide is printed on recycled paper and delivered by bicycle to every house on the coast.</p></div></body></html>`;
}

/** No class says what it is, and the byline, the trail and the teasers differ on every page. */
export function story(
  n: number,
  {
    body = paragraphs(n)
      .map((text) => `<p>${text}</p>`)
      .join(''),
    after = '',
  } = {},
) {
  const teasers = [1, 2].map(
    (k) =>
      `<div class="t"><a href="/${n + k}">${sentence(n * 7 + k + 9000, 6)}</a><p>${sentence(n * 7 + k + 5000, 14)}</p></div>`,
  );
  return framed(
    headline(n),
    `<div class="a"><a href="/">Home</a> <a href="/s${n}">Section ${n}</a></div>
<div class="b"><h1>${headline(n)}</h1><div class="c">${byline(n)}</div><div class="d">${body}</div></div>
${after}<div class="e">${teasers.join('')}</div>`,
  );
}

export function filesOf(count: number, html: (n: number) => string = story): Record<string, string> {
  return Object.fromEntries(Array.from({ length: count }, (_, n) => [`${String(n).padStart(2, '0')}.html`, html(n)]));
}

export function pagesOf(count: number, html?: (n: number) => string): Page[] {
  return Object.entries(filesOf(count, html)).map(([name, text]) => Page.from(text, { name }));
}

export const STRANGER = `<title>Keeping bees</title><nav><a href="/">Start</a></nav><article><h1>Keeping bees</h1>
${[1, 2, 3, 4].map((n) => `<p>Hive ${n}, ${sentence(n + 70_000, 40)}.</p>`).join('')}</article>`;
