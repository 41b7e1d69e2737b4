import path from 'node:path';
import { expect, test } from 'vitest';
import { unmold } from '../support/cli.ts';
import { folderOf } from '../support/folders.ts';

const PAGE =
  '<title>Mary Hale</title><h1>Mary Hale</h1><p>hale@a.example<p>Room 12<h2>Projects</h2><ul><li>Alder<li>Birch*2</ul>';
const pages = folderOf({ 'hale.html': PAGE });

test('a line for each instance of the first item, or a list', () => {
  expect(unmold('organize', pages, '--items', 'person,email,project').lines).toEqual([
    {
      person: 'Mary Hale',
      email: ['hale@a.example'],
      project: ['Alder', 'Birch*2'],
      home: 'hale.html',
      pages: ['hale.html'],
    },
  ]);
  expect(unmold('organize', pages, '--items', 'person,project', '--list').stdout).toBe(
    '- Mary Hale\n  - project:\n    - Alder\n    - Birch\\*2\n  - Home page: hale.html\n',
  );
});

test('--spans gives the path and the span of each value', () => {
  const [{ email, home }] = unmold('organize', pages, '--items', 'project,email', '--spans').lines;
  expect(home).toBeNull();
  expect(email[0].path.map(({ start, end }: any) => PAGE.slice(start, end))).toEqual(['Mary Hale', 'hale@a.example']);
});

test('printed classes can be edited and read back, whatever they are called', () => {
  const file = JSON.parse(unmold('organize', '--print-classes').stdout);
  file.classes.push({ name: '__proto__', patterns: ['Room (\\d+)'] });
  const classes = path.join(folderOf({ 'classes.json': `\ufeff${JSON.stringify(file)}` }), 'classes.json');
  const { stdout } = unmold('organize', pages, '--classes', classes, '--items', 'person,__proto__');
  expect(stdout).toContain('"__proto__":["12"]');
});

test('an unknown item is refused with the classes that there are', () => {
  const { status, stderr } = unmold('organize', pages, '--items', 'people,emial');
  expect(status).not.toBe(0);
  expect(stderr).toMatch(/“emial”.*email, file/);
});
