import { Command, CommanderError } from 'commander';
import { CodedError, type RefusalCode } from '../class/issues/coded-error.js';
import { InputError } from '../core/message/input-error.js';
import { fileFault, readText } from '../node/files.js';
import { packagePath } from '../node/package.js';
import { addCheck } from './check.js';
import { addExport } from './export.js';
import { addGenerate } from './generate.js';
import { addGrade } from './grade.js';
import { addList } from './list.js';
import { addNew } from './new.js';
import { examples } from './options.js';
import { addScan } from './scan.js';
import { addSite } from './site.js';
import { addSolve } from './solve.js';
import { addStudio } from './studio.js';
import { say } from './terminal.js';
import { addTotal } from './total.js';
import { addValidate } from './validate.js';

/** Each declares its arguments here, and imports the code that does its job only when it runs. */
const COMMANDS: readonly ((program: Command) => void)[] = [
  addList,
  addGenerate,
  addScan,
  addGrade,
  addTotal,
  addCheck,
  addSite,
  addStudio,
  addSolve,
  addValidate,
  addNew,
  addExport,
];

/** The flag that mends each refusal that has a code. */
const FLAGS: Readonly<Record<RefusalCode, string>> = {
  'no-student-column': 'or say what the columns hold, as in --column "HEADING=student"',
  'no-answer-column': 'or map each with --column "HEADING=1a"',
  'numbered-responses': 'map each response, as in --column "Response 2=1f" --column "Response 3=2"',
  'twin-columns': 'give --column the number of the one you mean, as in "#3=1a"',
  'lacking-rows': 'run "grade" with --add to keep their rows, or --replace to drop them',
};

/** Runs a command line, and gives the exit status: 0 when the job is done, 1 when input is refused. */
export async function run(args: readonly string[]): Promise<number> {
  const { version } = JSON.parse(readText(packagePath('package.json'))) as { readonly version: string };
  const program = new Command('markscheme')
    .description('Randomised exercise sheets on classification metrics, marked as a fair examiner would.')
    .version(version)
    .exitOverride()
    .showHelpAfterError('(add --help for usage and an example)')
    .addHelpText(
      'after',
      examples('generate first-worksheet --count 30 --out week1', 'grade week1 week1/answers.csv'),
    );
  for (const add of COMMANDS) add(program);
  try {
    await program.parseAsync(args, { from: 'user' });
    return 0;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode;
    const message = error instanceof InputError ? error.message : fileFault(error);
    if (message === undefined) throw error;
    say(error instanceof CodedError ? `${message}; ${FLAGS[error.code]}` : message);
    return 1;
  }
}
