import { METHOD_TITLES } from '@/lib/evaluation/wording.ts';
import { counted } from '@/lib/support/strings.ts';
import { useViewer } from '../../page-view/index.ts';
import { Button, Callout, Disclosure, formatCount } from '../../ui/index.ts';
import type { LabelSummary } from './hooks.ts';
import type { ResultsProps } from './results.tsx';

/** A longer list starts folded. */
const SHOWN_UNASKED = 5;
const LONGER_SECONDS = 600;
const VERDICTS = {
  'no-wrapper': 'has no wrapper for',
  'out-of-time': 'ran out of time on',
  'not-applicable': 'does not apply to',
};

/** Why the method has no wrapper, for the site at hand in full and for the others on request. */
export function Failures(props: ResultsProps) {
  const { result, visit } = props;
  const failed = result.summary.groups.filter(({ failure }) => failure);
  const others = failed.filter(({ name }) => name !== visit.group?.name);
  return (
    <>
      {visit.group && <Failure {...props} group={visit.group} />}
      {others.length > 0 && (
        <Disclosure title={`Why there is no wrapper for ${counted(others.length, 'other site')}`}>
          <div className="flex flex-col gap-2">
            {others.map((group) => (
              <Failure key={group.name} {...props} group={group} />
            ))}
          </div>
        </Disclosure>
      )}
    </>
  );
}

function Failure({ group, result, setParams, visit }: ResultsProps & { group: LabelSummary['groups'][number] }) {
  const viewer = useViewer();
  const { failure } = group;
  if (!failure) return null;
  const { method, seconds = 0 } = result.params;
  const evidence = failure.kind === 'no-wrapper' ? (failure.evidence ?? []) : [];
  const show = (place: (typeof evidence)[number]) => {
    const here = evidence.filter(({ page }) => page === place.page);
    const highlights = here.map((one) => ({
      ...one.span,
      color: 'red' as const,
      title: one.note,
      active: one === place,
    }));
    viewer.open({ page: place.page, highlights, details: <p>{place.note}</p> });
  };
  const remedy =
    failure.kind === 'out-of-time' && seconds < LONGER_SECONDS
      ? { text: 'Give it ten minutes', patch: { seconds: LONGER_SECONDS } }
      : method !== 'auto' && { text: 'Use Auto', patch: { method: 'auto' as const } };
  const action = remedy && (
    <Button size="sm" onClick={() => setParams(remedy.patch, remedy.text)}>
      {remedy.text}
    </Button>
  );
  return (
    <Callout tone="warn" title={`${METHOD_TITLES[method]} ${VERDICTS[failure.kind]} ${group.name}`} action={action}>
      <p>{failure.reason}</p>
      <ul aria-label="Evidence" className="mt-1 empty:hidden">
        {evidence.map((place, index) => (
          <li key={index}>
            <button type="button" className="link text-left" onClick={() => show(place)}>
              {visit.pages.find(({ id }) => id === place.page)?.name}, character {formatCount(place.span.start + 1)}:{' '}
              {place.note}
            </button>
          </li>
        ))}
      </ul>
    </Callout>
  );
}

/** Labels that could not be used as they stand, by page and field. */
export function Problems({ params, setParams, result, visit }: ResultsProps) {
  const { importProblems } = params;
  const problems = [...importProblems, ...result.summary.problems];
  if (!problems.length) return null;
  const { idle } = result.summary;
  const unused = idle.labels.length + idle.overrides.length + idle.selectors.length;
  const dropUnused = () =>
    setParams(
      ({ labels, overrides, selectors }) => ({
        labels: labels.filter((one) => !idle.labels.some(({ page, hash }) => page === one.page && hash === one.hash)),
        overrides: overrides.filter(
          (one) =>
            !idle.overrides.some(({ hash, field, at }) => hash === one.hash && field === one.field && at === one.at),
        ),
        selectors: selectors.filter((one) => !idle.selectors.some(({ site }) => site === one.site)),
      }),
      'Remove what is not used',
    );
  const actions = (
    <>
      {importProblems.length > 0 && (
        <Button size="sm" onClick={() => setParams({ importProblems: [] }, 'Dismiss the import’s problems')}>
          Dismiss the import’s
        </Button>
      )}
      {unused > 0 && (
        <Button size="sm" onClick={dropUnused}>
          Remove the {unused} unused
        </Button>
      )}
    </>
  );
  const labelled = visit.pages.filter(({ hint }) => hint);
  const ids = new Map([...visit.pages, ...labelled].map(({ name, id }) => [name, id]));
  return (
    <Callout tone="warn" action={actions}>
      <Disclosure
        title={`${counted(problems.length, 'problem')} with the labels`}
        defaultOpen={problems.length <= SHOWN_UNASKED}
      >
        <ul aria-label="Problems" tabIndex={0} className="flex max-h-56 flex-col gap-1 overflow-y-auto">
          {problems.map(({ page, field, message }, index) => (
            <li key={index}>
              {ids.has(page) && message.startsWith(page) ? (
                <>
                  <button
                    type="button"
                    className="link"
                    onClick={() => visit.open({ page: ids.get(page), field, reason: message })}
                  >
                    {page}
                  </button>
                  {message.slice(page.length)}
                </>
              ) : (
                message
              )}
            </li>
          ))}
        </ul>
      </Disclosure>
    </Callout>
  );
}
