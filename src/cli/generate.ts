import { join } from 'node:path';
import { type Command, Option } from 'commander';
import { InputError } from '../core/message/input-error.js';
import { counted } from '../core/message/phrase.js';
import { diskFile } from '../node/disk-input.js';
import { type JobToolsOptions, nodeTools } from '../node/job-tools.js';
import type { PageOptions } from '../paper/render/page.js';
import type { SheetRecord, Student } from '../paper/sheets/record.js';
import type { Folder } from '../workflow/folder/folder.js';
import { HOMEWORK_PAGE } from '../workflow/generate/homework.js';
import { volumesIn } from '../workflow/generate/volumes.js';
import { LAYOUT_PATH } from '../workflow/scan/paths.js';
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
  readonly format: string;
  readonly exam?: boolean;
  readonly homework?: boolean;
  readonly answerSheet?: boolean;
  readonly asIssued?: boolean;
}

const LEADS_TO_SOLUTIONS =
  'these sheets lead to their own solutions, through the code under each question; if the marks count, generate into a new folder with --homework or --exam';

async function studentsOf({ roster, column }: GenerateOptions): Promise<Student[] | undefined> {
  if (roster === undefined) {
    if (column) throw new InputError('--column says what a column of the roster holds; give --roster too');
    return undefined;
  }
  const { readRoster } = await import('../workflow/table-file.js');
  const { students, warnings } = await readRoster(diskFile(roster), column);
  warn(warnings);
  return students;
}

async function nextStep(out: string, folder: Folder, { homework }: SheetRecord): Promise<string> {
  if (homework)
    return `post ${join(out, HOMEWORK_PAGE)}, and no other file, for the whole class. Then run: markscheme grade ${asArgument(out)} DOWNLOAD.zip`;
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
  const formats = formatsNamed(options.format.split(','));
  const students = await studentsOf(options);
  const recipients = students ?? options.count ?? 1;
  const bank = await bankFrom(options);
  const conventions = await conventionsFrom(options);
  const [folder, tools] = [diskFolder(out), nodeTools(options)];
  const { record, added, warnings } = await withProgress('Writing sheets', (progress) =>
    workflow.generate(folder, tools, {
      ...options,
      bank,
      names,
      conventions,
      formats,
      recipients,
      progress,
      pathOf: (problem) => pathFrom(out, problem),
    }),
  );
  warn([...tools.warnings, ...warnings]);
  if (students && !record.exam && !record.homework) warn([LEADS_TO_SOLUTIONS]);
  const kept = record.sheets.length - added;
  const note = kept > 0 ? ` (${kept} already issued, ${added} new)` : '';
  say(
    `Wrote ${counted(record.sheets.length, 'sheet')}${note} to ${join(out, 'sheets')}, with solutions in ${join(out, 'solutions')}.`,
  );
  if (formats.includes('pdf')) {
    const [first, ...rest] = (await volumesIn(folder)).map(folder.shown);
    say(
      `Print ${first}${rest.length > 0 ? ` to ${rest.at(-1)}` : ''} on both sides: each sheet begins on a new leaf.`,
    );
  }
  say(`Keep ${join(out, 'record.json')}: marking needs it. The seed is ${record.seed}.`);
  say(`Next: ${await nextStep(out, folder, record)}`);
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
    .option(
      '--column <heading=use>',
      "say what a roster's column holds: student, name, first name, last name, email, large print, extra time, due or ignore (may be repeated)",
      repeated,
    )
    .option('--seed <text>', 'the same seed gives the same sheets (default: a new one)')
    .option('--format <list>', 'any of html, pdf, docx, md and tex, with commas between', 'html')
    .option(
      '--homework',
      'with --roster: one page on which each student answers and hands in; no question codes',
    )
    .option('--exam', 'a name box and room to write; no question codes')
    .option('--answer-sheet', 'with --exam --format pdf: a page of boxes for "scan" to read')
    .option('--url <url>', 'where you publish sheets/practice.html; each question gets a QR link to it')
    .option('--paper <size>', 'a4 or letter', 'a4')
    .option('--large-print', 'set the text in 18 point')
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
