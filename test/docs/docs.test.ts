import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import * as library from '../../lib/index.ts';
import { unmold } from '../support/cli.ts';

const FILES = [
  'README.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const found = (pattern: RegExp) =>
  FILES.flatMap((file) => [...readFileSync(file, 'utf8').matchAll(pattern)].map((match) => ({ file, match })));

describe('the manual', () => {
  it('links only to files that exist, and to every page', () => {
    const targets = found(/\]\((?!https?:|#|…)([^)#\s]+)/g).map(({ file, match }) =>
      path.join(path.dirname(file), match[1]),
    );
    expect(targets.filter((target) => !existsSync(target))).toEqual([]);
    expect(FILES.slice(1).filter((file) => !targets.includes(file))).toEqual([]);
  });

  it('imports only what the library exports', () => {
    const names = found(/import \{([^}]+)\} from 'unmold'/g).flatMap(({ match }) =>
      match[1].split(',').map((name) => name.trim()),
    );
    expect(names.filter((name) => name && !name.startsWith('type ') && !(name in library))).toEqual([]);
  });

  it('shows only options that the commands have', () => {
    const helps = new Map<string, string>();
    const unknown = found(/^unmold (\w+)([^#\n]*)/gm).flatMap(({ file, match: [, command, rest] }) => {
      if (!helps.has(command)) helps.set(command, unmold(command, '--help').stdout);
      return (rest.match(/--[a-z-]+/g) ?? [])
        .filter((option) => !helps.get(command).includes(option))
        .map((option) => `${file}: ${command} ${option}`);
    });
    expect(unknown).toEqual([]);
  });
});
