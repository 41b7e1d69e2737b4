import { unique } from '../../support/collections.ts';
import { counted, truncate } from '../../support/strings.ts';
import { each, slugOf } from '../markup.ts';
import type { Story } from './stories.ts';

const ORIGIN = 'https://estuary-post.example';
const RELATED_STORIES = 3;
const SNIPPET_LENGTH = 150;

const STYLE = `html { background: #fff; color: #1b1d22; font: 18px/1.6 Georgia, serif }
body { max-width: 1020px; margin: 0 auto; padding: 0 24px }
a { color: #17497d; text-decoration: none }
#banner { padding: 22px 0 10px; border-bottom: 3px double #1b1d22; text-align: center }
#nameplate { color: inherit; font-size: 40px; font-weight: bold; letter-spacing: -1px }
#sections, .kicker, .byline, .meta, #rail, #colophon, table { font: 14px/1.5 Helvetica, Arial, sans-serif }
#sections li { display: inline; margin: 0 10px } #sections ul { margin: 4px 0; padding: 0 }
#columns { display: flex; flex-wrap: wrap; gap: 20px 48px; padding: 24px 0 } #main { flex: 3 1 420px } #rail { flex: 1 1 190px }
.kicker { color: #a8281e; font-weight: bold; text-transform: uppercase; letter-spacing: 1px }
h1 { margin: 4px 0 10px; font-size: 36px; line-height: 1.15 } h2 { font-size: 22px }
.byline, .meta, #colophon { color: #5f646e } .scene { display: block; width: 100%; margin: 16px 0 }
blockquote { margin: 20px 0; padding-left: 20px; border-left: 3px solid #a8281e; font-style: italic }
table { min-width: 60%; border-collapse: collapse } th, td { padding: 6px 12px; border-top: 1px solid #d9dbe0; text-align: left }
#rail h3 { padding-top: 8px; border-top: 2px solid #1b1d22 } #rail ol { padding-left: 20px } #rail li { margin-bottom: 8px }
.result { padding: 12px 0; border-top: 1px solid #d9dbe0 } .result h2, .result p { margin: 2px 0 }
#colophon { padding: 18px 0 32px; border-top: 1px solid #d9dbe0 }`;

const link = ({ path, headline }: Story) => `<a href="../${path}">${headline}</a>`;
const searchPath = (query: string) => `search/${slugOf(query)}.html`;

function dateline({ date }: Story): string {
  const written = new Date(date).toLocaleDateString('en-GB', { dateStyle: 'long', timeZone: 'UTC' });
  return `<time datetime="${date}">${written}</time>`;
}

function newsPage(name: string, title: string, main: string, all: Story[]) {
  const leads = all.filter((story, index) => story.section !== all[index - 1]?.section);
  const content = `<!DOCTYPE html>
<html lang="en">
  <head>
    <meta charset="UTF-8" />
    <title>${title} - The Estuary Post</title>
    <link href="${ORIGIN}/${name}" rel="canonical" />
    <style media="all">${STYLE}</style>
  </head>
  <body>
    <div id="banner"><a id="nameplate" href="/">The Estuary Post</a>
      <div id="sections"><ul>${each(leads, ({ section, query }) => `<li><a href="../${searchPath(query)}">${section}</a></li>`)}</ul></div>
    </div>
    <div id="columns">
      <div id="main">
${main}
      </div>
      <div id="rail">
        <h3>Most read</h3>
        <ol>${each(leads, (story) => `<li>${link(story)}</li>`)}</ol>
        <h3>The morning tide</h3>
        <p>The day's news from both shores, in your inbox by seven. Our newsletter is free, and you can leave whenever you like.</p>
      </div>
    </div>
    <div id="colophon">The Estuary Post is an invented newspaper, as are its towns and people. <a href="/corrections">Corrections</a></div>
  </body>
</html>
`;
  return { name, content };
}

function scene({ hue, headline }: Story): string {
  const sun = 60 + ((headline.length * 37) % 480);
  return `<svg class="scene" viewBox="0 0 600 170" aria-hidden="true"><rect width="600" height="170" fill="hsl(${hue} 45% 88%)"/><circle cx="${sun}" cy="62" r="26" fill="#f6c667"/><path d="M0 105Q130 50 280 100T600 85V170H0z" fill="hsl(${hue} 25% 58%)"/><path d="M0 128q150-16 300 0t300 0v42H0z" fill="hsl(${hue} 45% 34%)"/></svg>`;
}

function figures({ table }: Story): string {
  if (!table) return '';
  const rows = each(table.rows, ([year, figure]) => `<tr><td>${year}</td><td>${figure}</td></tr>`);
  return `<table><thead><tr><th>Year</th><th>${table.measure}</th></tr></thead><tbody>${rows}</tbody></table>`;
}

export function articlePage(story: Story, all: Story[]) {
  const [lead, middle, closing] = story.paragraphs;
  const section = all.filter((other) => other.section === story.section);
  const at = section.indexOf(story);
  const related = [...section.slice(at + 1), ...section.slice(0, at)].slice(0, RELATED_STORIES);
  const main = `<div class="kicker">${story.section}</div>
<h1>${story.headline}</h1>
<div class="byline">By <span class="author">${story.author}</span> · ${dateline(story)}</div>
${scene(story)}
<div class="story">
<p>${lead}</p>
<p>${middle}</p>
<blockquote>${story.quotation}</blockquote>
${story.points.length ? `<ul>${each(story.points, (point) => `<li>${point}</li>`)}</ul>` : ''}
<h2>${story.subheading}</h2>
<p>${closing}</p>
${figures(story)}
</div>
<div class="related"><h3>Related stories</h3><ul>${each(related, (other) => `<li>${link(other)}</li>`)}</ul></div>`;
  return newsPage(story.path, story.headline, main, all);
}

function result(story: Story): string {
  return `<div class="result"><h2>${link(story)}</h2>
<p class="snippet">${truncate(story.paragraphs[0], SNIPPET_LENGTH)}</p>
<p class="meta"><span class="section">${story.section}</span> · <span class="author">${story.author}</span> · ${dateline(story)}</p></div>`;
}

/** The results for each section's subject and for each reporter, newest first. */
export function searchPages(all: Story[]) {
  return unique([...all.map(({ query }) => query), ...all.map(({ author }) => author)]).map((query) => {
    const found = all
      .filter((story) => story.query === query || story.author === query)
      .sort((a, b) => Date.parse(b.date) - Date.parse(a.date));
    const main = `<h1>Search: ${query}</h1>
<p class="meta">${counted(found.length, 'story', 'stories')}, newest first</p>
<div class="results">
${each(found, result)}
</div>`;
    return newsPage(searchPath(query), `Search: ${query}`, main, all);
  });
}
