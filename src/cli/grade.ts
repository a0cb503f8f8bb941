import { once } from 'node:events';
import { type Command, Option } from 'commander';
import { countText } from '../core/message/phrase.js';
import { diskInput } from '../node/disk-input.js';
import { nodeTools } from '../node/job-tools.js';
import type { GradeOptions as JobOptions } from '../workflow/grade/grade.js';
import type { MarkedFolder } from '../workflow/grade/mark-folder.js';
import type { Orders } from '../workflow/grade/orders.js';
import { bankOption, type BankOptions, examples, repeated, wholeNumber } from './options.js';
import { withProgress } from './progress.js';
import { say, warn } from './terminal.js';

interface GradeOptions extends BankOptions, Orders {
  readonly add?: boolean;
  readonly replace?: boolean;
  readonly provisional?: boolean;
  readonly alike?: boolean;
  readonly json?: boolean;
  readonly rekey?: boolean;
  readonly column?: readonly string[];
  readonly due?: string;
  readonly latePenalty?: string;
}

const MOST_WARNINGS = 20;
const SCRIPTS_PER_WRITE = 200;

/** A line a script, written a few at a time: a large class would not fit in one string. */
async function printResults(
  { entries, issues }: MarkedFolder,
  warnings: readonly string[],
  dir: string,
): Promise<void> {
  const { scriptResults } = await import('../class/results/script-result.js');
  const { reasonOf } = await import('../class/issues/codes.js');
  const { remedyOf } = await import('./grade-holds.js');
  const scripts = entries.filter(({ script }) => script);
  const { stdout } = process;
  stdout.write('{"results": [');
  for (let start = 0; start < scripts.length && stdout.writable; start += SCRIPTS_PER_WRITE) {
    const lines = scripts
      .slice(start, start + SCRIPTS_PER_WRITE)
      .flatMap(scriptResults)
      .map((result) => JSON.stringify(result));
    if (stdout.write(`${start === 0 ? '' : ','}\n  ${lines.join(',\n  ')}`)) continue;
    // The wait ends in an error if the reader has closed the pipe.
    if (!(await once(stdout, 'drain').catch(() => undefined))) return;
  }
  const rest = {
    students: entries.map(({ student, status }) => ({ student: student.id, status })),
    issues: issues.map((issue) => {
      const { id, code, students, place } = issue;
      const label = 'label' in issue ? issue.label : undefined;
      return { id, code, students, label, place, reason: reasonOf(issue), remedy: remedyOf(issue, dir) };
    }),
    warnings,
  };
  const lists = Object.entries(rest).map(
    ([key, items]) => `"${key}": [${items.map((item) => `\n  ${JSON.stringify(item)}`).join(',')}\n]`,
  );
  stdout.write(`\n], ${lists.join(', ')}}\n`);
}

function sayWhatWasRead(notes: readonly string[], warnings: readonly string[]): void {
  for (const note of notes) say(note);
  warn(warnings.slice(0, MOST_WARNINGS));
  const rest = warnings.length - MOST_WARNINGS;
  if (rest > 0) say(`warning: and ${countText(rest)} more`);
}

async function grade(dir: string, paths: readonly string[], options: GradeOptions): Promise<void> {
  const workflow = await import('../workflow/grade/grade.js');
  const { diskFolder } = await import('../node/disk-folder.js');
  const { todaysProblem } = await import('../node/todays-problems.js');
  const [folder, tools] = [diskFolder(dir), nodeTools()];
  const asked: JobOptions = {
    ...options,
    files: [...new Set(paths)].map((path) => diskInput(path, dir)),
    lacking: options.add ? 'add' : options.replace ? 'replace' : undefined,
    rekey: options.rekey ? (id, record) => todaysProblem(id, record, dir, options.bank ?? []) : undefined,
  };
  if (options.json) {
    const marked = await withProgress('Marking', (progress) =>
      workflow.previewMarks(folder, tools, { ...asked, progress }),
    );
    const { warningsOf } = await import('../class/issues/codes.js');
    const warnings = [...marked.warnings, ...warningsOf(marked.issues)];
    sayWhatWasRead(marked.notes, warnings);
    return printResults(marked, warnings, dir);
  }

  const graded = await withProgress('Marking', (progress) =>
    workflow.grade(folder, tools, {
      ...asked,
      progress,
      writing: (done, total) => progress(done, total, 'Writing feedback'),
    }),
  );
  sayWhatWasRead(graded.marked.notes, graded.marked.warnings);
  warn(graded.warnings);
  (await import('./grade-summary.js')).summarise(dir, graded, options.provisional ?? false);
}

export function addGrade(program: Command): void {
  program
    .command('grade')
    .description("mark a class's answers against the sheets that were issued")
    .argument('<dir>', 'the folder that "generate --out" wrote; any overrides.csv in it is applied')
    .argument(
      '[file...]',
      "tables of answers (CSV, TSV, xlsx), a SCORM report, Moodle's or Canvas's zip, students' YAML or JSON files, folders of those, or marking that a colleague has sent back; they are added to all that were received",
    )
    .option('--add', 'if a new version of a file lacks students whom the old one had, keep their rows')
    .addOption(new Option('--replace', 'if it lacks them, drop their rows').conflicts('add'))
    .option('--provisional', 'let totals that wait only for marks into the gradebook files')
    .option(
      '--accept <issue>',
      'take an issue as it seems; give its id, or its code for all such (may be repeated)',
      repeated,
    )
    .option(
      '--ignore <issue>',
      'leave out the row or file that an issue is about (may be repeated)',
      repeated,
    )
    .option('--assign <issue=student[:sheet]>', 'say whose a row or file is (may be repeated)', repeated)
    .option('--handed-in <student=time>', 'say when a student handed in (may be repeated)', repeated)
    .option('--alike', 'give each mark of yours to the waiting answers that are like it')
    .option(
      '--undo <step>',
      'undo a step of results/history.csv (may be repeated)',
      (text, earlier: number[] | undefined) => [...(earlier ?? []), wholeNumber(text)],
    )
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
        'grade week1 late.csv',
        'grade week1 scorm-report.xlsx',
        'grade week1 --alike --accept blank-answer',
        'grade week1 download.zip worksheet.csv --due "2026-11-02 17:00" --late-penalty 10%',
        'grade week1 form.xlsx --column "Your number=student" --column "Precision=1b"',
      ),
    )
    .action(grade);
}
