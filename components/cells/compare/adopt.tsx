import { Check, Trophy } from 'lucide-react';
import { METHOD_TITLES } from '@/lib/evaluation/wording.ts';
import type { MethodName } from '@/lib/wrappers/method-names.ts';
import { useCell, useCellById } from '../../notebook/index.ts';
import { Button } from '../../ui/index.ts';

interface Props {
  /** Which of the enclosing cell's inputs to change. */
  source: number;
  method: MethodName;
  isWinner?: boolean;
  /** Tells one Label cell from another. */
  scope?: string;
}

/** Makes a method the one that a Label cell learns with. */
export function AdoptButton({ source, method, isWinner, scope = '' }: Props) {
  const { cell, fresh, run } = useCell();
  const label = useCellById(cell.inputs[source]);
  const title = `${METHOD_TITLES[method]}${scope && ` for ${scope}`}`;
  if (label?.params.method === method) {
    return (
      <span role="status" className="inline-flex h-7 items-center gap-1.5 text-xs font-medium text-good">
        <Check size={14} />
        Using {title}
      </span>
    );
  }
  const adopt = () => {
    label?.setParams({ method }, `Adopt ${title}`);
    // The edit makes this cell stale, but none of its squares.
    run();
  };
  return (
    <Button
      size="sm"
      variant={isWinner ? 'primary' : 'secondary'}
      icon={isWinner ? Trophy : undefined}
      disabled={!label || !fresh}
      onClick={adopt}
    >
      Adopt {title}
    </Button>
  );
}
