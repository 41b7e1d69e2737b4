import { expect, test } from 'vitest';
import { matchesKeys } from '../../components/app/commands.ts';

const press = (key: string, more = {}) => ({
  key,
  code: '',
  altKey: false,
  ctrlKey: false,
  metaKey: false,
  shiftKey: false,
  ...more,
});

test.each([
  ['J', press('j'), true],
  ['J', press('j', { ctrlKey: true }), false],
  ['Mod+Z', press('z', { metaKey: true }), true],
  ['Mod+Z', press('Z', { ctrlKey: true, shiftKey: true }), false],
  ['?', press('?', { shiftKey: true }), true],
  ['1', press('1', { shiftKey: true }), true],
  ['+', press('+'), true],
  ['Space', press(' '), true],
  ['Alt+N', press('˜', { altKey: true, code: 'KeyN' }), true],
])('%s against %o is %s', (keys, event, expected) => expect(matchesKeys(event, keys)).toBe(expected));
