import { Page } from '../../lib/page/page.ts';

const NAMES = ['Kettle', 'Toaster', 'Blender', 'Grater', 'Whisk', 'Ladle', 'Teapot', 'Colander'];

export function framed(host: string, name: string, main: string): string {
  return `<!doctype html><html><head><title>${host}</title><link rel="canonical" href="https://${host}/${name}">
<meta property="og:type" content="product"></head>
<body><nav class="${host.split('.')[0]}-menu"><a href="/">Welcome to ${host}</a></nav>
${main}
<footer>All goods of ${host} are made up</footer></body></html>`;
}

/** Eight products. The sixth is on sale with its old price first, and the seventh has no price. */
export function shop({ host = 'pans.example', prefix = 'p', rise = 0 } = {}): Record<string, string> {
  const pages = NAMES.map((product, index) => {
    const name = `${prefix}${index + 1}.html`;
    const old = index === 5 ? '<del><span class="price">£99.00</span></del> ' : '';
    const price = index === 6 ? '' : `<p>${old}<span class="price">£${11 + index + rise}.50</span></p>`;
    const main = `<h1>${product}</h1>\n${price}\n<p class="code">Code: K${index}7 (in stock)</p>
<p><a class="manual" href="/manuals/${index}.pdf">Manual</a></p>`;
    return [name, framed(host, name, main)];
  });
  return Object.fromEntries(pages);
}

/** Three pages of five books. */
export function lists(): Record<string, string> {
  const pages = [0, 1, 2].map((page) => {
    const items = [0, 1, 2, 3, 4].map(
      (row) =>
        `<li class="book"><h3>${NAMES[row + page]} tales ${page}${row}</h3> <i class="by">Author ${'ABCDE'[row]}${page}</i></li>`,
    );
    return [
      `l${page + 1}.html`,
      framed('books.example', `l${page + 1}.html`, `<h1>Books</h1><ul>${items.join('\n')}</ul>`),
    ];
  });
  return Object.fromEntries(pages);
}

export function valueIn(source: string, text: string) {
  const start = source.indexOf(text);
  if (start < 0) throw new Error(`${text} is not in the page`);
  return { start, end: start + text.length, text };
}

/** A label of one record, as clicks would make it. Null is an absent field. */
export function labelOf(files: Record<string, string>, page: string, values: Record<string, string | null>): any {
  const record = Object.entries(values).map(([field, text]) => ({
    field,
    values: text === null ? [] : [valueIn(files[page], text)],
    origin: 'clicked',
  }));
  return { page, hash: Page.from(files[page]).hash, records: [record], complete: true, rejected: [] };
}
