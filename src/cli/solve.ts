import type { Command } from 'commander';
import { InputError } from '../core/message/input-error.js';
import { listed } from '../core/message/phrase.js';
import type { Counts } from '../core/question/solve.js';
import { examples, wholeNumber } from './options.js';
import { stepsText } from './steps.js';
import { print, printJson, say } from './terminal.js';

interface SolveOptions extends Partial<Counts> {
  readonly decimals: number;
  readonly json?: boolean;
}

const CELLS = ['tp', 'fp', 'fn', 'tn'] as const;

async function solveCommand(formula: string | undefined, options: SolveOptions): Promise<void> {
  const { solve, solveMatrix } = await import('../core/question/solve.js');
  const { tp = 0, fp = 0, fn = 0, tn = 0, decimals, json } = options;
  const missing = CELLS.filter((cell) => options[cell] === undefined).map((cell) => `--${cell}`);
  if ((formula === undefined) === (missing.length === CELLS.length)) {
    throw new InputError('give either a formula or the four counts --tp, --fp, --fn and --tn');
  }
  if (formula === undefined && missing.length > 0) {
    throw new InputError(`a matrix needs all four counts; add ${listed(missing, 'and')}`);
  }

  if (formula === undefined) {
    const metrics = solveMatrix({ tp, fp, fn, tn }, decimals);
    if (json) return printJson({ metrics });
    print(stepsText(metrics.flatMap((metric) => metric.steps)));
  } else {
    const solved = solve(formula, decimals);
    if (json) return printJson(solved);
    print(solved.steps.length > 0 ? stepsText(solved.steps) : solved.value);
  }
  say('\nNext: add --decimals for more places, or run "markscheme list" for problems to practise on.');
}

export function addSolve(program: Command): void {
  const command = program
    .command('solve')
    .description('show the working of a formula, or of every metric of a matrix')
    .argument('[formula]', 'in quotes')
    // A formula may begin with a minus sign.
    .allowUnknownOption();
  for (const cell of CELLS)
    command.option(`--${cell} <n>`, `the ${cell.toUpperCase()} count, in place of a formula`, wholeNumber);
  command
    .option('--decimals <n>', 'decimal places in the result', wholeNumber, 3)
    .option('--json', 'print JSON')
    .addHelpText(
      'after',
      examples(
        'solve "f1(confusion(tp=80, fp=40, fn=20, tn=860))"',
        'solve --tp 80 --fp 40 --fn 20 --tn 860',
      ),
    )
    .action(solveCommand);
}
