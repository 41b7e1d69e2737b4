import { counted } from '../../support/strings.ts';
import type { RuleDescription, StateGraph } from '../method.ts';
import type { Edge, Guard, Rules } from './rules.ts';

const reading = (field: string) => `read ${field}`;
const skipping = (after: string | null) => (after === null ? 'begin' : `after ${after}`);

/** The bar is the separator. */
function notationOf(guard: Guard): string {
  return guard.map(({ left, right }) => [...left, '|', ...right].join(' ')).join('\nor ');
}

function edgeLines(from: string, to: string, guard: Guard): string {
  return `${from} → ${to}\n  ${notationOf(guard).replaceAll('\n', '\n  ')}`;
}

export function describe(rules: Rules): RuleDescription[] {
  const { body, fields, edges } = rules;
  const diagram = graphOf(rules);
  const size = `${counted(diagram.states.length, 'state')} and ${counted(diagram.edges.length, 'edge')}`;
  const bounds = [
    body.start && edgeLines('head', 'begin', body.start),
    body.end && edgeLines('any state', 'end', body.end),
  ];
  const transducer = {
    subject: 'Transducer',
    text: `${size}. An edge is taken at the first separator, written |, that has its tokens on either side.`,
    notation: bounds.filter(Boolean).join('\n') || undefined,
    diagram,
  };
  const ofFields = fields.map(({ name, exit, heading }) => {
    const entries = edges.filter(({ field }) => field === name);
    if (!entries.length) return { subject: name, text: 'No edge leads to it, so it stays blank.' };
    const places = [...new Set(entries.map(placeOf))].join(', or ');
    const lines = entries.map(({ after, guard }) => edgeLines(skipping(after), reading(name), guard));
    return {
      subject: name,
      text: `Comes ${places}.${heading ? ' It holds for the records below it.' : ''}`,
      notation: [...lines, edgeLines(reading(name), skipping(name), exit)].join('\n'),
    };
  });
  return [transducer, ...ofFields];
}

function placeOf({ after, startsRecord }: Edge): string {
  if (after === null) return 'first';
  return startsRecord ? `after the previous record’s ${after}` : `after ${after}`;
}

/** The fields that can be reached, along the commonest edges first, which are stored last. */
function fieldsInOrder(edges: Edge[], after: string | null = null, seen = new Set<string>()): Set<string> {
  for (const edge of edges.toReversed()) {
    if (edge.after === after && !seen.has(edge.field)) fieldsInOrder(edges, edge.field, seen.add(edge.field));
  }
  return seen;
}

function graphOf({ body, fields, edges }: Rules): StateGraph {
  const graph: StateGraph = { states: [], edges: [] };
  const addEdge = (from: string, to: string, guard: Guard) => graph.edges.push({ from, to, guard: notationOf(guard) });
  const addState = (id: string, field?: string) => graph.states.push({ id, label: field ?? id, field });
  if (body.start) {
    addState('head');
    addEdge('head', skipping(null), body.start);
  }
  addState(skipping(null));
  const order = [...fieldsInOrder(edges)];
  for (const { name, exit } of order.flatMap((field) => fields.filter(({ name }) => name === field))) {
    addState(reading(name), name);
    addState(skipping(name));
    addEdge(reading(name), skipping(name), exit);
  }
  const reached = edges.filter(({ after }) => after === null || order.includes(after));
  for (const { after, field, guard } of reached) addEdge(skipping(after), reading(field), guard);
  if (body.end) {
    addState('end');
    const lasts = new Set(reached.filter(({ startsRecord }) => startsRecord).map(({ after }) => after));
    for (const last of lasts) addEdge(skipping(last), 'end', body.end);
  }
  return graph;
}
