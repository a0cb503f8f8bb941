import { once } from 'node:events';
import type { Command } from 'commander';
import type { GradedClass } from '../class/graded.js';
import { countText } from '../core/message/phrase.js';
import { diskInput } from '../node/disk-input.js';
import { nodeTools } from '../node/job-tools.js';
import type { GradeOptions as JobOptions } from '../workflow/grade/grade.js';
import type { FolderGrading } from '../workflow/grade/mark-folder.js';
import { bankOption, type BankOptions, examples, repeated } from './options.js';
import { withProgress } from './progress.js';
import { say, warn } from './terminal.js';

interface GradeOptions extends BankOptions {
  readonly add?: boolean;
  readonly json?: boolean;
  readonly rekey?: boolean;
  readonly column?: readonly string[];
  readonly due?: string;
  readonly latePenalty?: string;
}

const MOST_WARNINGS = 20;
const SCRIPTS_PER_WRITE = 200;

/** A line a script, written a few at a time: a large class would not fit in one string. */
async function printResults({ scripts, warnings }: GradedClass): Promise<void> {
  const { scriptResult } = await import('../class/results/script-result.js');
  const { stdout } = process;
  stdout.write('{"results": [');
  for (let start = 0; start < scripts.length && stdout.writable; start += SCRIPTS_PER_WRITE) {
    const lines = scripts
      .slice(start, start + SCRIPTS_PER_WRITE)
      .map((script) => JSON.stringify(scriptResult(script)));
    if (stdout.write(`${start === 0 ? '' : ','}\n  ${lines.join(',\n  ')}`)) continue;
    // The wait ends in an error if the reader has closed the pipe.
    if (!(await once(stdout, 'drain').catch(() => undefined))) return;
  }
  stdout.write(`\n], "warnings": ${JSON.stringify(warnings, undefined, 2)}}\n`);
}

function warnBriefly(warnings: readonly string[], where: string): void {
  warn(warnings.slice(0, MOST_WARNINGS));
  const rest = warnings.length - MOST_WARNINGS;
  if (rest > 0) say(`warning: and ${countText(rest)} more, which are in ${where}`);
}

function sayWhatWasRead({ notes, warnings }: FolderGrading, where: string): void {
  for (const note of notes) say(note);
  warnBriefly(warnings, where);
}

async function grade(dir: string, paths: readonly string[], options: GradeOptions): Promise<void> {
  const workflow = await import('../workflow/grade/grade.js');
  const { diskFolder } = await import('../node/disk-folder.js');
  const { todaysProblem } = await import('../node/todays-problems.js');
  const [folder, tools] = [diskFolder(dir), nodeTools()];
  const asked: JobOptions = {
    files: [...new Set(paths)].map((path) => diskInput(path, dir)),
    add: options.add,
    column: options.column,
    due: options.due,
    latePenalty: options.latePenalty,
    rekey: options.rekey ? (id, record) => todaysProblem(id, record, dir, options.bank ?? []) : undefined,
  };
  if (options.json) {
    const grading = await withProgress('Marking', (progress) =>
      workflow.previewMarks(folder, tools, { ...asked, progress }),
    );
    sayWhatWasRead(grading, 'the JSON');
    return printResults(grading);
  }

  const graded = await withProgress('Marking', (progress) =>
    workflow.grade(folder, tools, {
      ...asked,
      progress,
      writing: (done, total) => progress(done, total, 'Writing feedback'),
    }),
  );
  const { sayWhoWasDropped, summarise } = await import('./grade-summary.js');
  sayWhoWasDropped(graded.dropped, graded.isPartial);
  sayWhatWasRead(graded.grading, 'results/review.csv');
  warn(graded.warnings);
  summarise(dir, graded.grading, graded);
}

export function addGrade(program: Command): void {
  program
    .command('grade')
    .description("mark a class's answers against the sheets that were issued")
    .argument('<dir>', 'the folder that "generate --out" wrote; any overrides.csv in it is applied')
    .argument(
      '[file...]',
      "tables of answers (CSV, TSV, xlsx), Moodle's or Canvas's zip, students' YAML or JSON files, folders of those, or marking that a colleague has sent back (default: all that were received)",
    )
    .option('--add', 'mark these files together with all that were received before')
    .option('--json', 'print the marks as JSON, and write nothing')
    .option(
      '--column <heading=use>',
      'say what a column holds: a label such as 1a, or student, sheet, email, name, time or ignore (may be repeated)',
      repeated,
    )
    .option(
      '--due <time>',
      'list scripts that came after this, as "2026-11-02 17:00", in this computer\'s zone unless you add one such as America/New_York; remembered until "none"',
    )
    .option('--late-penalty <amount>', 'take 10%, or "2 marks", for each day begun; remembered until "none"')
    .option('--rekey', "mark with today's answers to the problems, on the numbers that were issued")
    .addOption(bankOption())
    .addHelpText(
      'after',
      examples(
        'grade week1 week1/answers.csv',
        'grade week1 late.csv --add',
        'grade week1',
        'grade week1 download.zip worksheet.csv --due "2026-11-02 17:00" --late-penalty 10%',
        'grade week1 form.xlsx --column "Your number=student" --column "Precision=1b"',
      ),
    )
    .action(grade);
}
