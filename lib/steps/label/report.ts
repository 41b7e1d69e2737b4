import { METHOD_TITLES } from '../../evaluation/wording.ts';
import type { PageInfo } from '../../page/page.ts';
import { getOrSet, unique } from '../../support/collections.ts';
import { hashOf, hashOfJson } from '../../support/hash.ts';
import { counted } from '../../support/strings.ts';
import type { Sighting } from '../../wrappers/drift/sighting.ts';
import { valuesOf } from '../../wrappers/field-values.ts';
import { labelProblem, type LabelProblem } from '../../wrappers/labels/label.ts';
import type { FieldValues } from '../../wrappers/method.ts';
import { RecordTally } from '../extract/record-tally.ts';
import type { Fitted, ReportContext } from '../step.ts';
import { AuditDraw } from './audit.ts';
import { labelAlarms } from './drift.ts';
import { BLANK_FINGERPRINT, FINGERPRINT_LENGTH } from './fingerprints.ts';
import type { SiteModel } from './fit.ts';
import { Overrides } from './overrides.ts';
import { fieldsOf, type LabelParams } from './params.ts';

/** What `apply` gives: null where the site has no wrapper, and the page is not even read. */
export type PageResult = { hash: string; records: FieldValues[]; sighting?: Sighting } | null;

/** A field's values on a page, in a form that is equal if they are, and empty if there are none. */
export function fieldDigest(records: readonly FieldValues[], field: string): string {
  const texts = records.flatMap((record) => valuesOf(record, field).map(({ text }) => text));
  return texts.filter(Boolean).join('\0');
}

export class LabelReport {
  private readonly fields: string[];
  private readonly tally: RecordTally;
  private readonly overrides: Overrides;
  private readonly audit = new AuditDraw();
  private readonly fingerprints: string[];
  private readonly labelledPages: Set<string>;
  private readonly sightings = new Map<SiteModel, Sighting[]>();
  private readonly ruleKeys = new Map<SiteModel, string>();
  /** Why the page at hand was not tried, to stand in place of "no rule matched". */
  private untried: string | undefined;

  constructor(private readonly context: ReportContext<LabelParams, SiteModel>) {
    const { params, fitted, emit } = context;
    this.fields = unique([...fieldsOf(params), ...fitted.flatMap(({ model }) => model.wrapper?.fields ?? [])]);
    this.tally = new RecordTally(this.fields, (table, row) =>
      emit(table, this.untried ? { ...row, cells: { ...row.cells, reason: this.untried } } : row),
    );
    this.overrides = new Overrides(params.overrides);
    this.fingerprints = this.fields.map(() => '');
    this.labelledPages = new Set(fitted.flatMap(({ model }) => model.taught.map(({ id }) => id)));
  }

  add(page: PageInfo, result: PageResult, { site, model }: Fitted<SiteModel>): void {
    const records = result ? this.overrides.apply(page.name, result.hash, result.records) : [];
    if (!result) this.untried = model.failure ? `No wrapper for ${site}` : `Nothing is labelled in ${site}`;
    this.tally.add(page, records);
    this.untried = undefined;
    if (result?.sighting) getOrSet(this.sightings, model, () => []).push(result.sighting);
    this.addFingerprints(records);
    if (result && !this.labelledPages.has(page.id)) {
      const rules = getOrSet(this.ruleKeys, model, () => hashOfJson(model.wrapper));
      this.audit.add(page, result.hash, result.records, rules);
    }
  }

  addFailure(page: PageInfo, error: string): void {
    this.tally.addFailure(page, error);
    this.addFingerprints([]);
  }

  finish() {
    const { fill, ...counts } = this.tally.counts;
    const groups = this.context.fitted.map(({ name, site, pages, model: { wrapper, failure, taught } }) => ({
      name,
      site,
      pages: pages.length,
      /** Those that its wrapper reads; none if it has no wrapper. */
      fields: wrapper?.fields ?? [],
      failure,
      taught,
    }));
    return {
      headline: this.headline(),
      summary: {
        counts,
        groups,
        problems: this.problems(),
        idle: this.idle(),
        fingerprints: this.fields.map((field, index) => ({ field, joined: this.fingerprints[index] })),
        audit: this.audit.rows(),
      },
      tables: this.tally.tables(),
      alarms: labelAlarms(this.context.fitted, this.sightings, this.idle().labels.length),
    };
  }

  private addFingerprints(records: FieldValues[]): void {
    this.fields.forEach((field, index) => {
      const digest = fieldDigest(records, field);
      this.fingerprints[index] += digest ? hashOf(digest).slice(0, FINGERPRINT_LENGTH) : BLANK_FINGERPRINT;
    });
  }

  private headline(): string {
    const { fitted, params } = this.context;
    const sitesWhere = (test: (model: SiteModel) => unknown) =>
      new Set(fitted.filter(({ model }) => test(model)).map(({ site }) => site)).size;
    const failed = sitesWhere(({ failure }) => failure);
    const unlabelled = sitesWhere(({ wrapper, failure }) => !wrapper && !failure);
    if (!sitesWhere(({ wrapper }) => wrapper)) {
      return failed ? `${METHOD_TITLES[params.method]} has no wrapper for these labels.` : 'No value is labelled yet.';
    }
    const notes = [
      failed && `${METHOD_TITLES[params.method]} has no wrapper for ${counted(failed, 'site')}.`,
      unlabelled && `${counted(unlabelled, 'site has', 'sites have')} no labels.`,
    ];
    return [this.tally.headline(), ...notes].filter(Boolean).join(' ');
  }

  /** What the parameters hold to no effect. */
  private idle() {
    const { fitted, params } = this.context;
    const keyOf = ({ page, hash }: { page: string; hash: string }) => hash + page;
    const taught = new Set(fitted.flatMap(({ model }) => model.taught.map(keyOf)));
    const wrapped = new Set(fitted.filter(({ model }) => model.wrapper).map(({ site }) => site));
    return {
      labels: params.labels.filter((label) => !taught.has(keyOf(label))).map(({ page, hash }) => ({ page, hash })),
      selectors: params.selectors.filter(({ site }) => !wrapped.has(site)),
      overrides: [...this.overrides.unused.keys()],
    };
  }

  private problems(): LabelProblem[] {
    const { labels, selectors } = this.idle();
    const all = [
      ...this.context.fitted.flatMap(({ model }) => model.problems),
      ...labels.map(({ page }) =>
        labelProblem(page, undefined, 'its labels teach nothing, as no site here has this page'),
      ),
      ...selectors.map(({ site, field }) =>
        labelProblem(site, field, 'your selector is not used, as this site has no wrapper'),
      ),
      ...this.overrides.problems(),
    ];
    // The templates of one site report the same problems.
    return [...new Map(all.map((problem) => [problem.message, problem])).values()];
  }
}
