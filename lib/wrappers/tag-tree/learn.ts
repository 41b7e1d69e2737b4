/**
 * Learns each part of a wrapper as the least generalised pattern of its labelled records. What counts as a record's
 * tree (keywords or not, how deep, how many neighbours) is chosen by cross-validation on the labels.
 */
import type { Page } from '../../page/page.ts';
import { overlaps, type Span } from '../../page/span.ts';
import { countAll, getOrSet, meanBy, sumBy } from '../../support/collections.ts';
import { sample } from '../../support/random.ts';
import { own, valuesOf } from '../field-values.ts';
import type { Budget, Example, Learned, Training } from '../method.ts';
import { matchesOf } from './extract.ts';
import { layoutsOf, type Detail } from './layouts.ts';
import { treesOf, type Style } from './reading.ts';
import type { Part, Rules } from './rules.ts';
import { placeRecord, type Mark, type PlacedRecord } from './spine.ts';

type Setting = Style & Detail;

/** The first of each is where the search starts. */
const CHOICES: { [Key in keyof Setting]: Setting[Key][] } = {
  keywords: [false, true],
  depth: [2, 0, 4],
  neighbours: [1, 0, 2],
  landmarks: [0, 1, 2],
  classes: [true, false],
  plain: [false, true],
};

/** A field with fewer places of its own than this share of its values is a heading over several records. */
const OWN_SHARE = 0.9;
const FOLDS = 3;
const MOST_PAGES = 12;
const MOST_RECORDS_A_PAGE = 300;
const UNLABELLED_PAGES = 10;
/** What it is worth, beside an F1, to fire on the unlabelled pages, and to find more on them. */
const COVERAGE_WEIGHT = 0.3;
const YIELD_WEIGHT = 0.02;

/** What one page's labels say about one part. */
interface Lesson {
  page: Page;
  records: Mark[][];
  /** Matches past this offset are not known to be wrong, unless they were rejected. */
  labelledTo: number;
  rejected: Span[];
}

export function learn({ fields, examples, unlabelled }: Training, budget: Budget): Learned<Rules> {
  if (examples.every(({ page }) => page.kind === 'text')) {
    return { kind: 'not-applicable', reason: 'Tag tree patterns need HTML or XML, and these pages are plain text.' };
  }
  const others = sample(unlabelled, UNLABELLED_PAGES);
  const parts: Part[] = [];
  for (const [role, names] of rolesOf(fields, examples)) {
    const lessons = examples.flatMap((example) => lessonOf(example, role, names) ?? []);
    const part = new PartLearner(role, lessons, others).search(budget);
    if (!part)
      return { kind: 'out-of-time', reason: `Time ran out before a pattern for ${names.join(', ')} was found.` };
    if (part.layouts.length) parts.push(part);
  }
  if (parts.length) return { kind: 'learned', rules: { parts } };
  return { kind: 'not-applicable', reason: "No labelled value lies in an element's text or attributes." };
}

/** On list pages the fields of a record are learned together. Other fields are found on their own. */
function rolesOf(fields: string[], examples: Example[]): [Part['role'], string[]][] {
  const hasSeveral = (field: string) =>
    examples.some(({ records }) => records.some((record) => valuesOf(record, field).length > 1));
  if (examples.every(({ records, complete }) => complete && records.length <= 1)) {
    return fields.map((field) => [hasSeveral(field) ? 'values' : 'value', [field]]);
  }
  const isShared = (field: string) => {
    const starts = examples.map(({ records }) =>
      records.flatMap((record) => valuesOf(record, field).flatMap(({ text, start }) => (text ? start : []))),
    );
    return sumBy(starts, (own) => new Set(own).size) < OWN_SHARE * sumBy(starts, ({ length }) => length);
  };
  const single = fields.filter((field) => !isShared(field) && !hasSeveral(field));
  const main = single.length ? single : fields.slice(-1);
  const rest = fields.filter((field) => !main.includes(field));
  return [
    ['record', main],
    ...rest.map((field): [Part['role'], string[]] => [isShared(field) ? 'heading' : 'values', [field]]),
  ];
}

function lessonOf(
  { page, records, complete, rejected }: Example,
  role: Part['role'],
  fields: string[],
): Lesson | undefined {
  if (records.length && !records.some((record) => fields.some((field) => own(record, field)))) return undefined;
  const marked = records.map((record) =>
    fields.flatMap((field) => valuesOf(record, field).flatMap((value) => (value.text ? { field, value } : []))),
  );
  const alone = () => [...new Map(marked.flat().map((mark) => [mark.value.start, [mark]])).values()];
  const all = (role === 'record' ? marked : alone()).filter((marks) => marks.length);
  const kept = all.slice(0, MOST_RECORDS_A_PAGE);
  const lastEnd = Math.max(0, ...(kept.at(-1) ?? []).map(({ value }) => value.end));
  const labelledTo = complete && kept.length === all.length ? Infinity : lastEnd;
  return { page, records: kept, labelledTo, rejected: fields.flatMap((field) => own(rejected, field) ?? []) };
}

class PartLearner {
  private readonly placed = new Map<string, PlacedRecord[][]>();
  private readonly scores = new Map<string, number>();
  private readonly lessons: Lesson[];

  constructor(
    private readonly role: Part['role'],
    private readonly allLessons: Lesson[],
    private readonly unlabelled: Page[],
  ) {
    this.lessons = sample(allLessons, MOST_PAGES);
  }

  /** Climbs from the default setting, one or two choices at a time. When time is up, the best so far. */
  search({ deadline, signal }: Budget): Part | undefined {
    let best = Object.fromEntries(Object.entries(CHOICES).map(([key, [first]]) => [key, first])) as unknown as Setting;
    signal?.throwIfAborted();
    if (performance.now() > deadline) return undefined;
    for (let start; start !== best;) {
      start = best;
      for (const change of CHANGES) {
        signal?.throwIfAborted();
        const setting = { ...best, ...change };
        if (performance.now() < deadline && this.scoreOf(setting) > this.scoreOf(best)) best = setting;
      }
    }
    return this.partOf(
      best,
      this.allLessons.flatMap((lesson) => place(lesson, best)),
    );
  }

  private partOf(setting: Setting, records: PlacedRecord[]): Part {
    return { role: this.role, plain: setting.plain, classes: setting.classes, layouts: layoutsOf(records, setting) };
  }

  private scoreOf(setting: Setting): number {
    return getOrSet(this.scores, JSON.stringify(setting), () => {
      const { lessons, unlabelled } = this;
      const placed = getOrSet(this.placed, `${setting.plain} ${setting.classes}`, () =>
        lessons.map((lesson) => place(lesson, setting)),
      );
      const part = this.partOf(setting, placed.flat());
      const fit = f1(lessons.map((lesson) => tally(part, lesson)));
      const counts = unlabelled.map((page) => matchesOf(part, page).length);
      const coverage = meanBy(counts, (count) => Number(this.role === 'value' ? count === 1 : count > 0));
      const found = this.role === 'record' ? Math.log1p(meanBy(counts, (count) => count)) : 0;
      return 2 * fit + this.heldOut(setting, placed) + COVERAGE_WEIGHT * coverage + YIELD_WEIGHT * found;
    });
  }

  /** The F1 of patterns learned without some of the pages or, given one page, without some of its records. */
  private heldOut(setting: Setting, placed: PlacedRecord[][]): number {
    const { lessons } = this;
    const folds = [...Array(lessons.length > 1 ? Math.min(FOLDS, lessons.length) : FOLDS).keys()];
    return f1(
      folds.flatMap((fold) => {
        const isHeld = (_: unknown, index: number) => index % FOLDS === fold;
        const isKept = (_: unknown, index: number) => !isHeld(_, index);
        const kept = lessons.length > 1 ? placed.filter(isKept).flat() : placed.flat().filter(isKept);
        const part = this.partOf(setting, kept);
        return (lessons.length > 1 ? lessons.filter(isHeld) : lessons).map((lesson) => tally(part, lesson));
      }),
    );
  }
}

const CHANGES: Partial<Setting>[] = [
  ...Object.entries(CHOICES).flatMap(([key, values]) => values.map((value) => ({ [key]: value }))),
  // A caption beside an ancestor helps only if both are kept.
  { keywords: true, landmarks: 1 },
  { keywords: true, depth: 0 },
  // A value that runs over line breaks ends before more than one.
  { plain: true, neighbours: 2 },
];

function place({ page, records }: Lesson, style: Style): PlacedRecord[] {
  return records.flatMap((marks) => placeRecord(page, treesOf(page, style), marks) ?? []);
}

function tally(part: Part, { page, records, labelledTo, rejected }: Lesson) {
  const keyOf = ({ field, value }: Mark) => `${field}\0${value.text}`;
  const isJudged = (match: Span) => match.start < labelledTo || rejected.some((span) => overlaps(span, match));
  const found = matchesOf(part, page)
    .filter(isJudged)
    .flatMap(({ marks }) => marks);
  const wanted = countAll(records.flat().map(keyOf));
  const right = sumBy(countAll(found.map(keyOf)), ([key, count]) => Math.min(count, wanted.get(key) ?? 0));
  return { right, total: found.length + sumBy(records, (marks) => marks.length) };
}

function f1(tallies: ReturnType<typeof tally>[]): number {
  return (2 * sumBy(tallies, ({ right }) => right)) / (sumBy(tallies, ({ total }) => total) || 1);
}
