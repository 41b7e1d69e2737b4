import clsx from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ComponentProps } from 'react';
import { Spinner } from './display.tsx';
import { Kbd } from './kbd.tsx';
import { Tooltip } from './tooltip.tsx';

const BASE =
  'inline-flex shrink-0 items-center justify-center gap-1.5 rounded-md font-medium whitespace-nowrap transition-colors ' +
  'disabled:opacity-45 aria-pressed:bg-accent-soft aria-pressed:text-accent';

const VARIANTS = {
  primary: 'bg-accent text-on-accent shadow-card enabled:hover:bg-accent/90',
  secondary: 'border border-line-strong bg-surface text-ink shadow-card enabled:hover:bg-sunken',
  ghost: 'text-muted enabled:hover:bg-hover enabled:hover:text-ink aria-expanded:bg-hover aria-expanded:text-ink',
  danger: 'bg-danger text-surface enabled:hover:bg-danger/90',
};

interface ButtonProps extends ComponentProps<'button'> {
  variant?: keyof typeof VARIANTS;
  size?: 'sm' | 'md';
  icon?: LucideIcon;
  /** Shown beside the label. `useCommands` makes them work. */
  keys?: string;
  busy?: boolean;
}

export function Button(props: ButtonProps) {
  const { variant = 'secondary', size = 'md', icon: Icon, keys, busy, className, children, ...rest } = props;
  return (
    <button
      type="button"
      {...rest}
      disabled={rest.disabled || busy}
      className={clsx(BASE, VARIANTS[variant], size === 'sm' ? 'h-7 px-2 text-xs' : 'h-8 px-3 text-sm', className)}
    >
      {busy ? <Spinner /> : Icon && <Icon size={size === 'sm' ? 14 : 16} />}
      {children}
      {keys && (
        <span aria-hidden className="flex">
          <Kbd keys={keys} />
        </span>
      )}
    </button>
  );
}

type IconButtonProps = Omit<ButtonProps, 'children' | 'busy'> & { icon: LucideIcon; label: string };

export function IconButton({
  icon: Icon,
  label,
  keys,
  variant = 'ghost',
  size = 'md',
  className,
  ...rest
}: IconButtonProps) {
  return (
    <Tooltip content={label} keys={keys}>
      <button
        type="button"
        aria-label={label}
        {...rest}
        className={clsx(BASE, VARIANTS[variant], size === 'sm' ? 'size-7' : 'size-8', className)}
      >
        <Icon size={size === 'sm' ? 15 : 16} />
      </button>
    </Tooltip>
  );
}
