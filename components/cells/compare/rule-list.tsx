import type { RuleDescription } from '@/lib/wrappers/method.ts';
import { StateDiagram } from '../../charts/state-diagram.tsx';

export function RuleList({ rules }: { rules: RuleDescription[] }) {
  return (
    <dl
      tabIndex={0}
      className="grid max-h-80 grid-cols-[fit-content(10rem)_minmax(0,1fr)] gap-x-4 gap-y-2 overflow-auto wrap-anywhere"
    >
      {rules.map(({ subject, text, notation, css, diagram }, index) => (
        <div key={index} className="contents">
          <dt className="font-medium">{subject}</dt>
          <dd>
            {text}
            {diagram && <StateDiagram graph={diagram} />}
            {(notation ?? css) && (
              <pre className="font-mono text-xs whitespace-pre-wrap text-muted">{notation ?? css}</pre>
            )}
          </dd>
        </div>
      ))}
    </dl>
  );
}
