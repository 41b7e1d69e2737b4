import clsx from 'clsx';
import {
  ChevronRight,
  CircleAlert,
  CircleCheck,
  Info,
  LoaderCircle,
  TriangleAlert,
  type LucideIcon,
} from 'lucide-react';
import { useState, type ComponentProps, type ReactNode } from 'react';
import { formatCount } from './format.ts';

const TONES = {
  neutral: { fill: 'bg-hover', text: 'text-muted', icon: Info },
  accent: { fill: 'bg-accent-soft', text: 'text-accent', icon: Info },
  good: { fill: 'bg-good-soft', text: 'text-good', icon: CircleCheck },
  warn: { fill: 'bg-warn-soft', text: 'text-warn', icon: TriangleAlert },
  danger: { fill: 'bg-danger-soft', text: 'text-danger', icon: CircleAlert },
};

export type Tone = keyof typeof TONES;

export function Badge({ tone = 'neutral', className, ...rest }: ComponentProps<'span'> & { tone?: Tone }) {
  const base = 'inline-flex h-5 shrink-0 items-center gap-1 rounded px-1.5 text-2xs font-medium whitespace-nowrap';
  return <span {...rest} className={clsx(base, TONES[tone].fill, TONES[tone].text, className)} />;
}

interface StatProps {
  label: string;
  value: number | string;
  hint?: ReactNode;
  tone?: Tone;
  /** Makes it a button, for a count that opens its pages. */
  onClick?: () => void;
  pressed?: boolean;
}

export function Stat({ label, value, hint, tone, onClick, pressed }: StatProps) {
  const content = (
    <>
      <span className="block text-xs text-muted">{label}</span>
      <span className={clsx('block text-xl font-semibold tracking-tight tabular-nums', tone && TONES[tone].text)}>
        {typeof value === 'number' ? formatCount(value) : value}
      </span>
      {hint && <span className="block text-xs text-muted">{hint}</span>}
    </>
  );
  const box = 'min-w-24 rounded-lg px-3 py-2 text-left';
  if (!onClick) return <div className={clsx(box, 'bg-sunken')}>{content}</div>;
  return (
    <button
      type="button"
      aria-pressed={pressed}
      onClick={onClick}
      className={clsx(
        box,
        'bg-sunken ring-line-strong hover:ring-1 aria-pressed:bg-accent-soft aria-pressed:ring-1 aria-pressed:ring-accent',
      )}
    >
      {content}
    </button>
  );
}

interface MessageProps {
  title?: ReactNode;
  children?: ReactNode;
  action?: ReactNode;
}

export function Callout({ tone = 'neutral', title, action, children }: MessageProps & { tone?: Tone }) {
  const { fill, text, icon: Icon } = TONES[tone];
  return (
    <div
      role={tone === 'danger' ? 'alert' : undefined}
      className={clsx('flex items-start gap-2.5 rounded-lg px-3 py-2.5', fill)}
    >
      <Icon size={16} className={clsx('mt-0.5', text)} />
      <div className="min-w-0 flex-1 wrap-anywhere">
        {title && <p className="font-medium">{title}</p>}
        {children}
      </div>
      {action && <div className="-my-1 flex gap-2">{action}</div>}
    </div>
  );
}

export function Empty({ icon: Icon, title, action, children }: MessageProps & { icon?: LucideIcon }) {
  return (
    <div className="flex flex-col items-center gap-1 px-6 py-10 text-center">
      {Icon && <Icon size={40} className="mb-2 rounded-xl bg-hover p-2.5 text-muted" />}
      <p className="font-medium">{title}</p>
      {children && <div className="max-w-md text-muted">{children}</div>}
      {action && <div className="mt-3 flex gap-2">{action}</div>}
    </div>
  );
}

export function Spinner({ label, className }: { label?: string; className?: string }) {
  const icon = <LoaderCircle size={14} className={clsx('animate-spin', className)} />;
  if (!label) return icon;
  return (
    <span role="status" className="inline-flex items-center gap-2 text-muted">
      {icon}
      {label}
    </span>
  );
}

interface MeterProps {
  /** From 0 to 1. */
  value: number;
  label: string;
  /** Any CSS colour. */
  color?: string;
  /** Sets the width, which is otherwise the container's. */
  className?: string;
}

export function Meter({ value, label, color = 'var(--color-accent)', className }: MeterProps) {
  const percent = Math.min(1, Math.max(0, value || 0)) * 100;
  return (
    <span
      role="meter"
      aria-label={label}
      aria-valuenow={Math.round(percent)}
      className={clsx('block h-1.5 overflow-hidden rounded-full bg-line', className)}
    >
      <span
        className="block h-full rounded-full transition-[width]"
        style={{ width: `${percent}%`, background: color }}
      />
    </span>
  );
}

/** Its content is not rendered until it is opened. */
export function Disclosure({
  title,
  defaultOpen = false,
  children,
}: {
  title: ReactNode;
  defaultOpen?: boolean;
  children: ReactNode;
}) {
  const [open, setOpen] = useState(defaultOpen);
  return (
    <div>
      <button
        type="button"
        aria-expanded={open}
        onClick={() => setOpen(!open)}
        className="flex items-center gap-1 rounded text-left font-medium text-muted hover:text-ink"
      >
        <ChevronRight size={14} className={clsx('transition-transform', open && 'rotate-90')} />
        {title}
      </button>
      {open && <div className="mt-2">{children}</div>}
    </div>
  );
}
