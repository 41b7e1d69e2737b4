/** How much a candidate column resembles what the profile remembers of a field. */
import type { Page } from '../../page/page.ts';
import { getOrSet, meanBy, median, sumBy } from '../../support/collections.ts';
import { counted } from '../../support/strings.ts';
import { quoted } from '../field-values.ts';
import type { Candidate } from './candidates.ts';
import { isFirm, sampleValues, type FieldProfile, type Profile, type SampleRecord, type Trait } from './profile.ts';
import { isUsual, type FieldSighting } from './sighting.ts';
import { amountsOf, percent, rateOf, textsOf, varietyOf } from './statistics.ts';
import { cellTraits, type Traits } from './traits.ts';

const WEIGHT = { label: 3, lostLabel: 1.5, shape: 2, place: 1.5, size: 1, variety: 1.5, count: 1.5, vocabulary: 2 };
/** Looking right is worth less than having the remembered values. */
const MOST_BY_LOOKS = 0.9;
/** What a common element's name is worth without its class. */
const SAME_TAG = 0.4;
const VALUES_A_PAGE = 4;

export interface Scene {
  profile: Profile;
  pages: readonly Page[];
  remembered: Map<Page, SampleRecord[]>;
}

export interface Assessment {
  candidate: Candidate;
  /** From 0 to 1. */
  score: number;
  /** The share of remembered values that it has. */
  recall: number;
  /** Set for an amount that does not follow its label, which may be a former or a list price. */
  isUnlabelledAmount: boolean;
  /** A sentence each. */
  evidence: string[];
}

const columns = new WeakMap<Candidate, FieldSighting[]>();

function columnOfCandidate(candidate: Candidate, pages: readonly Page[]): FieldSighting[] {
  return getOrSet(columns, candidate, () =>
    candidate.cells.map((cells, index) => ({
      field: '',
      fill: Math.sign(cells.length),
      values: cells.slice(0, VALUES_A_PAGE).map((cell) => cellTraits(pages[index], cell)),
    })),
  );
}

/** The candidates, best first; in their given order on a tie. */
export function assess(known: FieldProfile, candidates: readonly Candidate[], scene: Scene): Assessment[] {
  const usualShare = (candidate: Candidate, trait: Trait) =>
    rateOf(columnOfCandidate(candidate, scene.pages), (value) => isUsual(known, trait, value)).share;
  const hasLabel = isFirm(known.labels);
  const isLabelKept =
    hasLabel &&
    candidates.some(
      (candidate) => usualShare(candidate, 'labels') > 0.5 && (!known.amounts || usualShare(candidate, 'shapes') > 0.5),
    );
  const labelWeight = hasLabel ? (isLabelKept ? WEIGHT.label : WEIGHT.lostLabel) : 0;
  const assessments = candidates.map((candidate) => {
    const column = columnOfCandidate(candidate, scene.pages);
    const [label, shape] = [usualShare(candidate, 'labels'), usualShare(candidate, 'shapes')];
    const place = placeLikeness(known, column);
    const signs = [
      { weight: labelWeight, value: isFirm(known.shapes) ? label * shape : label },
      { weight: isFirm(known.shapes) ? WEIGHT.shape : 0, value: shape },
      { weight: WEIGHT.place, value: place },
      ...spreadSigns(known, candidate, column, scene.profile),
    ];
    const looks = sumBy(signs, ({ weight, value }) => weight * value) / sumBy(signs, ({ weight }) => weight);
    const { found, sought, extra, recall } = recallOf(known.field, candidate, scene);
    // Last month's price may live on as "Was", so an amount must also keep its label, if the page does.
    const trust = recall * (known.amounts && isLabelKept ? label : 1);
    const evidence = [
      sought && `Has ${found} of the ${sought} remembered values, on the pages that had them.`,
      extra && `Has ${counted(extra, 'further value')} on those pages.`,
      hasLabel && `Follows the label ${quoted(known.labels.usual[0])} in ${percent(label)} of its values.`,
      isFirm(known.shapes) && `Has the usual shape in ${percent(shape)} of its values.`,
      place > SAME_TAG && 'Sits in the same kind of element.',
      `Is on ${sumBy(column, ({ fill }) => fill)} of the ${column.length} pages read.`,
    ];
    const score = trust + (1 - trust) * MOST_BY_LOOKS * looks;
    const isUnlabelledAmount = !!known.amounts && hasLabel && label < 0.5;
    return {
      candidate,
      score,
      recall,
      isUnlabelledAmount,
      evidence: evidence.filter((line) => typeof line === 'string'),
    };
  });
  return assessments.sort((a, b) => b.score - a.score);
}

function placeLikeness({ places: { usual } }: FieldProfile, column: FieldSighting[]): number {
  const tagOf = (place: string) => place.replace(/^\S* |\.[^@]*/g, '');
  const likeness = ({ places }: Traits) => {
    if (usual.includes(places)) return 1;
    if (!usual.some((place) => tagOf(place) === tagOf(places))) return 0;
    return /^h\d$|@/.test(tagOf(places)) ? 1 : SAME_TAG;
  };
  return meanBy(
    column.flatMap(({ values }) => values),
    likeness,
  );
}

const ratio = (a: number, b: number) => Math.min(a, b) / (Math.max(a, b) || 1);

function spreadSigns(known: FieldProfile, { cells }: Candidate, column: FieldSighting[], profile: Profile) {
  const texts = textsOf(column);
  const old = profile.samples.flatMap(({ records }) => records.map((one) => sampleValues(one, known.field) ?? []));
  const amounts = amountsOf(texts);
  const size = known.amounts
    ? ratio(median(amounts), Math.min(Math.max(median(amounts), known.amounts[0]), known.amounts[1]))
    : ratio(median(texts.map(({ length }) => length)), known.length);
  const [fewest, most] = profile.records.map(
    (records) =>
      records *
      known.fill *
      Math.max(
        1,
        meanBy(old, ({ length }) => length),
      ),
  );
  const count = meanBy(cells, (page) => page.flat().length);
  const vocabulary = new Set(old.flat());
  return [
    { weight: WEIGHT.size, value: size },
    { weight: known.pages > 1 ? WEIGHT.variety : 0, value: 1 - Math.abs(varietyOf(texts) - known.variety) },
    { weight: WEIGHT.count, value: ratio(count, Math.min(Math.max(count, fewest), most)) },
    // A field whose values recur, such as a colour, has the same ones on new pages.
    {
      weight: vocabulary.size < old.flat().length / 2 ? WEIGHT.vocabulary : 0,
      value: meanBy(texts, (text) => Number(vocabulary.has(text))),
    },
  ];
}

function recallOf(field: string, { cells }: Candidate, { profile, pages, remembered }: Scene) {
  let [found, sought, extra] = [0, 0, 0];
  pages.forEach((page, index) => {
    const lists = (remembered.get(page) ?? []).flatMap((record) =>
      [sampleValues(record, field)].filter((list) => !!list),
    );
    if (!lists.length) return;
    const old = lists.flat();
    const now = cells[index].flat().map(({ text }) => text);
    const kept = old.filter((text) => now.includes(text)).length;
    found += kept;
    sought += old.length;
    // Only the first records of a list are remembered.
    const room = profile.records[1] > 1 ? Math.ceil((old.length / lists.length) * profile.records[1]) : old.length;
    extra += Math.max(0, now.length - room);
  });
  return { found, sought, extra, recall: found / (sought + extra || 1) };
}
