import { Copy } from 'lucide-react';
import { toast } from 'sonner';
import { IconButton } from './button.tsx';

/** Puts text on the clipboard and says so. */
export async function copyText(text: string, confirmation = 'Copied'): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast(confirmation);
  } catch {
    toast.error('The browser did not allow copying.');
  }
}

export function CodeBlock({ code, label = 'Code' }: { code: string; label?: string }) {
  return (
    <div className="relative rounded-lg border bg-sunken">
      <pre
        role="group"
        aria-label={label}
        tabIndex={0}
        className="max-h-80 overflow-auto rounded-lg py-2.5 pr-10 pl-3 font-mono text-xs leading-5 whitespace-pre-wrap wrap-anywhere"
      >
        {code}
      </pre>
      <IconButton
        icon={Copy}
        label="Copy"
        size="sm"
        className="absolute top-1.5 right-1.5"
        onClick={() => copyText(code)}
      />
    </div>
  );
}
