/** Builds the transducer: a state for each field and for the gap after it, and an edge for each order that the labels show. */
import { getOrSet, groupBy, maxBy, sumBy } from '../../support/collections.ts';
import { withinBudget } from '../learning/covering.ts';
import { labelledRows } from '../learning/labelled-rows.ts';
import type { TokenRow } from '../learning/token-row.ts';
import type { Budget, Learned, Training } from '../method.ts';
import { bodyOf, transduce } from './extract.ts';
import { learnGuard } from './generalise.ts';
import { learnBodyEnd, learnBodyStart } from './learn-body.ts';
import { pathOf, type Path } from './paths.ts';
import type { Edge, Rules, Separator } from './rules.ts';

/** What one misread value costs, in tokens of the guards. */
const ERROR_COST = 50;
const CONTEXT_COST = 4;

export function learn(training: Training, budget: Budget): Promise<Learned<Rules>> {
  return withinBudget<Rules>(() => {
    const { attributes, rows, headings } = labelledRows(training);
    const paths = rows.map((labelled) => pathOf(labelled, training.fields.length));
    const fields = training.fields.map((name) => ({
      name,
      exit: learnExit(name, paths, budget),
      heading: headings.includes(name),
    }));
    const start = learnBodyStart(paths, budget);
    const bodies: Rules['body'][] = [{}];
    if (start) bodies.push({ start });
    for (const body of [...bodies]) {
      const end = learnBodyEnd(paths, body.start, budget);
      if (end) bodies.push({ ...body, end });
    }
    const transducers = bodies.map((body) => ({ attributes, body, fields, edges: learnEdges(paths, body, budget) }));
    const rules = maxBy(transducers, (transducer) => -lengthOf(transducer) - ERROR_COST * errorsOf(transducer, paths))!;
    if (rules.edges.some(({ after }) => after === null)) return { kind: 'learned', rules };
    return {
      kind: 'not-applicable',
      reason: 'The tokens around the first value do not tell it from the rest of the page.',
    };
  });
}

function separators(row: TokenRow, from: number, to: number): Separator[] {
  return Array.from({ length: Math.max(0, to - from) }, (_, step) => ({ row, at: from + step }));
}

function learnExit(name: string, paths: Path[], budget: Budget) {
  const stays = paths.flatMap(({ row, visits }) =>
    visits.filter(({ field }) => field === name).map((visit) => ({ row, ...visit })),
  );
  const taken = stays.map(({ row, to }) => ({ row, at: to }));
  const passed = stays.flatMap(({ row, from, to }) => separators(row, from, to));
  return learnGuard({ taken, passed, akin: [], outside: 'right', budget });
}

function learnEdges(paths: Path[], body: Rules['body'], budget: Budget): Edge[] {
  const moves: (Separator & Omit<Edge, 'guard'>)[] = [];
  const waits = new Map<string | null, Separator[][]>();
  for (const { row, visits, complete } of paths) {
    const range = bodyOf(body, row);
    if (!range) continue;
    const wait = (after: string | null, from: number, to: number) =>
      getOrSet(waits, after, () => []).push(separators(row, from, to));
    visits.forEach(({ field, startsRecord, from, isCertain }, index) => {
      const previous = visits[index - 1];
      const after = previous?.field ?? null;
      moves.push({ row, at: from, after, field, startsRecord });
      if (!previous || (isCertain && previous.isCertain)) wait(after, previous?.to ?? range.from, from);
    });
    const last = visits.at(-1);
    if (complete && last?.isCertain !== false) wait(last?.field ?? null, last?.to ?? range.from, range.to);
  }
  const edges = [
    ...groupBy(moves, ({ after, field, startsRecord }) => JSON.stringify([after, field, startsRecord])).values(),
  ];
  // The rarer edge goes first: where two guards hold, it is the one that had to be the more exact.
  return edges
    .sort((a, b) => a.length - b.length)
    .flatMap((taken) => {
      const [{ after, field, startsRecord }] = taken;
      const rivals = moves.filter(
        (move) => move.after === after && (move.field !== field || move.startsRecord !== startsRecord),
      );
      const akin = moves.filter((move) => move.after !== after && move.field === field);
      const passed = [...rivals, ...(waits.get(after) ?? []).flat()];
      const guard = learnGuard({ taken, passed, akin, outside: 'left', budget });
      return guard.length ? [{ after, field, startsRecord, guard }] : [];
    });
}

function lengthOf({ body, edges }: Rules): number {
  const contexts = [...(body.start ?? []), ...(body.end ?? []), ...edges.flatMap(({ guard }) => guard)];
  return sumBy(contexts, ({ left, right }) => CONTEXT_COST + left.length + right.length);
}

/** Labelled values that are missed, and values that are read where the labels have none. */
function errorsOf(rules: Rules, paths: Path[]): number {
  return sumBy(paths, ({ row, visits, complete }) => {
    const wanted = new Set(visits.map(({ field, from, to }) => `${from} ${to} ${field}`));
    const end = complete ? Infinity : (visits.at(-1)?.to ?? 0);
    const read = transduce(rules, row).filter(({ from, to }) => from < to && from < end);
    const right = read.filter(({ edge, from, to }) => wanted.has(`${from} ${to} ${edge.field}`)).length;
    return wanted.size + read.length - 2 * right;
  });
}
