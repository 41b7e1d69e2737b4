import { FolderOpen } from 'lucide-react';
import { useRef } from 'react';
import { toast } from 'sonner';
import { messageOf } from '@/lib/support/errors.ts';
import { parseCheck } from '@/lib/wrappers/drift/checks.ts';
import { Button } from '../../ui/index.ts';
import { askQuery, type ExtractProps } from './hooks.ts';

const MOST_MEGABYTES = 10;

function base64Of(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(',')[1] ?? '');
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

function appliesTo(check: string, fields: string[]): boolean {
  try {
    return Boolean(parseCheck(check, fields));
  } catch {
    return false;
  }
}

export function LoadWrapper({ params, result, setParams }: ExtractProps) {
  const input = useRef<HTMLInputElement>(null);
  const load = async (file: File) => {
    if (file.size > MOST_MEGABYTES * 1e6)
      throw new Error(`${file.name} is over ${MOST_MEGABYTES} MB, which no wrapper is.`);
    const wrapper = await askQuery(result.key, 'parse', { name: file.name, bytes: await base64Of(file) });
    const checks = params.checks.filter((check) => appliesTo(check, wrapper.fields));
    setParams({ wrapper, checks }, `Open ${file.name}`);
    if (checks.length < params.checks.length) toast('The checks of fields that this wrapper lacks were removed.');
  };
  return (
    <>
      <Button
        icon={FolderOpen}
        variant={params.wrapper ? 'secondary' : 'primary'}
        onClick={() => input.current?.click()}
      >
        {params.wrapper ? 'Open another' : 'Open a wrapper'}
      </Button>
      <input
        ref={input}
        type="file"
        accept=".json,application/json"
        hidden
        onChange={({ target }) => {
          const file = target.files?.[0];
          target.value = '';
          if (file) load(file).catch((error) => toast.error(messageOf(error)));
        }}
      />
    </>
  );
}
