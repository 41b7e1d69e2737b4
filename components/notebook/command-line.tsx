import { CodeBlock } from '../ui/index.ts';
import { PAGES_ARGUMENT } from './definition.ts';

function quoted(argument: string): string {
  return /^[\w@%+=:,./-]+$/.test(argument) ? argument : `'${argument.replaceAll("'", "'\\''")}'`;
}

export function CommandLine({ argsOf }: { argsOf: () => string[] | undefined }) {
  const args = argsOf();
  return (
    <div className="space-y-2">
      {args && (
        <>
          <p className="font-medium">This cell, from a shell</p>
          <CodeBlock label="Command" code={['unmold', ...args].map(quoted).join(' ')} />
        </>
      )}
      <p className="font-medium not-first:pt-2">The whole notebook, on new pages</p>
      <CodeBlock label="Command for the notebook" code={`unmold run notebook.json ${PAGES_ARGUMENT}`} />
      <p className="text-xs text-muted">
        Export the notebook from its menu to get that file. It keeps every pick, label and edit.
      </p>
    </div>
  );
}
