import clsx from 'clsx';
import { ChevronDown, type LucideIcon } from 'lucide-react';
import { Switch as RadixSwitch, ToggleGroup } from 'radix-ui';
import { useState, type ComponentProps, type KeyboardEvent, type ReactNode } from 'react';

export interface Option<T> {
  value: T;
  label: string;
  disabled?: boolean;
}

interface ChoiceProps<T, O = Option<T>> {
  /** The accessible name. Wrap the control in a `Field` to show one. */
  label: string;
  value: T;
  options: readonly O[];
  onChange: (value: T) => void;
  className?: string;
}

type Segment<T> = Option<T> & { icon?: LucideIcon; count?: number };

/** Tabs between views, or a choice among a few settings. */
export function Segmented<T extends string>({
  label,
  value,
  options,
  onChange,
  className,
}: ChoiceProps<T, Segment<T>>) {
  return (
    <ToggleGroup.Root
      type="single"
      aria-label={label}
      value={value}
      onValueChange={(next) => next && onChange(next as T)}
      className={clsx(
        'inline-flex w-fit max-w-full shrink-0 flex-wrap rounded-lg bg-sunken p-0.5 inset-ring inset-ring-line',
        className,
      )}
    >
      {options.map(({ icon: Icon, ...option }) => (
        <ToggleGroup.Item
          key={option.value}
          value={option.value}
          disabled={option.disabled}
          title={Icon && option.label}
          className="relative flex h-6.5 items-center gap-1.5 rounded-md px-2.5 text-xs font-medium whitespace-nowrap text-muted enabled:hover:text-ink disabled:opacity-50 aria-checked:bg-raised aria-checked:text-ink aria-checked:shadow-card aria-checked:ring-1 aria-checked:ring-line-strong/70"
        >
          {Icon && <Icon size={14} />}
          <span>{option.label}</span>
          {option.count !== undefined && (
            <span className="font-normal text-muted tabular-nums"> {option.count.toLocaleString('en-US')}</span>
          )}
        </ToggleGroup.Item>
      ))}
    </ToggleGroup.Root>
  );
}

export function Select<T extends string | number>({ label, value, options, onChange, className }: ChoiceProps<T>) {
  return (
    <span className={clsx('relative inline-flex max-w-full min-w-0', className)}>
      <select
        aria-label={label}
        value={value}
        onChange={(event) => onChange(options[event.target.selectedIndex].value)}
        className="control w-full cursor-pointer appearance-none truncate pr-7"
      >
        {options.map((option) => (
          <option key={option.value} value={option.value} disabled={option.disabled}>
            {option.label}
          </option>
        ))}
      </select>
      <ChevronDown size={14} className="pointer-events-none absolute top-1/2 right-2 -translate-y-1/2 text-muted" />
    </span>
  );
}

interface ToggleProps {
  label: ReactNode;
  checked: boolean;
  onChange: (checked: boolean) => void;
  disabled?: boolean;
  /** Keeps the label for screen readers only. */
  hideLabel?: boolean;
}

export function Switch({ label, checked, onChange, disabled, hideLabel }: ToggleProps) {
  return (
    <label className="relative inline-flex cursor-pointer items-center gap-2">
      <RadixSwitch.Root
        checked={checked}
        disabled={disabled}
        onCheckedChange={onChange}
        className="h-4.5 w-8 shrink-0 rounded-full bg-line-strong p-0.5 transition-colors disabled:opacity-50 aria-checked:bg-accent"
      >
        <RadixSwitch.Thumb className="block size-3.5 rounded-full bg-white shadow-card transition-transform data-[state=checked]:translate-x-3.5" />
      </RadixSwitch.Root>
      <span className={clsx(hideLabel && 'sr-only')}>{label}</span>
    </label>
  );
}

export function Checkbox({ label, checked, onChange, disabled, hideLabel }: ToggleProps) {
  return (
    <label className="relative inline-flex cursor-pointer items-center gap-2">
      <input
        type="checkbox"
        checked={checked}
        disabled={disabled}
        onChange={(event) => onChange(event.target.checked)}
        className="size-3.5 shrink-0 accent-accent"
      />
      <span className={clsx(hideLabel && 'sr-only')}>{label}</span>
    </label>
  );
}

/** A visible caption above a control. */
export function Field({ label, hint, children }: { label: string; hint?: ReactNode; children: ReactNode }) {
  return (
    <div className="flex min-w-0 flex-col gap-1">
      <span className="text-xs font-medium text-muted">{label}</span>
      {children}
      {hint && <span className="text-xs text-muted">{hint}</span>}
    </div>
  );
}

interface TextInputProps extends Omit<ComponentProps<'input'>, 'value' | 'onChange' | 'ref'> {
  label: string;
  value: string;
  /** At every keystroke. */
  onChange?: (value: string) => void;
  /** On Enter or on leaving, if the text changed, so that an edit is one undo. Escape takes the edit back. */
  onCommit?: (value: string) => void;
  /** With `rows` above 1 it is a text area, and Shift+Enter commits. */
  rows?: number;
}

export function TextInput({ label, value, onChange, onCommit, rows = 1, className, ...rest }: TextInputProps) {
  const [draft, setDraft] = useState<string>();
  const commit = () => {
    if (draft !== undefined && draft !== value) onCommit?.(draft);
    setDraft(undefined);
  };
  const onKeyDown = (event: KeyboardEvent<HTMLInputElement>) => {
    if (event.nativeEvent.isComposing) return;
    if (event.key === 'Enter' && (rows === 1 || event.shiftKey) && onCommit) {
      if (rows > 1) event.preventDefault();
      commit();
    }
    if (event.key === 'Escape') setDraft(undefined);
    rest.onKeyDown?.(event);
  };
  // The two elements take the same handlers.
  const Tag = (rows > 1 ? 'textarea' : 'input') as 'input';
  return (
    <Tag
      aria-label={label}
      autoComplete="off"
      spellCheck={false}
      {...rest}
      {...(rows > 1 && { rows })}
      value={draft ?? value}
      onChange={({ target }) => {
        if (onCommit) setDraft(target.value);
        onChange?.(target.value);
      }}
      onBlur={(event) => {
        commit();
        rest.onBlur?.(event);
      }}
      onKeyDown={onKeyDown}
      className={clsx('control min-w-0', rows > 1 && 'py-1.5', className)}
    />
  );
}

interface NumberInputProps extends Omit<TextInputProps, 'value' | 'onChange' | 'onCommit' | 'rows'> {
  value: number | undefined;
  min?: number;
  max?: number;
  /** 1, the default, admits whole numbers only. */
  step?: number;
  /** On Enter or on leaving, with the number brought within bounds. */
  onCommit: (value: number) => void;
}

export function NumberInput({ value, onCommit, step = 1, className = 'w-24', ...rest }: NumberInputProps) {
  const commit = (text: string) => {
    const typed = step === 1 ? Math.round(Number(text)) : Number(text);
    if (text && Number.isFinite(typed))
      onCommit(Math.min(rest.max ?? Infinity, Math.max(rest.min ?? -Infinity, typed)));
  };
  return (
    <TextInput
      {...rest}
      type="number"
      step={step}
      value={String(value ?? '')}
      onCommit={commit}
      className={clsx('tabular-nums', className)}
    />
  );
}
