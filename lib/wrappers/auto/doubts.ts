/** Where a page makes the rules doubtful: they find nothing, or other good rules find something else. */
import type { Value } from '../../page/span.ts';
import type { PageTree } from '../../page/tree.ts';
import { quoted } from '../field-values.ts';
import type { Doubt } from '../method.ts';
import { fieldValues, recordScopes, ruleValues } from './extract.ts';
import type { FieldRule, MarkupRules } from './rules.ts';
import type { Scope } from './scopes.ts';

const joined = (values: Value[]) => values.map(({ text }) => text).join('; ');

/** At most one doubt a field: the first on the page. */
export function doubtsOf(rules: MarkupRules, tree: PageTree): Doubt[] {
  const records = recordScopes(rules, tree);
  return rules.fields.flatMap((rule) => {
    for (const scopeOf of records) {
      const doubt = doubtIn(rule, scopeOf(rule));
      if (doubt) return doubt;
    }
    return [];
  });
}

function doubtIn(rule: FieldRule, scope: Scope): Doubt | undefined {
  const { field, checks = [] } = rule;
  const values = fieldValues(rule, scope);
  const other = checks
    .map((check) => ruleValues(check, scope))
    .find((found) => found.length && joined(found) !== joined(values));
  if (!other) return undefined;
  const reason = values.length
    ? `Two good rules disagree on ${field}: ${quoted(joined(values))} or ${quoted(joined(other))}.`
    : `The rule for ${field} finds nothing, but another good rule finds ${quoted(joined(other))}.`;
  return { field, reason, values: [...values, ...other] };
}
