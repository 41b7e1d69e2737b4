import { MousePointerClick } from 'lucide-react';
import type step from '@/lib/steps/label/step.ts';
import { defineCell, PAGES_ARGUMENT, type ControlsProps } from '../../notebook/index.ts';
import type { LabelProps } from './hooks.ts';
import { Results } from './results.tsx';
import { MethodSelect } from './toolbar.tsx';
import { useVisit } from './use-visit.ts';
import { Workbench } from './workbench.tsx';

function Labelling(props: LabelProps) {
  const visit = useVisit(props);
  return (
    <>
      <Workbench {...props} visit={visit} />
      <Results {...props} visit={visit} />
    </>
  );
}

/** All of the cell is here and not in its body, which would dim under the pointer while each click is run. */
function Controls({ result, ...props }: ControlsProps<typeof step>) {
  if (result) return <Labelling {...props} result={result} />;
  return props.state.status === 'failed' && <MethodSelect {...props} />;
}

export default defineCell<typeof step>({
  title: 'Label',
  description: 'Click a value or two, and get that column for the whole site.',
  icon: MousePointerClick,
  inputs: ['corpus', 'crawl'],
  theory: (
    <>
      <p>
        A wrapper is a set of rules that finds the same fields on every page of a site. Each site’s wrapper is learnt
        from the labels on its own pages. Many rules fit one label, so Auto also tries them on pages that you have not
        labelled, and keeps those that behave well there.
      </p>
      <p>
        LR to N-HLRT are the six classes of Nicholas Kushmerick’s{' '}
        <i>Wrapper Induction: Efficiency and Expressiveness</i>. They find values by the strings on either side, and
        when they have no wrapper, none of that class exists.
      </p>
      <p>
        A full column is not thereby a right one. The audit draws rows at random for you to check, and gives the share
        that is right with Wilson’s 95% interval.
      </p>
    </>
  ),
  command: ({ params: { labels, method, seconds, selectors } }) => [
    ...['learn', PAGES_ARGUMENT, '--method', method],
    ...(method === 'shopbot' && !labels.length ? [] : ['--labels', 'labels.jsonl']),
    ...(seconds ? ['--seconds', String(Math.ceil(seconds))] : []),
    ...selectors.flatMap(({ field, selector }) => ['--selector', `${field}=${selector}`]),
    ...['--out', 'wrapper.json'],
  ],
  Controls,
  Body: () => null,
});
