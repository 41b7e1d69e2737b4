import type { CellValue } from '../../export/table.ts';
import { groupBy } from '../../support/collections.ts';
import { valuesOf } from '../../wrappers/field-values.ts';
import { labelProblem, type LabelProblem } from '../../wrappers/labels/label.ts';
import type { FieldValues } from '../../wrappers/method.ts';
import { quotedAll } from './fit.ts';
import type { Override } from './params.ts';
import { recordAt, spansOfProposed } from './rows.ts';

/** Puts the user's text into single cells, and knows which overrides found no cell. */
export class Overrides {
  private readonly byHash: Map<string, Override[]>;
  /** With the cause. */
  readonly unused: Map<Override, string>;

  constructor(overrides: Override[]) {
    this.byHash = groupBy(overrides, ({ hash }) => hash);
    this.unused = new Map(overrides.map((override) => [override, 'the page has changed or is gone']));
  }

  apply(name: string, hash: string, records: FieldValues[]): FieldValues[] {
    const due = this.byHash.get(hash)?.filter(({ page }) => page === name) ?? [];
    return due.reduce((edited, override) => {
      const { field, at, text } = override;
      const index = records.length === 1 ? 0 : recordAt(records.map(spansOfProposed), at);
      if (index < 0) {
        this.unused.set(override, 'the rules no longer find its row');
        return edited;
      }
      this.unused.delete(override);
      const given = valuesOf(records[index], field);
      const { start, end } = given[0] ?? { start: at, end: at };
      const value: CellValue = { text, start, end, note: `Overridden; the rules gave ${quotedAll(given)}` };
      return edited.with(index, { ...edited[index], [field]: [value] });
    }, records);
  }

  problems(): LabelProblem[] {
    return [...this.unused].map(([override, cause]) =>
      labelProblem(override.page, override.field, `the override ${quotedAll([override])} is not used: ${cause}`),
    );
  }
}
