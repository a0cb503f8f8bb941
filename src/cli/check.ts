import { createInterface } from 'node:readline';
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
import { asArgument, print, printJson, say } from './terminal.js';
import { publicIdOf } from '../core/problem/revisions.js';
import { wholeIdOf } from '../core/problem/cut.js';

interface CheckOptions extends BankOptions, ConventionsOptions {
  readonly json?: boolean;
}

function splitAnswer(argument: string): [string, string] {
  const sign = argument.indexOf('=');
  if (sign > 0) return [argument.slice(0, sign), argument.slice(sign + 1)];
  throw new InputError(
    `${quoted(argument)} names no part; write a=0.94, and put an answer that has spaces in quotes`,
  );
}

/** Reads an answer a line, from the keyboard or from a pipe. */
async function ask(question: Question): Promise<[string, string][]> {
  const { plainText } = await import('../core/question/plain-text.js');
  const { isProse } = await import('../core/problem/contents.js');
  const input = createInterface({ input: process.stdin, output: process.stderr });
  const lines = input[Symbol.asyncIterator]();
  const answers: [string, string][] = [];
  say(`${question.problem.title}\nType each answer from your sheet, or just press Enter to skip one.`);
  parts: for (const { definition, answers: asked } of question.parts.filter(
    (part) => !isProse(part.definition),
  )) {
    say(`\n(${definition.label}) ${plainText(definition.prompt, question)}`);
    if (definition.type === 'written')
      say('Type its points, such as (0, 0) (1/5, 0.6), and the word diagonal if you drew that line.');
    for (const { label } of asked) {
      input.setPrompt(`${label} = `);
      input.prompt();
      const line = await lines.next();
      if (line.done) break parts;
      answers.push([label, line.value]);
    }
  }
  input.close();
  say('');
  return answers;
}

function markText({ label, given, expected, verdict, feedback }: Mark, score: string): string {
  const heading = `(${label}) ${given.trim() === '' ? '' : `${given}: `}${verdict}, ${score}`;
  if (verdict === 'blank' || feedback === 'Correct.') return heading;
  const key = ['imprecise', 'incorrect', 'follow-through'].includes(verdict)
    ? ` The answer is ${expected}.`
    : '';
  return `${heading}\n    ${feedback}${key}`;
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
  const marks = checkAnswers(question, typed.length > 0 ? typed.map(splitAnswer) : await ask(question));
  if (options.json) return printJson({ student: code, sheet: code, ...resultOf(marks) });

  for (const mark of marks) print(markText(mark, `${marksText(mark.marks)}/${marksText(mark.outOf)}`));
  print(`\nTotal: ${marksText(totalOf(marks))}/${marksText(outOf(marks))}`);
  const id = wholeIdOf({ ...question.problem, id: publicIdOf(question.problem) });
  say(
    `Next: for new numbers and a worked solution, run: markscheme generate ${asArgument(id)} --out more-practice`,
  );
}

export function addCheck(program: Command): void {
  program
    .command('check')
    .description('check your answers to one question')
    .argument('<code>', 'the question code printed on the sheet')
    .argument('[answers...]', 'such as a=0.94 b=2/3 c.1=150; you are asked for them if none are given')
    .option('--json', 'print JSON')
    .addOption(bankOption())
    .addOption(conventionsOption())
    .addHelpText('after', examples('check message-filter/9X0G-GM18 a=0.872 b=0.755'))
    .action(check);
}
