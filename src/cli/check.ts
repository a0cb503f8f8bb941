import type { Command } from 'commander';
import type { Mark } from '../core/marking/mark.js';
import { InputError } from '../core/message/input-error.js';
import { quoted } from '../core/message/phrase.js';
import type { Question } from '../core/question/question.js';
import {
  bankFrom,
  bankOption,
  type BankOptions,
  conventionsFrom,
  conventionsOption,
  type ConventionsOptions,
  examples,
} from './options.js';
import { type Keyboard, withKeyboard } from './keyboard.js';
import { asArgument, print, printJson, say } from './terminal.js';
import { publicIdOf } from '../core/problem/revisions.js';
import { wholeIdOf } from '../core/problem/cut-id.js';

interface CheckOptions extends BankOptions, ConventionsOptions {
  readonly json?: boolean;
  readonly steps?: boolean;
}

function splitAnswer(argument: string): [string, string] {
  const sign = argument.indexOf('=');
  if (sign > 0) return [argument.slice(0, sign), argument.slice(sign + 1)];
  throw new InputError(
    `${quoted(argument)} names no part; write a=0.94, and put an answer that has spaces in quotes`,
  );
}

/** Whether the key would be shown for this verdict. */
const isMissed = ({ verdict }: Mark): boolean =>
  !['correct', 'blank', 'unreadable', 'unmarked'].includes(verdict);

/**
 * Reads an answer a line, from the keyboard or from a pipe. Second tries come after all the first ones, so that a
 * pipe which has one line for each answer still fills each with its own.
 */
async function askAnswers(question: Question, { ask }: Keyboard): Promise<Map<string, string>> {
  const { plainText } = await import('../core/question/plain-text.js');
  const { checkAnswers } = await import('../core/marking/check.js');
  const { isProse } = await import('../core/problem/contents.js');
  const parts = question.parts.filter((part) => !isProse(part.definition));
  const answers = new Map<string, string>();
  say(`${question.problem.title}\nType each answer from your sheet, or just press Enter to skip one.`);
  for (const { definition, answers: asked } of parts) {
    say(`\n(${definition.label}) ${plainText(definition.prompt, question)}`);
    if (definition.type === 'written')
      say('Type its points, such as (0, 0) (1/5, 0.6), and the word diagonal if you drew that line.');
    for (const { label } of asked) {
      const typed = await ask(`${label} = `);
      if (typed === undefined) return answers;
      answers.set(label, typed);
    }
  }
  for (const label of answers.keys()) {
    // Marked afresh, since mending one answer changes what is said of those that follow from it.
    const mark = checkAnswers(question, answers).find((each) => each.label === label);
    if (!mark || !(isMissed(mark) || mark.verdict === 'unreadable')) continue;
    say(
      `\n(${label}) ${mark.given}: ${mark.feedback}\nTry once more, or just press Enter to keep that answer.`,
    );
    const typed = await ask(`${label} = `);
    if (typed === undefined) break;
    if (typed.trim() !== '') answers.set(label, typed);
  }
  return answers;
}

function markText(mark: Mark, score: string): string {
  const { label, given, expected, verdict, feedback, remark } = mark;
  const heading = `(${label}) ${given.trim() === '' ? '' : `${given}: `}${verdict}, ${score}`;
  if (verdict === 'blank' || remark === '') return heading;
  return `${heading}\n    ${feedback}${isMissed(mark) ? ` The answer is ${expected}.` : ''}`;
}

/** The options that a suggested command needs, to find the same problem in the same words. */
function sameCourse({ bank = [], conventions }: CheckOptions): string {
  const banks = bank.map((folder) => ` --bank ${asArgument(folder)}`).join('');
  return banks + (conventions === undefined ? '' : ` --conventions ${asArgument(conventions)}`);
}

async function check(first: string, rest: readonly string[], options: CheckOptions): Promise<void> {
  const { codeInLine } = await import('../core/question/code.js');
  // A sheet's whole line, pasted without quotes, arrives as three arguments.
  const isLine = /^question code:?$/i.test(`${first} ${rest[0]}`);
  const [line = '', ...typed] = isLine ? rest.slice(1) : [first, ...rest];
  const code = codeInLine(line);
  const { checkAnswers, questionNamed } = await import('../core/marking/check.js');
  const { marksText, outOf, resultOf, totalOf } = await import('../core/marking/result.js');
  const question = questionNamed(await bankFrom(options), code, await conventionsFrom(options));
  const isAsked = typed.length === 0 && !options.steps;
  const answers = isAsked
    ? await withKeyboard((keyboard) => askAnswers(question, keyboard))
    : typed.map(splitAnswer);
  if (isAsked) say('');
  const marks = checkAnswers(question, answers);
  if (options.steps) {
    const { askSteps, printSteps } = await import('./check-steps.js');
    return options.json ? printSteps(question, marks) : askSteps(question, marks);
  }
  if (options.json) return printJson({ student: code, sheet: code, ...resultOf(marks) });

  for (const mark of marks) print(markText(mark, `${marksText(mark.marks)}/${marksText(mark.outOf)}`));
  print(`\nTotal: ${marksText(totalOf(marks))}/${marksText(outOf(marks))}`);
  const hasSteps = (label: string): boolean =>
    question.parts.some(({ answers: own }) =>
      own.some((each) => each.label === label && each.kind === 'number'),
    );
  if (marks.some(({ label, verdict }) => verdict === 'incorrect' && hasSteps(label)))
    say('To find the step where an answer went wrong, run this again with --steps.');
  const id = wholeIdOf({ ...question.problem, id: publicIdOf(question.problem) });
  say(
    `Next: for new numbers and a worked solution, run: markscheme generate ${asArgument(id)}${sameCourse(options)} --out more-practice`,
  );
}

export function addCheck(program: Command): void {
  program
    .command('check')
    .description('check your answers to one question')
    .argument('<code>', 'the question code printed on the sheet')
    .argument('[answers...]', 'such as a=0.94 b=2/3 c.1=150; you are asked for them if none are given')
    .option('--steps', 'work through the question a step at a time; with answers, only the wrong ones')
    .option('--json', 'print JSON')
    .addOption(bankOption())
    .addOption(conventionsOption())
    .addHelpText(
      'after',
      examples('check message-filter/9X0G-GM18 a=0.872 b=0.755', 'check message-filter/9X0G-GM18 --steps'),
    )
    .action(check);
}
