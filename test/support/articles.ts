import { seededRandom } from '../../lib/support/random.ts';

/** Pages of one small site, named `<prefix><n>.html`, each with a title and `words` words of its own. */
export function articles(count: number, { prefix = '', words = 60 } = {}): Record<string, string> {
  const random = seededRandom(count + words);
  const word = () => Math.floor(random() * 36 ** 5).toString(36);
  const menu = ['Home', 'World', 'Science', 'Letters', 'About us']
    .map((name) => `<li class="menu-item"><a href="/${name}">${name}</a>`)
    .join('\n');
  const page = (number: number) => `<!doctype html><html lang="en"><title>Story ${number} | The Daily Example</title>
<link rel="stylesheet" href="/static/daily-example.css"><nav class="masthead"><ul>${menu}</ul></nav>
<main class="story"><h1 class="headline">Story ${number}</h1><p>${Array.from({ length: words }, word).join(' ')}.</p></main>
<footer class="colophon">Printed and published by The Daily Example. All rights reserved.</footer>`;
  return Object.fromEntries(
    Array.from({ length: count }, (_, index) => [`${prefix}${index + 1}.html`, page(index + 1)]),
  );
}
