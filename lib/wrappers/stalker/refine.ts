/** STALKER's search for one disjunct: from single tokens beside a seed's cut, by landmark and topology refinements. */
import { sumBy, unique } from '../../support/collections.ts';
import { spend } from '../learning/covering.ts';
import type { Range, TokenRow } from '../learning/token-row.ts';
import type { Budget } from '../method.ts';
import { STAY, type Rule } from './rules.ts';

export interface Search {
  row: TokenRow;
  /** Where the rule runs on the seed, and the cuts that are right there, the most promising first. */
  scope: Range;
  cuts: number[];
  backward: boolean;
  /** Whether a rule may have several landmarks. */
  chains: boolean;
  judge(rule: Rule): Verdict;
  budget: Budget;
}

export interface Verdict {
  /** What taking the rule would gain. */
  gain: number;
  /** The most that any refinement of it could gain. */
  promise: number;
}

export interface Candidate extends Verdict {
  rule: Rule;
  cut: number;
  cost: number;
}

const BEAM = 6;
const MOST_REFINEMENTS = 7;
/** How far from the cut, or from where the rule begins, new landmarks are sought. */
const REACH = 60;
const LANDMARK_COST = 1.5;

/** Tags and punctuation are likely to be template; a word may be data, and a wildcard matches what was never seen. */
function tokenCost(name: string): number {
  if (name.startsWith('<')) return name.includes(' class=') ? 0.9 : name.includes(' ') ? 1.1 : 1;
  if (name.startsWith('"')) return /\p{N}/u.test(name) ? 4 : /\p{L}/u.test(name) ? 2 : 1.3;
  if (/=$|^EndAttribute$|^Newline$/.test(name)) return 1;
  return { Text: 1.6, Number: 1.7, Tag: 1.8, StartTag: 1.9, EndTag: 1.9, Any: 2 }[name] ?? 2.5;
}

export function costOf({ via, before, after }: Rule): number {
  return via.length * LANDMARK_COST + sumBy([...via.flat(), ...before, ...after], tokenCost);
}

/** The candidates of the highest gain, cheapest first. */
export function bestRules(search: Search): Candidate[] {
  const judged = new Map<string, Candidate>();
  const judge = ({ rule, cut }: Draft): Candidate[] => {
    const key = JSON.stringify(rule);
    if (judged.has(key)) return [];
    judged.set(key, { rule, cut, cost: costOf(rule), ...search.judge(rule) });
    return [judged.get(key)!];
  };
  let open = firstDrafts(search).flatMap(judge);
  let best = Math.max(0, ...open.map(({ gain }) => gain));
  for (let round = 0; round < MOST_REFINEMENTS && open.length; round++) {
    spend(search.budget, 'Refining landmarks', round, MOST_REFINEMENTS);
    // The first round also refines rules that can only draw level, so that there are rivals to choose among.
    open = open.filter(({ gain, promise }) => promise > gain && (round ? promise > best : promise >= best));
    open.sort((a, b) => b.promise - a.promise || b.gain - a.gain || a.cost - b.cost);
    const refiners = open.splice(0, BEAM);
    const refined = refiners.flatMap((refiner) => refinements(refiner, search)).flatMap(judge);
    for (const { gain } of refined) best = Math.max(best, gain);
    open.push(...refined);
  }
  return [...judged.values()].filter(({ gain }) => gain > 0 && gain === best).sort((a, b) => a.cost - b.cost);
}

type Draft = Pick<Candidate, 'rule' | 'cut'>;

function firstDrafts(search: Search): Draft[] {
  const drafts = search.cuts.flatMap((cut) => longerEnds({ rule: STAY, cut }, search.row));
  return search.chains ? [{ rule: STAY, cut: search.cuts[0] }, ...drafts] : drafts;
}

function refinements(draft: Draft, search: Search): Draft[] {
  const ends = longerEnds(draft, search.row);
  if (!search.chains) return ends;
  const chains = [...longerLandmarks(draft.rule.via, search, draft.cut), ...moreLandmarks(draft, search)];
  return [...ends, ...chains.map((via) => ({ cut: draft.cut, rule: { ...draft.rule, via } }))];
}

/** Landmark refinements of the last landmark: one more of the seed's tokens, or a wildcard for it, on either side. */
function longerEnds({ rule, cut }: Draft, { tokens }: TokenRow): Draft[] {
  const left = tokens[cut - rule.before.length - 1]?.classes ?? [];
  const right = tokens[cut + rule.after.length]?.classes ?? [];
  return [
    ...left.map((name) => ({ cut, rule: { ...rule, before: [name, ...rule.before] } })),
    ...right.map((name) => ({ cut, rule: { ...rule, after: [...rule.after, name] } })),
  ];
}

/** The places of the tokens that the rule passes on its way to the cut, less the middle of a long way. */
function wayTo(cut: number, { scope, backward }: Search): number[] {
  const [from, to] = backward ? [cut, scope.to] : [scope.from, cut];
  const length = Math.max(0, Math.min(to - from, 2 * REACH));
  return Array.from({ length }, (_, index) => (index < REACH ? from + index : to - length + index));
}

/** Landmark refinements of the earlier landmarks, by a token that follows them in the seed. */
function longerLandmarks(via: string[][], search: Search, cut: number): string[][][] {
  const { row } = search;
  return via.flatMap((landmark, index) => {
    const places = wayTo(cut, search).filter((at) => row.matches(landmark, at));
    const next = unique(places.flatMap((at) => row.tokens[at + landmark.length]?.classes.slice(0, 2) ?? []));
    return next.map((name) => via.with(index, [...landmark, name]));
  });
}

/** Topology refinements: a new landmark of one token, first or last. */
function moreLandmarks({ rule: { via }, cut }: Draft, search: Search): string[][][] {
  const names = unique(
    wayTo(cut, search).flatMap((at) =>
      search.row.tokens[at].classes.filter((name) => tokenCost(name) <= tokenCost('"word"')),
    ),
  );
  return names.flatMap((name) => [
    [...via, [name]],
    [[name], ...via],
  ]);
}
