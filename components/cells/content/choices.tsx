import { X } from 'lucide-react';
import { Badge, IconButton } from '../../ui/index.ts';
import { useCell } from './hooks.ts';

/** The user's overrides, each of which can be taken back. */
export function Choices() {
  const { params, setParams } = useCell();
  if (!params.choices.length) return null;
  return (
    <div className="flex flex-col gap-1">
      <h3 className="eyebrow">Your choices</h3>
      <ul>
        {params.choices.map(({ site, selector, keep }) => (
          <li key={`${site} ${selector} ${keep}`} className="flex items-center gap-2">
            <Badge tone={keep ? 'good' : 'danger'}>{keep ? 'Keep' : 'Drop'}</Badge>
            <code className="truncate font-mono text-xs" title={selector}>
              {selector}
            </code>
            <span className="shrink-0 text-xs text-muted">on {site ?? 'every site'}</span>
            <IconButton
              icon={X}
              size="sm"
              label="Take back this choice"
              onClick={() =>
                setParams(
                  ({ choices }) => ({
                    choices: choices.filter((other) => other.site !== site || other.selector !== selector),
                  }),
                  'Take back a choice',
                )
              }
            />
          </li>
        ))}
      </ul>
    </div>
  );
}
