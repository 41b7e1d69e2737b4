import { unique } from '../support/collections.ts';

export interface CharacterClass {
  name: 'blank' | 'digits' | 'number' | 'letters' | 'address' | 'code' | 'text' | 'markup';
  /** A regular expression, for the `u` flag, that every value matches in full. */
  regex: string;
}

const NAMES: [CharacterClass['name'], RegExp][] = [
  ['blank', /^\s*$/],
  ['digits', /^\d+$/],
  ['number', /^\p{Sc}?[-+]?\d[\d.,]*%?$/u],
  ['letters', /^\p{L}+$/u],
  ['address', /^(?=.*(\/|\.[a-z]{2}))[!-~]+$/],
  ['code', /^[!-~]+$/],
];

const RANGES = ['0-9', 'a-z', 'A-Z', '\\p{L}', '\\s'].map((range) => ({ range, test: new RegExp(`[${range}]`, 'u') }));

/** So few letters, each seen this often, are an alphabet, as in [ACGT]. */
const [SMALL_ALPHABET, SIGHTINGS] = [6, 5];
const MOST_MEMBERS = 12;

function membersOf(characters: string[]): string[] {
  const letters = characters.filter((character) => /\p{L}/u.test(character));
  const alphabet = unique(letters).length;
  const spelledOut = alphabet <= SMALL_ALPHABET && letters.length >= SIGHTINGS * alphabet;
  const memberOf = (character: string) => {
    if (spelledOut && /\p{L}/u.test(character)) return character;
    return RANGES.find(({ test }) => test.test(character))?.range ?? character.replace(/[\\\]^[-]/, '\\$&');
  };
  return unique(unique(characters).sort().map(memberOf));
}

/** The narrowest usual class that holds all of a slot's values. */
export function characterClassOf(values: readonly string[]): CharacterClass {
  if (values.some((value) => /[<>]/.test(value))) return { name: 'markup', regex: '[^]*' };
  const filled = values.filter(Boolean);
  const name = NAMES.find(([, test]) => filled.every((value) => test.test(value)))?.[0] ?? 'text';
  const characters = values.map((value) => [...value]);
  const members = membersOf(characters.flat());
  const lengths = unique(characters.map((value) => value.length));
  const repeat = lengths.length === 1 ? `{${lengths[0]}}` : lengths.includes(0) ? '*' : '+';
  return { name, regex: `[${members.length > MOST_MEMBERS ? '^<>' : members.join('')}]${repeat}` };
}
