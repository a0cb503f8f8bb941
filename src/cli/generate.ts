import { join } from 'node:path';
import { type Command, Option } from 'commander';
import { counted } from '../message/phrase.js';
import { bankFrom, bankOption, type BankOptions, examples, wholeNumber } from './options.js';
import { asArgument, say, warn } from './terminal.js';

interface GenerateOptions extends BankOptions {
  readonly out: string;
  readonly count?: number;
  readonly roster?: string;
  readonly seed?: string;
  readonly format: string;
  readonly exam?: boolean;
  readonly asIssued?: boolean;
}

async function generate(names: readonly string[], options: GenerateOptions): Promise<void> {
  const { generateFolder } = await import('../node/generate-folder.js');
  const { formatsNamed } = await import('../node/formats.js');
  const { out } = options;
  const formats = formatsNamed(options.format.split(','));
  const roster =
    options.roster === undefined
      ? undefined
      : await (await import('../node/table-file.js')).readRoster(options.roster);
  warn(roster?.warnings ?? []);
  const recipients = roster?.students ?? options.count ?? 1;
  const { record, added, warnings } = await generateFolder(await bankFrom(options), names, {
    ...options,
    formats,
    recipients,
  });
  warn(warnings);
  const kept = record.sheets.length - added;
  const note = kept > 0 ? ` (${kept} already issued, ${added} new)` : '';
  say(
    `Wrote ${counted(record.sheets.length, 'sheet')}${note} to ${join(out, 'sheets')}, with solutions in ${join(out, 'solutions')}.`,
  );
  say(`Keep ${join(out, 'record.json')}: marking needs it. The seed is ${record.seed}.`);
  const answers = join(out, 'answers.csv');
  say(`Next: fill in ${answers}, then run: markscheme grade ${asArgument(out)} ${asArgument(answers)}`);
}

export function addGenerate(program: Command): void {
  program
    .command('generate')
    .description('write randomised sheets and their worked solutions')
    .argument('<name...>', 'a paper, or problems, by id or by path')
    .requiredOption('--out <dir>', 'the folder to write; sheets already issued there are kept')
    .option('--count <n>', 'how many sheets there should be in all (default: 1)', wholeNumber)
    .addOption(
      new Option('--roster <file>', 'a sheet for each student on a class list (CSV or xlsx)').conflicts(
        'count',
      ),
    )
    .option('--seed <text>', 'the same seed gives the same sheets (default: a new one)')
    .option('--format <list>', 'any of html and md, with commas between', 'html')
    .option('--exam', 'a name box and room to write; no question codes')
    .option('--as-issued', 'add sheets from the problems in the record, though their files have changed')
    .addOption(bankOption())
    .addHelpText('after', examples('generate first-worksheet --count 30 --out week1'))
    .action(generate);
}
