import { InvalidArgumentError, Option, type Command } from 'commander';
import type { PageInfo } from '../../page/page.ts';
import { InputError } from '../../support/errors.ts';
import { describeWrapper } from '../../wrappers/apply.ts';
import { withProfile } from '../../wrappers/drift/make-profile.ts';
import { readLabels } from '../../wrappers/labels/read.ts';
import { DEFAULT_SECONDS, learnWrapper, type Learning } from '../../wrappers/learn.ts';
import { METHOD_NAMES, type MethodName } from '../../wrappers/method-names.ts';
import type { RuleDescription } from '../../wrappers/method.ts';
import { withSelector } from '../../wrappers/selector.ts';
import { writeWrapper } from '../../wrappers/wrapper-file.ts';
import type { FieldSelector } from '../../wrappers/wrapper.ts';
import { wholeNumber } from '../options.ts';
import { clearProgress, printable, warn } from '../terminal.ts';
import { withWorkspace } from '../with-workspace.ts';

interface Options {
  labels?: string;
  out: string;
  method: MethodName;
  seconds: number;
  selector?: FieldSelector[];
}

export default function define(command: Command): void {
  command
    .description('learn a wrapper from labelled pages, for `extract --wrapper`')
    .argument('<inputs...>', 'the labelled pages and any others of the same site')
    .option('--labels <file>', 'labels as JSON Lines, CSV or XLSX; only shopbot needs none')
    .requiredOption('--out <file>', 'the wrapper file to write')
    .addOption(new Option('--method <method>', 'how to learn').choices(METHOD_NAMES).default('auto'))
    .option('--seconds <n>', 'how long the method may search', wholeNumber(1), DEFAULT_SECONDS)
    .option('--selector <field=selector>', "a CSS selector or XPath in place of a field's rule", addSelector)
    .action((inputs: string[], options: Options) => {
      if (!options.labels && options.method !== 'shopbot') {
        command.error("error: required option '--labels <file>' not specified");
      }
      return learn(inputs, options);
    });
}

function addSelector(text: string, earlier: FieldSelector[] = []): FieldSelector[] {
  const [, field, selector] = /^([^=]+)=(.+)$/s.exec(text) ?? [];
  if (!field) throw new InvalidArgumentError('Write it as price=span.price.');
  return [...earlier, { field: field.trim(), selector }];
}

async function learn(inputs: string[], options: Options): Promise<void> {
  const { labels: file, out, method, seconds, selector: selectors = [] } = options;
  const labels = file ? await readLabels(file) : [];
  await withWorkspace(inputs, { threads: 1 }, async (workspace) => {
    const pages = workspace.pages();
    const learning = await learnWrapper(pages, labels, { ...workspace.run, method, seconds });
    for (const { message } of learning.problems) warn(`${file}: ${message}`);
    if (learning.kind !== 'learned') throw new InputError(explainFailure(method, learning, pages));
    const wrapper = selectors.reduce(
      (last, { field, selector }) => withSelector(last, field, selector),
      learning.wrapper,
    );
    await writeWrapper(out, selectors.length ? await withProfile(wrapper, pages, workspace.run) : wrapper);
    clearProgress();
    if (process.stdout.isTTY) process.stdout.write(printable(formatRules(await describeWrapper(wrapper))));
  });
}

function explainFailure(
  method: MethodName,
  failure: Exclude<Learning, { kind: 'learned' }>,
  pages: PageInfo[],
): string {
  const verdict = {
    'no-wrapper': `no ${method} wrapper fits these labels`,
    'out-of-time': `${method} ran out of time (see --seconds)`,
    'not-applicable': `${method} does not apply here`,
  }[failure.kind];
  const evidence = failure.kind === 'no-wrapper' ? (failure.evidence ?? []) : [];
  const nameOf = (id: string) => pages.find((page) => page.id === id)?.name ?? id;
  const places = evidence.map(({ page, span, note }) => `  ${nameOf(page)}, ${span.start}–${span.end}: ${note}`);
  return [`${verdict}. ${failure.reason}`, ...places].join('\n');
}

function formatRules(rules: RuleDescription[]): string {
  const lines = rules.flatMap(({ subject, text, notation, css, xpath }) => [
    `${subject}: ${text}`,
    ...[...(notation?.split('\n') ?? []), css && `CSS    ${css}`, xpath && `XPath  ${xpath}`]
      .filter(Boolean)
      .map((line) => `  ${line}`),
  ]);
  return `${lines.join('\n')}\n`;
}
