import { basename, join, resolve } from 'node:path';
import { type Command, Option } from 'commander';
import { InputError } from '../core/message/input-error.js';
import { counted } from '../core/message/phrase.js';
import { diskFile } from '../node/disk-input.js';
import { type JobToolsOptions, nodeTools } from '../node/job-tools.js';
import type { PageOptions } from '../paper/render/page.js';
import { kindOf } from '../paper/sheets/kind.js';
import type { SheetRecord } from '../paper/sheets/record.js';
import type { Folder } from '../workflow/folder/folder.js';
import { PRINT_FILE } from '../workflow/generate/volumes.js';
import { LAYOUT_PATH } from '../workflow/scan/paths.js';
import type { Roster } from '../workflow/table-file.js';
import {
  bankFrom,
  bankOption,
  type BankOptions,
  conventionsFrom,
  conventionsOption,
  type ConventionsOptions,
  examples,
  repeated,
  wholeNumber,
} from './options.js';
import { withProgress } from './progress.js';
import { asArgument, say, warn } from './terminal.js';

interface GenerateOptions extends BankOptions, ConventionsOptions, JobToolsOptions, PageOptions {
  readonly out: string;
  readonly count?: number;
  readonly roster?: string;
  readonly column?: readonly string[];
  readonly seed?: string;
  readonly title?: string;
  readonly versions?: number;
  readonly format?: string;
  readonly practice?: boolean;
  readonly exam?: boolean;
  readonly homework?: boolean;
  readonly answerSheet?: boolean;
  readonly asIssued?: boolean;
}

async function rosterOf({ roster, column }: GenerateOptions, folder: Folder): Promise<Roster | undefined> {
  if (roster === undefined) {
    if (column) throw new InputError('--column says what a column of the roster holds; give --roster too');
    return undefined;
  }
  const { readRoster } = await import('../workflow/table-file.js');
  const { readRecord, RECORD } = await import('../workflow/record-file.js');
  const { readSettings } = await import('../workflow/generate/settings.js');
  const record = (await folder.has(RECORD)) ? await readRecord(folder) : undefined;
  const read = await readRoster(diskFile(roster), column, (await readSettings(folder, record)).mappings);
  warn(read.warnings);
  return read;
}

async function nextStep(out: string, folder: Folder, { homework }: SheetRecord): Promise<string> {
  const { HOMEWORK_PACKAGE, HOMEWORK_PAGE } = await import('../workflow/generate/generate.js');
  if (homework)
    return `add ${join(out, HOMEWORK_PACKAGE)} to your course as a SCORM activity, or else post ${join(out, HOMEWORK_PAGE)}. Give out no other file. Then mark the activity's report, or the zip of uploads: markscheme grade ${asArgument(out)} DOWNLOAD`;
  if (await folder.has(LAYOUT_PATH))
    return `scan the answer sheets, then run: markscheme scan ${asArgument(out)} SCANS.pdf`;
  const answers = join(out, 'answers.csv');
  return `fill in ${answers}, then run: markscheme grade ${asArgument(out)} ${asArgument(answers)}`;
}

async function generate(names: readonly string[], options: GenerateOptions): Promise<void> {
  const workflow = await import('../workflow/generate/generate.js');
  const { diskFolder } = await import('../node/disk-folder.js');
  const { pathFrom } = await import('../node/todays-problems.js');
  const { formatsNamed } = await import('../workflow/generate/formats.js');
  const { out } = options;
  const asked = options.format === undefined ? undefined : formatsNamed(options.format.split(','));
  const folder = diskFolder(out);
  const roster = await rosterOf(options, folder);
  const recipients = roster?.students ?? options.count ?? 1;
  const bank = await bankFrom(options);
  const conventions = await conventionsFrom(options);
  const tools = nodeTools(options);
  const { record, added, formats, warnings } = await withProgress('Writing sheets', (progress) =>
    workflow.generate(folder, tools, {
      ...options,
      bank,
      names,
      folderName: basename(resolve(out)),
      conventions,
      formats: asked,
      recipients,
      mappings: roster?.mappings,
      progress,
      pathOf: (problem) => pathFrom(out, problem),
    }),
  );
  warn([...tools.warnings, ...warnings]);
  const kept = record.sheets.length - added;
  const note = kept > 0 ? ` (${kept} already issued, ${added} new)` : '';
  say(
    `Wrote ${counted(record.sheets.length, 'sheet')}${note} to ${join(out, 'sheets')}, with solutions in ${join(out, 'solutions')}.`,
  );
  if (record.homework && kept > 0 && added > 0)
    say('The page or package that is posted has no sheet for the new students, so post it again.');
  if (roster && kindOf(record) === 'practice')
    say('These are practice sheets: the code under each question leads to its solution.');
  if (formats.includes('pdf'))
    say(`Print ${folder.shown(PRINT_FILE)} on both sides: each sheet begins on a new leaf.`);
  say(`Keep ${join(out, 'record.json')}: marking needs it. The seed is ${record.seed}.`);
  say(`Next: ${await nextStep(out, folder, record)}`);
}

export function addGenerate(program: Command): void {
  program
    .command('generate')
    .description('write randomised sheets and their worked solutions')
    .argument('<name...>', 'a paper, or problems, by id or by path')
    .requiredOption(
      '--out <dir>',
      'the folder to write; it keeps its sheets, and remembers how they were made',
    )
    .option('--count <n>', 'how many sheets there should be in all (default: 1)', wholeNumber)
    .addOption(
      new Option('--roster <file>', 'a sheet for each student on a class list (CSV or xlsx)').conflicts(
        'count',
      ),
    )
    .option(
      '--column <heading=use>',
      "say what a roster's column holds: student, name, first name, last name, email, large print, extra time, due, role, left or ignore (may be repeated)",
      repeated,
    )
    .option(
      '--title <text>',
      "the title of the sheets, and of the gradebook's column (default: the paper's, or the folder's name)",
    )
    .option('--versions <n>', 'share out only this many sets of numbers, evenly', wholeNumber)
    .option('--seed <text>', 'the same seed gives the same sheets (default: a new one)')
    .option('--format <list>', 'any of html, pdf, docx, md and tex, with commas between (default: html)')
    .option('--practice', 'question codes and a page of solutions; without --roster, this is the default')
    .option(
      '--homework',
      'with --roster: one page on which each student answers and hands in; no question codes',
    )
    .option('--exam', 'a name box and room to write; no question codes')
    .option('--answer-sheet', 'with --exam --format pdf: a page of boxes for "scan" to read')
    .option(
      '--url <url>',
      'where you publish the practice page; practice sheets and feedback pages link to it',
    )
    .option('--paper <size>', 'a4 or letter (default: a4)')
    .option('--large-print', 'set the text in 18 point')
    .option('--no-large-print', 'go back to the usual size')
    .option('--templates <dir>', 'your own header or layouts, named as the bundled ones are')
    .option('--fonts <dir>', 'a folder of more fonts for PDF (may be repeated)', repeated)
    .option('--as-issued', 'add sheets from the problems in the record, though their files have changed')
    .addOption(conventionsOption())
    .addOption(bankOption())
    .addHelpText(
      'after',
      examples(
        'generate first-worksheet --count 30 --out week1',
        'generate first-worksheet --roster class.csv --homework --out week2',
        'generate first-worksheet --roster class.csv --exam --format pdf --out midterm',
      ),
    )
    .action(generate);
}
