/** What the combiner knows of a candidate: the learners' votes, its wording and its place in the layout. */
import { groupBy } from '../../../support/collections.ts';
import type { Corpus } from '../corpus.ts';
import { ATTRIBUTES, type Attribute } from '../attributes.ts';
import { PLACES, positionOf } from '../fragments.ts';
import type { Candidate } from './panel.ts';
import { nameOf } from './term-space.ts';
import { VOTE } from './weights.ts';

/** Takes what was looked at, what was seen there and how strongly. */
export type Note = (group: string, seen: string, amount?: number) => void;

const NEARBY = 8;
const LONGEST_SHAPE = 8;
const WORD = ATTRIBUTES.indexOf('word');
const PLACE_COLUMNS = PLACES.map((place) => ({
  place,
  group: nameOf(place),
  columns: [...ATTRIBUTES.keys()].filter(
    (column) => Math.abs(place.offset) < 2 || ['word', 'class'].includes(ATTRIBUTES[column]),
  ),
}));
const INSIDE_COLUMNS = (['word', 'type', 'pos', 'kind', 'class'] as const).map((attribute) =>
  ATTRIBUTES.indexOf(attribute),
);

/** Counts on a scale that grows coarser: 0, 1, 2, 3, 5, 8, 12… */
const roughly = (count: number) =>
  String(count < 4 ? count : Math.round(1.5 ** Math.round(Math.log(count) / Math.log(1.5))));

type Tokens = Record<Attribute, string>[];

const startsLine = ({ before }: Tokens[number]) => before === 'line' || before === 'paragraph';

/** For each token: its line's number, and how many phrases of its class came before. */
function layoutOf(tokens: Tokens) {
  const lineStarts: number[] = [];
  const seen = new Map<string, number>();
  const rows = tokens.map((token, index) => {
    if (!index || startsLine(token)) lineStarts.push(index);
    if (token.opens) seen.set(token.opens, (seen.get(token.opens) ?? 0) + 1);
    return { line: lineStarts.length - 1, rank: seen.get(token.class) ?? 0 };
  });
  return { rows, lineStarts };
}

const formOf = ({ type, word, kind }: Tokens[number]) =>
  type === 'Punctuation' ? word : type === 'Number' ? kind : type;

function shapeOf(tokens: Tokens, describe = formOf): string {
  const shapes = tokens.map(describe);
  return shapes
    .filter((shape, index) => shape !== shapes[index - 1])
    .slice(0, LONGEST_SHAPE)
    .join(' ');
}

/** `candidates` are all of one document. */
export function clueReader(corpus: Corpus, candidates: Candidate[]): (candidate: Candidate, note: Note) => void {
  const document = corpus.documentAt(candidates[0].from);
  const [tokens, range] = [corpus.documents[document].attributes, corpus.ranges[document]];
  const { rows, lineStarts } = layoutOf(tokens);
  const byWord = groupBy(tokens, ({ word }) => word);
  const mentions = groupBy(candidates, (candidate) => corpus.wording(candidate));
  const noteCell = (note: Note, group: string, position: number, column: number, amount?: number) => {
    const feature = corpus.features[corpus.cells[position * ATTRIBUTES.length + column]];
    if (feature) note(group, feature, amount);
  };

  const noteVotes = (candidate: Candidate, note: Note) => {
    for (const [learner, confidence] of Object.entries(candidate.votes)) note(VOTE, learner, confidence);
    const same = mentions.get(corpus.wording(candidate))!;
    note('mention', `${same[0] === candidate ? 'first' : 'later'} of ${roughly(same.length)}`);
    if (same[0] !== candidate) note('first mention on line', `word=${tokens[same[0].from - range.from].line}`);
  };

  const noteWording = (candidate: Candidate, note: Note) => {
    const { from, to } = candidate;
    for (const { place, group, columns } of PLACE_COLUMNS)
      for (const column of columns) noteCell(note, group, positionOf(place, candidate), column);
    for (let position = from; position < to; position++) {
      for (const column of INSIDE_COLUMNS) noteCell(note, 'inside', position, column, 1 / Math.sqrt(to - from));
    }
    for (let step = 1; step <= NEARBY; step++) {
      noteCell(note, 'earlier', from - step, WORD, 0.5);
      noteCell(note, 'later', to - 1 + step, WORD, 0.5);
    }
  };

  const noteLayout = (from: number, to: number, note: Note) => {
    const [first, last, inside] = [tokens[from], tokens[to - 1], tokens.slice(from, to)];
    const wordAt = (index: number) => tokens[index]?.word ?? '';
    const [line, lastLine] = [rows[from].line, rows[to - 1].line];
    const whole = first.opens && last.closes && rows[from].rank === rows[to - 1].rank && first.opens === last.closes;
    note('length', roughly(to - from));
    note('shape', shapeOf(inside));
    note('two before', `${wordAt(from - 2)} ${wordAt(from - 1)}`);
    note('two after', `${wordAt(to)} ${wordAt(to + 1)}`);
    note('between', `${wordAt(from - 1)} ${wordAt(to)}`);
    note('spacing', `${first.before} ${last.after}`);
    note('phrase', whole ? first.opens : `${first.class}…${last.class}`);
    if (first.class) note('order', `${first.class} ${roughly(rows[from].rank)}`);
    note('line number', roughly(line));
    note('lines crossed', roughly(lastLine - line));
    if (inside.some(({ before }, index) => index && (before === 'wide' || before === 'paragraph')))
      note('lines crossed', 'gap');
    note('line above', `word=${tokens[lineStarts[line] - 1]?.line ?? ''}`);
    note('line below', `word=${tokens[lineStarts[lastLine + 1]]?.line ?? ''}`);
    for (const { word } of tokens
      .slice(lineStarts[lastLine + 1] ?? tokens.length, lineStarts[lastLine + 2])
      .slice(0, NEARBY)) {
      note('on line below', `word=${word}`, 0.5);
    }
    const recurrences = byWord.get(last.word)!;
    note('last word recurs', `${last.kind} ${roughly(recurrences.length)}`);
    if (last.kind === 'rare') {
      for (const other of recurrences.slice(0, NEARBY))
        if (other !== last) note('recurs on line', `word=${other.line}`);
    }
    note(
      'kinds',
      shapeOf(inside, ({ kind, word }) => kind || word),
    );
    note(
      'parts of speech',
      shapeOf(inside, ({ pos, word }) => pos || word),
    );
    note(
      'brackets',
      String(inside.reduce((open, { word }) => open + Number(word === '(') - Number(word === ')'), 0) === 0),
    );
  };

  return (candidate, note) => {
    note('any', 'candidate');
    noteVotes(candidate, note);
    noteWording(candidate, note);
    noteLayout(candidate.from - range.from, candidate.to - range.from, note);
  };
}
