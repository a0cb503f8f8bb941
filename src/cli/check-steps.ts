import type { Mark } from '../core/marking/mark.js';
import { isBlank } from '../core/marking/tidy.js';
import { inTerms } from '../core/problem/terms.js';
import { keyOf } from '../core/question/key.js';
import { plainText } from '../core/question/plain-text.js';
import { answersOf, type Question } from '../core/question/question.js';
import { lineText } from '../core/solution/line.js';
import type { Box, Lesson, TutorStep } from '../core/tutor/lesson.js';
import { isRight, isWrong, markStep } from '../core/tutor/mark-step.js';
import { partingOf } from '../core/tutor/parting.js';
import {
  formWanted,
  instructionOf,
  lessonOn,
  passedOverIn,
  rightIn,
  setOut,
} from '../student/practice/lessons.js';
import { type Keyboard, withKeyboard } from './keyboard.js';
import { columns, print, printJson, say } from './terminal.js';

/** At one box, before its line of the solution is shown. */
const TRIES = 2;

export function printSteps(question: Question, marks: readonly Mark[]): void {
  const answers = answersOf(question).flatMap(({ label }) => {
    const boxes = lessonOn(question, label, rightIn(marks))?.steps.flatMap((step) => step.boxes);
    return boxes
      ? [{ label, steps: boxes.map(({ answer }) => ({ ask: answer.label, expected: keyOf(answer) })) }]
      : [];
  });
  printJson({ answers });
}

function stepText(step: TutorStep): string {
  const { words, isNamed } = instructionOf(step);
  const { boxes, table, towards } = step;
  const cellText = (cell: string | Box): string => (typeof cell === 'string' ? cell : '?');
  const lines = table
    ? [
        `${table.caption}:`,
        columns([
          table.columns.map((each) => (typeof each === 'string' ? each : each.text)),
          ...table.rows.map((row) => row.map(cellText)),
        ]),
      ]
    : boxes.flatMap(({ name, meaning }) => (meaning ? `${name.text} = ${meaning.text}` : []));
  const instruction = `${words}${isNamed ? ` ${boxes[0]?.name.text}` : ''}. ${formWanted(step)}`.trim();
  return [instruction, ...(towards?.length ? [lineText(towards)] : []), ...lines]
    .join('\n')
    .replaceAll('\n', '\n    ');
}

/** Takes the student through one answer. False if the input ended first. */
async function teach(lesson: Lesson, first: Mark | undefined, { ask }: Keyboard): Promise<boolean> {
  const { terms, steps, answer } = lesson;
  const worded = (text: string): string => inTerms(text, terms);
  const firstTries: Mark[][] = [];
  if (passedOverIn(lesson)) say(passedOverIn(lesson));
  for (const [index, step] of steps.entries()) {
    const firstTry: Mark[] = [];
    firstTries.push(firstTry);
    say(`  Step ${index + 1} of ${steps.length}. ${worded(stepText(step))}`);
    for (const [place, box] of step.boxes.entries()) {
      let mark: Mark | undefined;
      for (let tries = 1; tries <= TRIES && !(mark && isRight(mark)); tries++) {
        const typed = await ask(`    ${box.answer.label} = `);
        if (typed === undefined) return false;
        if (isBlank(typed)) break;
        mark = markStep(lesson, index, (label) => (label === box.answer.label ? typed : undefined))[place];
        if (!mark) break;
        if (isWrong(mark)) firstTry.push(mark);
        say(`    ${mark.feedback}`);
        if (tries < TRIES && mark.mistake === undefined)
          for (const line of setOut(step, [mark])) say(`    ${worded(lineText(line))}`);
      }
      if (!mark || !isRight(mark)) say(`    So ${worded(lineText(box.line))}`);
    }
  }
  // An author's own working of a table would give away its other entries.
  const { part, question } = lesson;
  const { working } = part.definition;
  if (working && answer === part.answers.at(-1)) say(`  ${plainText(working, question)}`);
  print(`(${answer.label}) The answer is ${keyOf(answer)}.`);
  const parting = partingOf(lesson, first, firstTries);
  if (parting) print(`    ${parting}`);
  return true;
}

/** Works through the numbers that were given wrongly or, if none was, through those that were not given. */
export async function askSteps(question: Question, marks: readonly Mark[]): Promise<void> {
  const numbers = answersOf(question)
    .filter(({ kind }) => kind === 'number')
    .map(({ label }) => label);
  const open = marks.filter((mark) => numbers.includes(mark.label) && !isRight(mark));
  if (open.length === 0)
    return print(
      numbers.length > 0
        ? 'Every number is right, so there is nothing to work through.'
        : 'This question asks for no number, so it has no steps.',
    );
  const given = open.filter(({ verdict }) => verdict !== 'blank');
  const known = rightIn(marks);
  say(
    `${question.problem.title}\nType each step from the numbers on your sheet, or just press Enter to be shown it.`,
  );
  await withKeyboard(async (keyboard) => {
    for (const first of given.length > 0 ? given : open) {
      const lesson = lessonOn(question, first.label, known);
      if (!lesson) continue;
      say(`\n(${first.label}) ${plainText(lesson.part.definition.prompt, question)}`);
      if (!(await teach(lesson, first, keyboard))) return;
      known.push(first.label);
    }
  });
}
