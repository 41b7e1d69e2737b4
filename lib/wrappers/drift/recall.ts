/** Knowing a remembered record again, by a value that no other remembered record had. */
import { groupBy } from '../../support/collections.ts';
import { sampleValues, type Profile, type SampleRecord } from './profile.ts';

const SHORTEST_KEY = 5;
const KEY_VARIETY = 0.8;

export interface Key {
  field: string;
  text: string;
  record: SampleRecord;
}

export function keysOf({ fields, samples }: Profile): Key[] {
  const records = samples.flatMap((sample) => sample.records);
  // Two things often cost the same, and seldom have one name.
  const telling = fields.filter(({ variety, amounts }) => !amounts && (variety >= KEY_VARIETY || records.length === 1));
  return telling.flatMap(({ field }) => {
    const byText = groupBy(records, (record) => sampleValues(record, field)?.[0] ?? '');
    return [...byText].flatMap(([text, [record, twin]]) =>
      twin || text.length < SHORTEST_KEY ? [] : { field, text, record },
    );
  });
}

/** Pairs each record that has most of a remembered record's keys with that record. */
export function recognise(
  profile: Profile,
  records: readonly SampleRecord[],
): [old: SampleRecord, now: SampleRecord][] {
  const byRecord = [...groupBy(keysOf(profile), ({ record }) => record)];
  return records.flatMap((now) => {
    const isKept = ({ field, text }: Key) => sampleValues(now, field)?.[0] === text;
    const old = byRecord.find(([, keys]) => 2 * keys.filter(isKept).length >= keys.length)?.[0];
    return old ? [[old, now] as [SampleRecord, SampleRecord]] : [];
  });
}
