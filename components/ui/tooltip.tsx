import { Tooltip as Radix } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';
import { Kbd } from './kbd.tsx';

export function Tooltip({ content, keys, children }: { content: ReactNode; keys?: string; children: ReactElement }) {
  return (
    <Radix.Root disableHoverableContent>
      {/* Focus that a closing menu hands back to a mouse user should not raise a tip. */}
      <Radix.Trigger asChild onFocus={(event) => event.target.matches(':focus-visible') || event.preventDefault()}>
        {children}
      </Radix.Trigger>
      <Radix.Portal>
        <Radix.Content
          sideOffset={6}
          collisionPadding={8}
          className="z-60 flex max-w-xs items-center gap-2 rounded-md bg-ink px-2 py-1 text-xs text-canvas"
        >
          <div>{content}</div>
          {keys && <Kbd keys={keys} />}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}
