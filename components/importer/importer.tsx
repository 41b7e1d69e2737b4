import clsx from 'clsx';
import { Files, FolderOpen, Import } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, useState, type ChangeEvent, type FormEvent } from 'react';
import type { ImportListing } from '@/lib/server/protocol.ts';
import { ProgressLine } from '../app/progress-line.tsx';
import { Button, Callout, formatBytes, formatCount, TextInput } from '../ui/index.ts';
import { chosenFiles, type PickedFile } from './picked-files.ts';
import { UPLOADING } from './run-import.ts';
import { useFileDrop } from './use-file-drop.ts';
import { useImport } from './use-import.ts';

const NOTEBOOK_EXTENSION = '.unmold.json';

interface ImporterProps {
  onImported: (listing: ImportListing) => unknown;
  /** Files to start on at once. */
  dropped?: Promise<PickedFile[]>;
  /** Takes an exported notebook that is given in place of pages. */
  onNotebookFile?: (file: File) => void;
}

/** Takes pages by drop, by file chooser or by path, with progress and cancel. */
export function Importer({ onImported, dropped, onNotebookFile }: ImporterProps) {
  const { progress, error, start, cancel } = useImport(onImported);

  const fileInput = useRef<HTMLInputElement>(null);
  const folderInput = useRef<HTMLInputElement>(null);
  const [path, setPath] = useState('');
  const take = async (picked: PickedFile[] | Promise<PickedFile[]>) => {
    const reading = Promise.resolve(picked);
    const [first, second] = await reading.catch(() => []);
    if (onNotebookFile && first?.path.endsWith(NOTEBOOK_EXTENSION) && !second) onNotebookFile(first.file);
    else start(reading.then((files) => ({ files })));
  };
  const over = useFileDrop(take);
  const takeDropped = useEffectEvent(() => dropped && take(dropped));
  useEffect(() => void takeDropped(), []);
  const onChosen = ({ target }: ChangeEvent<HTMLInputElement>) => {
    take(chosenFiles(target.files));
    target.value = '';
  };
  const onPath = (event: FormEvent) => {
    event.preventDefault();

    start({ paths: [path] });
  };

  return (
    <div className="space-y-3">
      <div
        className={clsx(
          'grid min-h-64 place-items-center rounded-2xl border border-dashed p-6 transition-colors',
          over ? 'border-accent bg-accent-soft' : 'border-line-strong bg-surface',
        )}
      >
        {progress ? (
          <div className="w-full max-w-md">
            <ProgressLine
              progress={progress}
              fallback="Importing"
              format={progress.stage === UPLOADING ? formatBytes : formatCount}
              action={<Button onClick={cancel}>Cancel</Button>}
            />
          </div>
        ) : (
          <div className="flex w-full flex-col items-center text-center">
            <Import size={40} className="rounded-xl bg-accent-soft p-2.5 text-accent" />
            <p className="mt-3 text-base font-semibold">Drop pages, folders or archives</p>
            <p className="text-muted">HTML, XML and text, loose or as ZIP, tar, WARC, WACZ, MHTML, HAR or JSON Lines</p>
            <div className="mt-4 flex gap-2">
              <Button variant="primary" icon={FolderOpen} onClick={() => folderInput.current?.click()}>
                Choose a folder
              </Button>
              <Button icon={Files} onClick={() => fileInput.current?.click()}>
                Choose files
              </Button>
            </div>
            <form onSubmit={onPath} className="mt-4 flex w-full max-w-sm gap-2">
              <TextInput
                label="Path of a folder or archive"
                placeholder="or type a path, such as ~/saved/shop"
                value={path}
                onChange={setPath}
                className="flex-1 border-line! bg-sunken! text-center"
              />
              {path.trim() && <Button type="submit">Read</Button>}
            </form>
          </div>
        )}
        <input ref={fileInput} hidden type="file" multiple aria-label="Files to import" onChange={onChosen} />
        <input
          ref={folderInput}
          hidden
          type="file"
          aria-label="Folder to import"
          onChange={onChosen}
          {...{ webkitdirectory: '' }}
        />
      </div>
      {error && <Callout tone="danger">{error}</Callout>}
    </div>
  );
}
