/** The signs that a field's rule no longer reads what it did, as against the signs of new data. */
import { meanBy, median, mostCommon } from '../../support/collections.ts';
import { quoted } from '../field-values.ts';
import { FEWEST_PAGES } from './fragments.ts';
import { isFirm, sampleValues, type FieldProfile, type Profile, type SampleRecord, type Trait } from './profile.ts';
import { isUsual, type FieldSighting } from './sighting.ts';
import { amountsOf, percent, rateOf, sigmasOfFall, textsOf, varietyOf, type Rate } from './statistics.ts';
import { PLAIN_WORDS } from './traits.ts';

/** How far a share must fall, and how many times larger or smaller a size must become. */
export interface Tolerance {
  fill: number;
  habit: number;
  sigmas: number;
  factor: number;
}

export const ON_FAMILIAR_PAGES: Tolerance = { fill: 0.2, habit: 0.2, sigmas: 3, factor: 4 };
/** Where the template has changed, less is put down to chance. */
export const ON_NEW_LAYOUTS: Tolerance = { fill: 0.08, habit: 0.15, sigmas: 1.3, factor: 2.5 };

/** A share within this of none or all is as good as that. */
const NEARLY = 0.1;
/** Fewer pages say nothing of how sizes and counts vary. */
export const FEWEST_FOR_SPREAD = 5;

export function hasFallen(before: Rate, now: Rate, least: number, { sigmas }: Tolerance): boolean {
  if (!now.pages || before.share - now.share < least) return false;
  const hasCollapsed = before.share >= 1 - NEARLY && now.share <= NEARLY && now.pages >= FEWEST_PAGES;
  return hasCollapsed || sigmasOfFall(before, now) >= sigmas;
}

export interface FieldCase {
  profile: Profile;
  known: FieldProfile;
  /** On the pages that have records. */
  column: FieldSighting[];
  /** Remembered records, each with the same record as it reads now. */
  pairs: [SampleRecord, SampleRecord][];
  /** The share of the pages that have the field's label and no value. */
  orphaned: Rate;
  tolerance: Tolerance;
}

/** A clause for each sign, to follow the field's name. */
export function symptomsOf(field: FieldCase): string[] {
  const signs = [lostFill(field) ?? lostBesideLabel(field), swapped(field)];
  // Whatever changed around it, a rule that gives the remembered values for the remembered records is right.
  if (!isConfirmed(field)) signs.push(newLabel(field) ?? newPlace(field));
  signs.push(newShape(field) ?? newSize(field), lostVariety(field));
  return signs.filter((sign) => sign !== undefined);
}

function lostFill({ profile, known, column, tolerance }: FieldCase): string | undefined {
  const now = { share: meanBy(column, ({ fill }) => fill), pages: column.length };
  if (!hasFallen({ share: known.fill, pages: profile.matched }, now, tolerance.fill, tolerance)) return undefined;
  return `is filled in ${percent(now.share)} of records, down from ${percent(known.fill)}`;
}

/** Data that is gone takes its label with it. */
function lostBesideLabel({ known, orphaned: { share, pages }, tolerance }: FieldCase): string | undefined {
  if (share * pages < FEWEST_PAGES || share - (1 - known.fill) < tolerance.fill) return undefined;
  return `is blank on ${percent(share)} of pages, though they have its label ${quoted(known.labels.usual[0])}`;
}

function sharedBy(pairs: FieldCase['pairs'], oldField: string, newField: string): number {
  const shared = pairs.filter(([old, now]) => {
    const text = sampleValues(now, newField)?.[0];
    return text !== undefined && text === sampleValues(old, oldField)?.[0];
  });
  return pairs.length < FEWEST_PAGES ? 0 : shared.length / pairs.length;
}

/** Never of an amount, since last month's price may be on the page as the former price. */
function isConfirmed({ known: { field, fill, amounts }, pairs }: FieldCase): boolean {
  const kept = sharedBy(pairs, field, field);
  return !amounts && kept > 0 && kept >= fill - NEARLY / 2;
}

function swapped({ profile, known: { field }, pairs }: FieldCase): string | undefined {
  const own = sharedBy(pairs, field, field);
  const other = profile.fields.find((rival) => sharedBy(pairs, rival.field, field) > own + 0.5);
  return other && `now has the values that ${other.field} had`;
}

/** An example of the form that has taken the place of the usual ones, if one has. */
function departure({ known, column, tolerance }: FieldCase, trait: Trait) {
  const now = rateOf(column, (value) => isUsual(known, trait, value));
  const before = { share: known[trait].share, pages: known.pages };
  if (!isFirm(known[trait]) || !hasFallen(before, now, tolerance.habit, tolerance)) return undefined;
  const unusual = column.flatMap(({ values }) => values).filter((value) => !isUsual(known, trait, value));
  const form = mostCommon(unusual.map((value) => value[trait]));
  return { example: unusual.find((value) => value[trait] === form)!, share: percent(1 - now.share) };
}

function newLabel(field: FieldCase): string | undefined {
  const found = departure(field, 'labels');
  if (!found) return undefined;
  const instead = found.example.labels && ` but ${quoted(found.example.labels)}`;
  return `no longer follows ${quoted(field.known.labels.usual[0])}${instead} in ${found.share} of its values`;
}

/** A value that still follows its label may move. */
function newPlace(field: FieldCase): string | undefined {
  const found = !isFirm(field.known.labels) && departure(field, 'places');
  return found ? `moved from <${field.known.places.usual[0]}> to <${found.example.places}>` : undefined;
}

function newShape(field: FieldCase): string | undefined {
  const found = departure(field, 'shapes');
  if (!found) return undefined;
  const { profile, known } = field;
  const old = profile.samples.flatMap(({ records }) => records.flatMap((one) => sampleValues(one, known.field) ?? []));
  const was = old.length ? `, where it had ${quoted(old[0])}` : '';
  const kind = found.example.shapes.endsWith('+') ? 'several values' : 'values';
  return `has ${kind} like ${quoted(found.example.text)}${was}`;
}

function newSize({ known, column, tolerance: { factor } }: FieldCase): string | undefined {
  const texts = textsOf(column);
  if (Math.min(texts.length, known.pages) < FEWEST_FOR_SPREAD) return undefined;
  const amounts = amountsOf(texts);
  if (known.amounts && amounts.length) {
    const [[low, high], middle] = [known.amounts, median(amounts)];
    const isOut = middle > high * factor || middle < low / factor;
    return isOut ? `is now about ${middle}, where it lay between ${low} and ${high}` : undefined;
  }
  const length = median(texts.map((text) => text.length));
  const isOut = Math.max(length / known.length, known.length / length) > factor;
  if (!isOut || !known.shapes.usual.includes(PLAIN_WORDS)) return undefined;
  return `is now about ${length} characters long, where it was ${known.length}`;
}

function lostVariety({ known, column }: FieldCase): string | undefined {
  const texts = textsOf(column);
  const pages = column.filter(({ values }) => values.length).length;
  // A brand or a date may well be the same throughout one batch of pages; a name or a price is not.
  const wasVaried = known.variety >= (known.amounts ? 0.5 : 1 - NEARLY / 2);
  if (!wasVaried || Math.min(pages, known.pages) < FEWEST_FOR_SPREAD || varietyOf(texts) > NEARLY) return undefined;
  return `is ${quoted(mostCommon(texts)!)} nearly everywhere, where it used to vary`;
}
