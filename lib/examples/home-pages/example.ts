import type { ExampleCorpus } from '../example.ts';
import { each } from '../markup.ts';
import { RESEARCHERS, type Researcher } from './people.ts';

const NOTE = `Twelve researchers wrote their own home pages, in English and Japanese: as prose, as lists, as a table and as plain text. There is no template to find.

The Organize cell reads what each heading, list, bracket and colon ties together. Choose **project** as the viewpoint to turn the table round, try the keyword *reasoning*, or click a value to see why it is there.`;

type Layout = (person: Researcher) => string;

const bullets = (items: string[]) => `<ul>\n${each(items, (item) => `<li>${item}</li>`)}\n</ul>`;
const page = (title: string, style: string, body: string) =>
  `<!doctype html>\n<html><head><meta charset="utf-8"><title>${title}</title>\n<style>body{margin:2em;line-height:1.5;${style}}th{text-align:left;padding-right:2em}</style></head>\n<body>\n${body}\n</body></html>`;

const ENGLISH: Layout[] = [
  ({ name, email, phone, university, studiedAt, projects, topics }) =>
    page(
      `${name}'s Home Page`,
      'font-family:Georgia,serif;background:#fffbf0',
      `<h1>${name}</h1>
<p>Associate Professor<br>Department of Computer Science<br>${university}</p>
<p>E-mail: ${email}<br>Phone: ${phone}<br>Fax: (202) 555-0199</p>
<h2>Research interests</h2>${bullets(topics)}
<h2>Current projects</h2>${bullets(projects.map((project) => `<a href="${project.toLowerCase()}/">${project}</a>: notes, code and data`))}
<h2>Education</h2><p>Ph.D., ${studiedAt}, 2009</p>`,
    ),
  ({ name, email, phone, university, studiedAt, projects, topics }) =>
    page(
      name,
      'font-family:system-ui;max-width:38em',
      `<h2>${name}</h2>
<p>I received my doctorate from ${studiedAt}, and I am now a professor at ${university}. My interests are ${topics.join(' and ')}.</p>
<p>Most of my week goes to ${projects.map((project) => `the ${project} project`).join(' and ')}. <a href="mailto:${email}">Write to me</a> or telephone ${phone}.</p>
<hr><small>Comments on this page to webmaster@pages.example</small>`,
    ),
  ({ name, email, phone, university, studiedAt, projects, topics }) =>
    page(
      `Faculty profile: ${name}`,
      'font-family:Verdana,sans-serif;color:#123;background:#eef4fa',
      `<h1>Dr. ${name}</h1>
<table><tr><th>Position</th><td>Lecturer, ${university}</td></tr>
<tr><th>Degree</th><td>${studiedAt}</td></tr>
<tr><th>Contact</th><td>${email}<br>${phone}</td></tr>
<tr><th>Expertise</th><td>${topics.join(', ')}</td></tr>
<tr><th>Projects</th><td>${projects.join('<br>')}</td></tr></table>
<h3>Students</h3>${bullets(['Oliver Quill (quill@students.example)'])}`,
    ),
  ({ name, email, phone, university, studiedAt, projects, topics }) =>
    page(
      name,
      'background:#111;color:#cfc',
      `<pre>
${name}
Research Fellow, ${university}

mail:      ${email}
voice:     ${phone}
keywords:  ${topics.join(', ')}
projects:  ${projects.join(', ')}

Previously at ${studiedAt}.
</pre>`,
    ),
];

const JAPANESE: Layout[] = [
  ({ name, email, phone, university, studiedAt, projects, topics }) =>
    page(
      `${name}のホームページ`,
      'font-family:sans-serif;background:#f6fff6',
      `<h1>${name}</h1>
<p>${university} 情報科学研究科 准教授</p>
<dl><dt>電子メール</dt><dd>${email}</dd><dt>電話</dt><dd>${phone}</dd></dl>
<h2>研究分野</h2>${bullets(topics)}
<h2>参加プロジェクト</h2>${bullets(projects)}
<h2>略歴</h2><p>2008年 ${studiedAt}卒業</p>`,
    ),
  ({ name, email, phone, university, studiedAt, projects, topics }) =>
    page(
      name,
      'font-family:serif;max-width:36em',
      `<h2>${name}</h2>
<p>${studiedAt}を卒業し、現在は${university}の教授です。専門は${topics.join('と')}です。</p>
<p>${projects.map((project) => `${project}プロジェクト`).join('と')}に参加しています。</p>
<p>連絡先：${email}（電話 ${phone}）</p>`,
    ),
];

export default {
  title: 'Researchers’ home pages',
  description: 'Pages with no template in common, in English and Japanese, organized by person or by project.',
  files: () =>
    RESEARCHERS.map((person, index) => {
      const layouts = /[^ -~]/.test(person.name) ? JAPANESE : ENGLISH;
      return { name: `${person.email.split('@')[0]}.html`, content: layouts[index % layouts.length](person) };
    }),
  cells: () => [
    { id: 'about', step: 'note', params: { text: NOTE } },
    { id: 'organize', step: 'organize', inputs: ['corpus'] },
  ],
} satisfies ExampleCorpus;
