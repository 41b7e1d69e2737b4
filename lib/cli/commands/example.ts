import { Argument, type Command } from 'commander';
import { EXAMPLE_NAMES, loadExample, type ExampleName } from '../../examples/example.ts';
import { saveExample } from '../../examples/save.ts';
import { counted } from '../../support/strings.ts';
import { printTable } from '../output.ts';
import { warn } from '../terminal.ts';

export default function define(command: Command): void {
  command
    .description('list the example corpora, or write one to a folder')
    .addArgument(new Argument('[name]', 'the example to write').choices(EXAMPLE_NAMES))
    .option('--out <folder>', "where to write it (default: a folder of the example's name)")
    .action(async (name: ExampleName | undefined, { out }: { out?: string }) => {
      if (name) return write(name, out ?? name);
      if (out !== undefined) command.error('error: name the example to write, as in `unmold example shop --out shop`');
      await list();
    });
}

async function write(name: ExampleName, folder: string): Promise<void> {
  const files = (await loadExample(name)).files();
  saveExample(files, folder);
  warn(`wrote ${counted(files.length, 'file')} to ${folder}`);
}

async function list(): Promise<void> {
  const rows = await Promise.all(
    EXAMPLE_NAMES.map(async (name) => {
      const { title, description } = await loadExample(name);
      return { cells: { name, title, description } };
    }),
  );
  const columns = ['name', 'title', 'description'].map((id) => ({ id, label: id }));
  await printTable({}, { title: 'Examples', columns, rows: () => rows });
}
