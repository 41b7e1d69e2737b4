import type { Part } from '@/lib/content/explain.ts';
import type { Finding } from '@/lib/content/review.ts';
import { counted } from '@/lib/support/strings.ts';
import { Callout, Spinner } from '../../ui/index.ts';
import { useStepQuery } from './hooks.ts';
import { PartRow } from './parts.tsx';

interface ReviewProps {
  page: string;
  onShow: (finding: Finding) => void;
  onFlip: (part: Part) => void;
}

/** Where mistakes are likeliest among the pages that share this one's template. */
export function Review({ page, onShow, onFlip }: ReviewProps) {
  const { data, error } = useStepQuery('review', { page }, { keepPrevious: true });
  if (error) return <Callout tone="danger">{error.message}</Callout>;
  if (!data) return <Spinner label="Reading a sample…" />;
  const list = (title: string, findings: Finding[], noteOf: (finding: Finding) => string) => (
    <div className="min-w-0">
      <h3 className="eyebrow mb-1.5">{title}</h3>
      <ul className="divide-y overflow-hidden rounded-lg border">
        {findings.map((finding, index) => (
          <PartRow
            key={index}
            part={finding.part}
            note={noteOf(finding)}
            onShow={() => onShow(finding)}
            onFlip={onFlip}
          />
        ))}
        {!findings.length && <li className="p-3 text-muted">None on the {counted(data.pages, 'page')} checked.</li>}
      </ul>
    </div>
  );
  return (
    <div className="grid gap-4 @3xl:grid-cols-2">
      {list(
        'Longest removed',
        data.longestRemoved,
        ({ part }) => `${counted(part.length, 'character')}. ${part.reason}`,
      )}
      {list(
        'Most repeated of what is kept',
        data.mostRepeated,
        ({ pages }) => `On ${pages} of ${data.pages} pages checked`,
      )}
    </div>
  );
}
