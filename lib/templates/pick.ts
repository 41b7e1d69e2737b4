/** A picked peak. Excluding one page moves every frequency, so a pick goes by its fragments. Nothing here needs Node. */
import * as z from 'zod';
import { PEAK_KINDS, type Peak, type PeakPart } from '../frequency/types.ts';
import { getOrSet, maxBy } from '../support/collections.ts';

export const pickSchema = z.object({
  /** The frequency when it was picked. */
  f: z.number().int().min(2),
  kind: z.enum(PEAK_KINDS),
  /** It applies to this site alone, for as long as the corpus has a site of this name. */
  site: z.string().optional(),
  /** A page holds the pick if it has half of these. */
  fragments: z.array(z.string().min(1)).min(1),
});

export type PeakPick = z.infer<typeof pickSchema>;

/** Of a peak with no page template, the parts at least this large beside its largest are picked with it. */
const PRINCIPAL_SHARE = 0.5;

export function pickOf({ f, kind, site, signature }: PeakPart): PeakPick {
  return { f, kind, ...(site !== undefined && { site }), fragments: signature };
}

/** The parts that picking a peak means: not the odd fragments of other sites that happen to be as frequent. */
export function principalParts({ parts }: Peak): PeakPart[] {
  const [leading] = parts;
  return parts.filter((part) =>
    leading.kind === 'page' ? part.kind === 'page' : part.size >= PRINCIPAL_SHARE * leading.size,
  );
}

export function holdsPick(text: string, { fragments }: Pick<PeakPick, 'fragments'>): boolean {
  let wanted = Math.ceil(fragments.length / 2);
  let spare = fragments.length - wanted;
  for (const fragment of fragments) {
    if (text.includes(fragment) ? --wanted === 0 : --spare < 0) break;
  }
  return wanted === 0;
}

/** Whether it is text that a page has several times, which tells of records and not of the page's layout. */
export const repeats = ({ kind }: Pick<PeakPick, 'kind'>): boolean => kind === 'record' || kind === 'echo';

type Sites = readonly { name: string }[];

const namesOfSites = new WeakMap<Sites, Set<string | undefined>>();

/** `sites` are those of the corpus. A pick whose own is not among them applies anywhere. */
export function appliesTo(pick: PeakPick, site: string | undefined, sites: Sites): boolean {
  const names = getOrSet(namesOfSites, sites, () => new Set(sites.map(({ name }) => name)));
  return pick.site === site || !names.has(pick.site);
}

/** Where a pick now stands among these peaks, if it does. */
export function locatePick(pick: PeakPick, peaks: readonly Peak[], sites: Sites): PeakPart | undefined {
  const parts = peaks.flatMap((peak) => peak.parts).filter((part) => appliesTo(pick, part.site, sites));
  const alike = parts.filter((part) => part.kind === pick.kind);
  const same = alike.find((part) => part.signature[0] === pick.fragments[0]);
  if (same) return same;
  const overlapWith = (part: PeakPart) =>
    pick.fragments.filter((piece) => part.fragments.some((fragment) => fragment.includes(piece))).length;
  for (const candidates of [alike, parts.filter((part) => repeats(part) === repeats(pick))]) {
    const best = maxBy(candidates, overlapWith);
    if (best && overlapWith(best) > 0) return best;
  }
  // Beside other sites, a small template's fragments may all be too common to be its own.
  return alike.find((part) => part.f === pick.f && part.site === pick.site);
}
