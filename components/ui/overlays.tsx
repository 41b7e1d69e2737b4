import clsx from 'clsx';
import { X } from 'lucide-react';
import { Dialog as RadixDialog, Popover as RadixPopover } from 'radix-ui';
import { useId, useState, type ReactElement, type ReactNode } from 'react';
import { Button } from './button.tsx';
import { TextInput } from './inputs.tsx';

interface PopoverProps {
  trigger: ReactElement;
  label: string;
  children: ReactNode;
  open?: boolean;
  onOpenChange?: (open: boolean) => void;
  /** Call `preventDefault` to put the focus somewhere other than on the trigger. */
  onCloseAutoFocus?: (event: Event) => void;
  align?: 'start' | 'center' | 'end';
  /** Width and padding. */
  className?: string;
}

export function Popover({
  trigger,
  label,
  open,
  onOpenChange,
  align = 'start',
  className = 'w-80 p-3',
  ...content
}: PopoverProps) {
  return (
    <RadixPopover.Root open={open} onOpenChange={onOpenChange}>
      <RadixPopover.Trigger asChild>{trigger}</RadixPopover.Trigger>
      <RadixPopover.Portal>
        <RadixPopover.Content
          {...content}
          aria-label={label}
          align={align}
          sideOffset={6}
          collisionPadding={8}
          className={clsx(
            'floating max-h-(--radix-popover-content-available-height) max-w-[95vw] overflow-y-auto',
            className,
          )}
        />
      </RadixPopover.Portal>
    </RadixPopover.Root>
  );
}

interface DialogProps {
  title: string;
  description?: ReactNode;
  /** Render the dialog while it is open, and stop when this is called. */
  onClose: () => void;
  children?: ReactNode;
  /** Buttons. */
  footer?: ReactNode;
  /** The width. */
  className?: string;
  /** No heading and no padding. */
  bare?: boolean;
}

export function Dialog({ title, description, onClose, children, footer, bare, className = 'w-md' }: DialogProps) {
  const [opener] = useState(() => document.activeElement);
  const restoreFocus = (event: Event) => {
    event.preventDefault();
    if (document.activeElement === document.body && opener instanceof HTMLElement)
      opener.focus({ preventScroll: true });
  };
  return (
    <RadixDialog.Root open onOpenChange={onClose}>
      <RadixDialog.Portal>
        <RadixDialog.Overlay className="fixed inset-0 z-40 bg-[#0b0d0e66]" />
        <RadixDialog.Content
          {...(!description && { 'aria-describedby': undefined })}
          onCloseAutoFocus={restoreFocus}
          className={clsx(
            'floating fixed inset-x-0 top-[12vh] mx-auto max-h-[80vh] max-w-[94vw] overflow-y-auto rounded-xl',
            !bare && 'p-5',
            className,
          )}
        >
          <RadixDialog.Title className={bare ? 'sr-only' : 'pr-8 text-base font-semibold wrap-anywhere'}>
            {title}
          </RadixDialog.Title>
          {description && <RadixDialog.Description className="mt-1 text-muted">{description}</RadixDialog.Description>}
          {children && <div className={clsx(!bare && 'mt-4')}>{children}</div>}
          {footer && <div className="mt-5 flex justify-end gap-2">{footer}</div>}
          {!bare && (
            <RadixDialog.Close
              aria-label="Close"
              className="absolute top-4 right-4 rounded-md p-1.5 text-muted hover:bg-hover"
            >
              <X size={16} />
            </RadixDialog.Close>
          )}
        </RadixDialog.Content>
      </RadixDialog.Portal>
    </RadixDialog.Root>
  );
}

interface PromptProps extends Pick<DialogProps, 'title' | 'description' | 'onClose'> {
  label: string;
  initial?: string;
  suggestions?: string[];
  /** The button's text. */
  action: string;
  onSubmit: (text: string) => void;
}

/** Asks for one line of text. */
export function PromptDialog({ label, initial = '', suggestions = [], action, onSubmit, ...dialog }: PromptProps) {
  const [text, setText] = useState(initial);
  const listId = useId();
  return (
    <Dialog {...dialog}>
      <form
        className="flex gap-2"
        onSubmit={(event) => {
          event.preventDefault();
          dialog.onClose();
          onSubmit(text.trim());
        }}
      >
        <TextInput label={label} value={text} onChange={setText} list={listId} className="flex-1" />
        <datalist id={listId}>
          {suggestions.map((suggestion) => (
            <option key={suggestion} value={suggestion} />
          ))}
        </datalist>
        <Button type="submit" variant="primary" disabled={!text.trim()}>
          {action}
        </Button>
      </form>
    </Dialog>
  );
}
