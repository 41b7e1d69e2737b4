import { FlaskConical } from 'lucide-react';
import { useMemo, useState } from 'react';
import {
  abilityOf,
  CAPABILITIES,
  CAPABILITY_NAMES,
  type CapabilityResult,
  type ShownRecords,
} from '@/lib/evaluation/capabilities/capability.ts';
import { capabilitySquare } from '@/lib/evaluation/squares.ts';
import { METHOD_TITLES } from '@/lib/evaluation/wording.ts';
import { unique } from '@/lib/support/collections.ts';
import { LocalTable } from '../../data-table/index.ts';
import { Button, CodeBlock, Disclosure, Empty } from '../../ui/index.ts';
import { RuleList } from './rule-list.tsx';
import { SquareGrid, type Place } from './square-grid.tsx';
import type { CompareBodyProps } from './types.ts';

export function Capabilities({ result, params, setParams, state, run }: CompareBodyProps) {
  const { capabilities } = result.summary;
  const [selected, setSelected] = useState<Place>();
  if (!capabilities.length) {
    const measure = () =>
      params.capabilities ? run() : setParams({ capabilities: true }, 'Measure what each method can do');
    const button = (
      <Button variant="primary" busy={params.capabilities && state.status === 'running'} onClick={measure}>
        Measure all methods
      </Button>
    );
    return (
      <Empty icon={FlaskConical} title="What can each method do?" action={button}>
        Surveys tick off which methods handle free text, missing items or a changing order. This finds out, by running
        every method on six small generated corpora.
      </Empty>
    );
  }
  const methods = unique(capabilities.map(({ method }) => method));
  const resultAt = ({ row, column }: Place) => capabilities[row * CAPABILITY_NAMES.length + column];
  const [{ trainingPages, testPages }] = capabilities;
  return (
    <>
      <p className="text-muted">
        Each method learnt from {trainingPages} generated pages of each kind. A square says how many of {testPages}{' '}
        further pages it got exactly right; open it for the evidence.
      </p>
      <SquareGrid
        label="What each method can do"
        rows={methods.map((method) => METHOD_TITLES[method])}
        columns={CAPABILITY_NAMES.map((name) => CAPABILITIES[name].title)}
        squareAt={(place) => capabilitySquare(resultAt(place))}
        selected={selected}
        onSelect={setSelected}
      />
      {selected && <Specimen result={resultAt(selected)} />}
    </>
  );
}

function Specimen({ result }: { result: CapabilityResult }) {
  const { method, capability, fields, specimen, rules, status } = result;
  const { title, about } = CAPABILITIES[capability];
  return (
    <section aria-label="The open square" className="space-y-3 rounded-lg border p-3">
      <h3 className="font-medium">
        {METHOD_TITLES[method]}, {title.toLowerCase()}: {abilityOf(result).toLowerCase()}
      </h3>
      <p className="text-muted wrap-anywhere">
        {about} {capabilitySquare(result).detail}
      </p>
      <div className="grid gap-3 @3xl:grid-cols-2">
        <div className="min-w-0 space-y-1.5">
          <p className="eyebrow">{status === 'partial' ? 'A page that it got wrong' : 'A test page'}</p>
          <CodeBlock label="The page's source" code={specimen.source} />
        </div>
        <div className="min-w-0 space-y-1.5">
          <Records label="Expected" fields={fields} records={specimen.labelled} />
          <Records label="Extracted" fields={fields} records={specimen.given} />
        </div>
      </div>
      {rules.length > 0 && (
        <Disclosure title="The rules that it learnt">
          <RuleList rules={rules} />
        </Disclosure>
      )}
    </section>
  );
}

function Records({ label, fields, records }: { label: string; fields: string[]; records: ShownRecords }) {
  const rows = useMemo(
    () => records.map((texts) => ({ cells: Object.fromEntries(fields.map((field, index) => [field, texts[index]])) })),
    [fields, records],
  );
  return (
    <>
      <p className="eyebrow not-first:pt-1.5">{label}</p>
      {rows.length ? (
        <LocalTable
          plain
          key={fields.join()}
          label={label}
          columns={fields.map((id) => ({ id, label: id }))}
          rows={rows}
        />
      ) : (
        <p className="text-muted">Nothing.</p>
      )}
    </>
  );
}
