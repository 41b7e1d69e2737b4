/** Brings pages and notebooks in, and writes exports. Each task has a scratch folder, which its caller removes. */
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { openPage } from '../../corpus/page-ref.ts';
import { scanInputs, type Input } from '../../corpus/scan.ts';
import { loadExample, type ExampleName } from '../../examples/example.ts';
import { writeTable } from '../../export/write.ts';
import { threadHandler } from '../../jobs/thread-handler.ts';
import { importsOfCell, newNotebook, type NotebookDocument } from '../../notebook/document.ts';
import { firstCells } from '../../notebook/first-cells.ts';
import { findPinned, flowOfImports } from '../../notebook/flows.ts';
import { formatNotebookFile, parseNotebookFile, unpackCarried } from '../../notebook/notebook-file.ts';
import { planNotebook } from '../../notebook/plan.ts';
import { importPages } from '../../store/import-pages.ts';
import { newId } from '../../store/notebook-store.ts';
import { ResultReader } from '../../store/result-file.ts';
import { InputError } from '../../support/errors.ts';
import { writeAtomically } from '../../support/files.ts';
import type { Run } from '../../support/run.ts';
import type { ExportRequest } from '../protocol.ts';
import type { TableAddress } from './rows.worker.ts';
import { home, store } from './thread-store.ts';

interface Scratch {
  scratch: string;
}

const corpusCell = (imports: string[]) => ({ id: 'corpus', step: 'corpus' as const, params: { imports } });

export const tasks = {
  async import({ id, title, inputs, scratch }: { id: string; title: string; inputs: Input[] } & Scratch, run: Run) {
    const scan = await scanInputs(inputs, { ...run, spoolFolder: () => scratch });
    if (!scan.pages.length) {
      const { name, reason } = scan.skipped.find(({ routine }) => !routine) ?? {};
      throw new InputError(`No pages were found in ${title}.${reason ? ` ${name}: ${reason}` : ''}`);
    }
    await importPages(store, scan, { id, title }, run);
  },

  layOut({ title, imports }: { title: string; imports: string[] }): NotebookDocument {
    const pages = flowOfImports(store, imports).pages.map(openPage);
    return newNotebook(title, [corpusCell(imports), ...(pages.length ? firstCells(pages) : [])]);
  },

  async example({ name, scratch }: { name: ExampleName } & Scratch): Promise<NotebookDocument> {
    const example = await loadExample(name);
    const inputs = example.files().map(({ name: fileName, content }, index) => {
      const file = path.join(scratch, `example-${index}`);
      writeFileSync(file, content);
      return { file, name: fileName, source: name };
    });
    const id = newId();
    await tasks.import({ id, title: example.title, inputs, scratch }, {});
    const pages = store.pagesOf(id).map(openPage);
    const cells = await (example.cells?.(pages) ?? firstCells(pages));
    const withPages = cells.map((cell) =>
      cell.step === 'corpus' ? { ...cell, params: { ...cell.params, imports: [id] } } : cell,
    );
    return newNotebook(example.title, [corpusCell([id]), ...withPages]);
  },

  /** A Corpus cell whose pages are not on this computer starts with the pages that the file carries. */
  async readNotebook({ bytes, scratch }: { bytes: Uint8Array } & Scratch) {
    const { document, pages } = parseNotebookFile(bytes, 'The file');
    const uses = pages.length ? [newId()] : [];
    const scan = { pages: unpackCarried(pages, scratch), skipped: [] };
    for (const id of uses) await importPages(store, scan, { id, title: 'Labelled pages' });
    for (const cell of document.cells) {
      const present = importsOfCell(cell).filter((id) => store.listing(id));
      if (present.length < importsOfCell(cell).length) cell.params.imports = present.length ? present : uses;
    }
    return { document, uses };
  },

  async writeNotebook(document: NotebookDocument): Promise<string> {
    const pins = (await planNotebook(document)).flatMap((cell) => cell.pins);
    return formatNotebookFile(
      document,
      findPinned(pins, [], (name) => store.pagesNamed(name)),
    );
  },

  async export({ key, table, format, columns, file, ...view }: TableAddress & ExportRequest & { file: string }) {
    const reader = new ResultReader(home.cache, key);
    try {
      const { tables } = reader.part('result');
      if (!Object.hasOwn(tables, table)) throw new InputError(`This result has no table named "${table}".`);
      const positions = reader.positionsInView(table, view);
      const exported = { ...tables[table], ...(columns && { columns }), rows: () => reader.rowsAt(table, positions) };
      mkdirSync(path.dirname(file), { recursive: true });
      await writeAtomically(file, (out) => writeTable(format, exported, out));
      return exported.title;
    } finally {
      reader.close();
    }
  },
};

export default threadHandler(tasks);
