import { Copy, Undo2 } from 'lucide-react';
import { useMemo, useState } from 'react';
import { toast } from 'sonner';
import { messageOf } from '@/lib/support/errors.ts';
import { counted } from '@/lib/support/strings.ts';
import type { RuleDescription } from '@/lib/wrappers/method.ts';
import { Swatch, seriesColor } from '../../charts/index.ts';
import { StateDiagram } from '../../charts/state-diagram.tsx';
import { PageView } from '../../page-view/index.ts';
import { Badge, Callout, CodeBlock, copyText, Empty, IconButton, Spinner, TextInput } from '../../ui/index.ts';
import { rowMarks } from './highlights.ts';
import { askQuery, useStepQuery } from './hooks.ts';
import type { ResultsProps } from './results.tsx';

/** The wrapper of the site at hand: in words, as selectors, and drawn on the page's source. */
export function Rules(props: ResultsProps) {
  const { page, group, columns: fields } = props.visit;
  const args = page === undefined ? undefined : { page };
  const { data: rules, error } = useStepQuery('rules', args);
  const { data: proposals } = useStepQuery('proposals', args);
  const highlights = useMemo(() => {
    const rows = (proposals?.records ?? []).map((proposed) => ({ labelled: [], proposed }));
    const values = rowMarks(rows, -1, fields).map((mark) => ({ ...mark, title: mark.of?.field }));
    const landmarks = (rules?.landmarks ?? []).map((mark) => ({
      ...mark,
      color: 'grey' as const,
      active: true,
      title: mark.label,
    }));
    return [...landmarks, ...values];
  }, [rules, proposals, fields]);

  if (error) return <Callout tone="danger">{error.message}</Callout>;
  if (rules === undefined) return <Spinner label="Reading the rules…" />;
  if (!rules)
    return (
      <Empty title={`There is no wrapper for ${group?.site}`}>Open a page of another site to see its rules.</Empty>
    );
  const unruled = fields.filter((field) => !rules.descriptions.some(({ subject }) => subject === field));
  const textOf = (field: string) =>
    group?.fields.includes(field) ? 'Found by the rules above.' : 'Not labelled on this site.';
  const all = [...rules.descriptions, ...unruled.map((field) => ({ subject: field, text: textOf(field) }))];
  return (
    <div className="grid items-start gap-3 @3xl:grid-cols-2">
      <ul aria-label="Rules" className="max-h-130 divide-y overflow-y-auto rounded-lg border">
        {all.map((rule, index) => (
          <Rule
            key={`${rule.subject} ${rule.subject === all[index - 1]?.subject ? index : ''}`}
            {...props}
            rule={rule}
          />
        ))}
      </ul>
      <PageView
        page={page}
        defaultMode="source"
        highlights={highlights}
        scrollTo={highlights.find((mark) => 'of' in mark)}
        toolbar={
          <span className="truncate pl-1.5 text-xs text-muted">
            {rules.landmarks.length ? 'Values in colour, delimiters in grey' : 'What the rules find on this page'}
          </span>
        }
        className="h-130 rounded-lg border"
      />
    </div>
  );
}

function Rule({ rule, ...props }: ResultsProps & { rule: RuleDescription }) {
  const { subject, text, notation, css, xpath, diagram } = rule;
  const color = props.visit.columns.indexOf(subject);
  const isField = color >= 0;
  return (
    <li className="flex flex-col gap-1.5 p-3">
      <p className="flex items-center gap-2 font-medium">
        {isField && <Swatch color={seriesColor(color)} />}
        {subject}
      </p>
      <p className="text-muted wrap-anywhere">{text}</p>
      {diagram && <StateDiagram graph={diagram} fields={props.visit.columns} />}
      {notation && <CodeBlock code={notation} label={`The rule of ${subject}`} />}
      {isField ? (
        <SelectorInput {...props} field={subject} learnt={css ?? xpath ?? ''} />
      ) : (
        css && <Equivalent kind="CSS" selector={css} />
      )}
      {xpath && (css || !isField) && <Equivalent kind="XPath" selector={xpath} />}
    </li>
  );
}

function Equivalent({ kind, selector }: { kind: string; selector: string }) {
  return (
    <div className="flex items-center gap-2 text-xs text-muted">
      <Badge>{kind}</Badge>
      <code className="min-w-0 flex-1 font-mono wrap-anywhere">{selector}</code>
      <IconButton icon={Copy} label={`Copy the ${kind}`} size="sm" onClick={() => copyText(selector)} />
    </div>
  );
}

function SelectorInput({
  field,
  learnt,
  params,
  setParams,
  result,
  visit,
}: ResultsProps & { field: string; learnt: string }) {
  const [refused, setRefused] = useState<{ selector: string; cause: string }>();
  const site = visit.group?.site ?? '';
  const isOurs = (other: { site: string; field: string }) => other.site === site && other.field === field;
  const written = params.selectors.find(isOurs)?.selector;

  async function commit(selector: string) {
    try {
      const found = selector && (await askQuery(result.key, 'trySelector', { page: visit.page ?? '', selector }));
      if (selector) toast(`It finds ${counted(Number(found), 'value')} on this page.`, { id: 'selector' });
    } catch (error) {
      return setRefused({ selector, cause: messageOf(error) });
    }
    setRefused(undefined);
    visit.update({ field });
    setParams(
      ({ selectors }) => ({
        selectors: [...selectors.filter((other) => !isOurs(other)), ...(selector ? [{ site, field, selector }] : [])],
      }),
      selector ? `Write a selector for ${field}` : `Go back to the learnt rule of ${field}`,
    );
  }

  return (
    <>
      <div className="flex items-center gap-1">
        <TextInput
          label={`Selector for ${field}`}
          placeholder="Write a CSS selector or XPath to use instead"
          value={refused?.selector ?? written ?? learnt}
          aria-invalid={refused !== undefined}
          onCommit={(text) => void commit(text.trim())}
          className="flex-1 font-mono text-xs!"
        />
        {(written ?? refused) && (
          <IconButton icon={Undo2} label="Go back to the learnt rule" size="sm" onClick={() => commit('')} />
        )}
      </div>
      {refused && (
        <p role="alert" className="text-xs text-danger">
          {refused.cause}
        </p>
      )}
    </>
  );
}
