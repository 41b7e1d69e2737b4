/** A repair as the user sees it, and accepting it. Safe to import in the browser. */
import type { Value } from '../../page/span.ts';
import type { RuleDescription } from '../method.ts';
import type { RuleSet, Wrapper } from '../wrapper.ts';
import type { Profile } from './profile.ts';

export interface Quote extends Value {
  /** The page's id and name. */
  page: string;
  name: string;
}

export interface FieldRepair {
  field: string;
  /** `kept` gives what the old rule gave, `found` is well supported, `guess` needs a person's eye, `lost` has no good candidate. */
  status: 'kept' | 'found' | 'guess' | 'lost';
  oldRule?: RuleDescription;
  newRule?: RuleDescription;
  evidence: string[];
  /** What the new rule reads on a few pages, with what the old rule reads there. */
  examples: (Quote & { old: string })[];
  /** The next best candidate that has other values. */
  runnerUp?: Quote & { evidence: string[] };
}

export interface Repair {
  fields: FieldRepair[];
  /** The rules for the new layout; missing if no field was found. */
  ruleSet?: RuleSet & { profile: Profile };
  /** The profile of the layout that it takes over from. */
  former: Profile;
  /** How many pages of known layouts were read again with the repair in place, and the names of those that read otherwise. */
  replayed: { pages: number; changed: string[] };
}

export function sureFields({ fields }: Pick<Repair, 'fields'>): string[] {
  return fields.filter(({ status }) => status === 'kept' || status === 'found').map(({ field }) => field);
}

/**
 * The wrapper with one more layout, whose rules give the accepted fields. The old layouts stay as they are. A field
 * that is not accepted is blank on the new layout and keeps its old profile, so that it goes on raising the alarm.
 */
export function acceptRepair(
  wrapper: Wrapper,
  repair: Omit<Repair, 'replayed'>,
  accepted = sureFields(repair),
): Wrapper {
  const { ruleSet, former } = repair;
  const only = repair.fields
    .filter(({ field, status }) => status !== 'lost' && accepted.includes(field))
    .map(({ field }) => field);
  if (!ruleSet || !only.length) return wrapper;
  const { profile } = ruleSet;
  const isAccepted = ({ field }: { field: string }) => only.includes(field);
  const fields = [...profile.fields.filter(isAccepted), ...former.fields.filter((field) => !isAccepted(field))];
  const samples = profile.samples.map(({ page, records }) => ({
    page,
    records: records.map((record) => record.filter(isAccepted)),
  }));
  return {
    ...wrapper,
    ruleSets: [...wrapper.ruleSets, { ...ruleSet, only, profile: { ...profile, fields, samples } }],
  };
}
