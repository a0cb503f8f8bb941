import { existsSync, statSync } from 'node:fs';
import type { Command } from 'commander';
import { InputError } from '../core/message/input-error.js';
import { counted } from '../core/message/phrase.js';
import { trialsText } from '../paper/validate/trials-text.js';
import type { Validation } from '../paper/validate/validate.js';
import { bankOption, type BankOptions, examples } from './options.js';
import { asArgument, print, printJson, say, warn } from './terminal.js';
import { withoutRevision } from '../core/problem/revisions.js';

interface ValidateOptions extends BankOptions {
  readonly json?: boolean;
}

function report({ name, errors, warnings, trials }: Validation): void {
  print(
    `${name}: ${errors.length === 0 ? 'ok' : counted(errors.length, 'error')}${trials ? ` (${trialsText(trials)})` : ''}`,
  );
  for (const error of errors) say(error);
  warn(warnings);
}

async function validateCommand(paths: readonly string[], options: ValidateOptions): Promise<void> {
  const { openBank, yamlFilesIn } = await import('../node/bank.js');
  const { validate } = await import('../paper/validate/validate.js');
  const asked = paths.length > 0 ? paths : (options.bank ?? []);
  const folders = asked.filter((path) => existsSync(path) && statSync(path).isDirectory());
  const bank = openBank([...(options.bank ?? []), ...folders]);
  const names =
    asked.length > 0
      ? asked.flatMap((path) => (folders.includes(path) ? yamlFilesIn(path) : [path]))
      : [...new Set(bank.ids.map(withoutRevision))];
  if (names.length === 0)
    throw new InputError(`${asked.join(', ')}: there are no YAML files here; check the path`);

  const results = names.map((name) => {
    const result = validate(bank, name);
    if (!options.json) report(result);
    return result;
  });
  if (options.json) printJson(results);
  const count = (kind: 'errors' | 'warnings'): number =>
    results.reduce((sum, result) => sum + result[kind].length, 0);
  const summary = `Checked ${counted(names.length, 'file')}: ${counted(count('errors'), 'error')}, ${counted(count('warnings'), 'warning')}.`;
  if (count('errors') > 0) throw new InputError(`${summary} Mend the errors, then run this again.`);
  say(`${summary}\nNext: markscheme generate ${asArgument(names[0] ?? '')} --out trial`);
}

export function addValidate(program: Command): void {
  program
    .command('validate')
    .description('check problems and papers: schema, examples, fairness and variety')
    .argument('[path...]', 'files, folders or ids (default: the --bank folder, or else the bundled bank)')
    .option('--json', 'print JSON')
    .addOption(bankOption())
    .addHelpText('after', examples('validate my-problem.yaml'))
    .action(validateCommand);
}
