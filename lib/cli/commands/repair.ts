import { Option, type Command } from 'commander';
import type { Page } from '../../page/page.ts';
import { InputError } from '../../support/errors.ts';
import type { Run } from '../../support/run.ts';
import { counted } from '../../support/strings.ts';
import { withProfile } from '../../wrappers/drift/make-profile.ts';
import { acceptRepair, sureFields, type FieldRepair, type Repair } from '../../wrappers/drift/proposal.ts';
import { proposeRepair } from '../../wrappers/drift/repair.ts';
import { checkDrift } from '../../wrappers/drift/watch.ts';
import { quoted } from '../../wrappers/field-values.ts';
import type { RuleDescription } from '../../wrappers/method.ts';
import { readWrapper, writeWrapper } from '../../wrappers/wrapper-file.ts';
import type { Wrapper } from '../../wrappers/wrapper.ts';
import { EXIT } from '../exit-status.ts';
import { clearProgress, printable, warn } from '../terminal.ts';
import { withWorkspace } from '../with-workspace.ts';

interface Options {
  wrapper: string;
  out: string;
  accept?: string[];
  reject?: string[];
  keepRules?: boolean;
}

const collect = (field: string, earlier: string[] = []) => [...earlier, field];

export default function define(command: Command): void {
  command
    .description('find the fields of a wrapper again on redesigned pages')
    .argument('<inputs...>', 'pages that the wrapper raises the alarm on')
    .requiredOption('--wrapper <file>', 'the broken wrapper')
    .requiredOption('--out <file>', 'the mended wrapper to write')
    .option('--accept <field>', "take a field's new rule although it is only a guess", collect)
    .option('--reject <field>', 'leave a field blank on the new layout', collect)
    .addOption(
      new Option('--keep-rules', 'change no rule, and take these pages as normal').conflicts(['accept', 'reject']),
    )
    .action(repair);
}

async function repair(inputs: string[], options: Options): Promise<void> {
  const wrapper = await readWrapper(options.wrapper);
  const stray = [...(options.accept ?? []), ...(options.reject ?? [])].find((field) => !wrapper.fields.includes(field));
  if (stray !== undefined) {
    throw new InputError(`${options.wrapper} has no field "${stray}". Its fields are: ${wrapper.fields.join(', ')}`);
  }
  await withWorkspace(inputs, { threads: 1 }, async (workspace) => {
    const [pages, { run }] = [workspace.pages(), workspace];
    const mended = await (options.keepRules ? withProfile(wrapper, pages, run) : mend(wrapper, pages, options, run));
    await writeWrapper(options.out, mended);
    const { alarms } = await checkDrift(mended, pages, run);
    for (const alarm of alarms) warn(alarm);
    if (alarms.length) process.exitCode = EXIT.drift;
  });
}

async function mend(wrapper: Wrapper, pages: Page[], options: Options, run: Run): Promise<Wrapper> {
  const { accept = [], reject = [] } = options;
  const proposal = await proposeRepair(wrapper, pages, run);
  if (!proposal) {
    warn('The wrapper reads these pages well, so it is written as it was.');
    return wrapper;
  }
  const guesses = proposal.fields.filter(({ field, status }) => status === 'guess' && accept.includes(field));
  const accepted = [...sureFields(proposal), ...guesses.map(({ field }) => field)].filter(
    (field) => !reject.includes(field),
  );
  clearProgress();
  process.stdout.write(
    process.stdout.isTTY ? printable(formatRepair(proposal, accepted)) : linesOf(proposal, accepted),
  );
  const { pages: replayed, changed } = proposal.replayed;
  const differences = changed.length ? `these read otherwise: ${changed.join(', ')}` : 'all read as before';
  if (replayed) warn(`Of ${counted(replayed, 'page')} of the old layout, ${differences}.`);
  const mended = acceptRepair(wrapper, proposal, accepted);
  if (mended === wrapper) {
    throw new InputError(`${options.wrapper}: no field has an accepted rule on these pages, so nothing was written`);
  }
  return mended;
}

const STATUS_WORDS: Record<FieldRepair['status'], string> = {
  kept: 'gives the same values',
  found: 'found again',
  guess: 'only a guess',
  lost: 'no good candidate',
};

function linesOf({ fields }: Repair, accepted: string[]): string {
  return fields.map((one) => `${JSON.stringify({ ...one, accepted: accepted.includes(one.field) })}\n`).join('');
}

function formatRepair({ fields }: Repair, accepted: string[]): string {
  const ruleLine = (name: string, rule?: RuleDescription) =>
    rule && `  ${name}  ${rule.text}${rule.css ? `  [${rule.css}]` : ''}`;
  const lines = fields.flatMap(({ field, status, oldRule, newRule, evidence, examples, runnerUp }) => {
    const hint = status === 'guess' ? ' (take it with --accept)' : '';
    const fate = accepted.includes(field) ? 'accepted' : `left blank${hint}`;
    return [
      `${field}: ${STATUS_WORDS[status]}; ${fate}`,
      ruleLine('old rule', oldRule),
      ruleLine('new rule', newRule),
      ...evidence.map((line) => `  evidence  ${line}`),
      ...examples.map(
        ({ name, text, old }) => `  example   ${name}: ${quoted(text)}; old rule: ${old ? quoted(old) : 'blank'}`,
      ),
      runnerUp && `  next best ${runnerUp.name}: ${quoted(runnerUp.text)}`,
    ];
  });
  return `${lines.filter(Boolean).join('\n')}\n`;
}
