import type { Mark } from '../../core/marking/mark.js';
import { listed } from '../../core/message/phrase.js';
import { inTerms } from '../../core/problem/terms.js';
import { lineText, type Link } from '../../core/solution/line.js';
import { answersOf, type Part, type Question } from '../../core/question/question.js';
import { addGiven, type AlreadyShown, nothingSeen } from '../../core/solution/solution.js';
import { type Lesson, lessonFor, type TutorStep } from '../../core/tutor/lesson.js';
import { isRight, isWrong } from '../../core/tutor/mark-step.js';
import { identifier } from '../../core/working/identity.js';
import { formOf, numbersIn } from '../../paper/document/answer-form.js';
import type { NoteGiven } from '../../paper/document/note-given.js';
import { responseOf } from '../../paper/document/response.js';
import { blocksOf } from '../../paper/document/rich-text.js';

/** The quantities that a question has printed by the end of one of its parts. */
function printedBy(question: Question, part: Part): AlreadyShown {
  const seen = nothingSeen(identifier());
  const noteGiven: NoteGiven = (working) => addGiven(seen, working);
  blocksOf(question.problem.stem, question, noteGiven);
  for (const each of question.parts.slice(0, question.parts.indexOf(part) + 1)) {
    blocksOf(each.definition.prompt, question, noteGiven);
    responseOf(each, question, { prefix: '', solutions: false, noteGiven });
  }
  return seen;
}

export const rightIn = (marks: readonly Mark[]): string[] => marks.filter(isRight).map(({ label }) => label);

/** The steps to the answer with this label, passing over what the `known` answers show. Undefined if it is no number. */
export function lessonOn(question: Question, label: string, known: readonly string[]): Lesson | undefined {
  const part = question.parts.find(({ answers }) => answers.some((answer) => answer.label === label));
  const answer = part && numbersIn(part).find((each) => each.label === label);
  if (!answer) return undefined;
  const workings = answersOf(question).flatMap((each) =>
    each !== answer && each.kind === 'number' && known.includes(each.label) ? [each.working] : [],
  );
  return lessonFor({ question, part, answer }, printedBy(question, part), workings);
}

/** A lesson for each number of a part that is not yet right, or for all if all are. Each builds on those before it. */
export function lessonsIn(question: Question, part: Part, marks: readonly Mark[]): Lesson[] {
  const right = rightIn(marks);
  const labels = numbersIn(part).map(({ label }) => label);
  const due = labels.every((label) => right.includes(label))
    ? labels
    : labels.filter((label) => !right.includes(label));
  const known = right.filter((label) => !due.includes(label));
  return due.flatMap((label, index) => lessonOn(question, label, [...known, ...due.slice(0, index)]) ?? []);
}

const INSTRUCTIONS: Readonly<Record<TutorStep['kind'], string>> = {
  counts: 'Find these in the question',
  terms: 'Work out each term',
  numerator: 'Work out the top of the fraction',
  denominator: 'Work out the bottom of the fraction',
  value: 'Work out',
  answer: 'Find',
};

/** What a step tells the student to do. If it `isNamed`, the name of its one box comes next. */
export function instructionOf({ kind, boxes }: TutorStep): {
  readonly words: string;
  readonly isNamed: boolean;
} {
  if (kind === 'counts' && boxes.length === 1) return { words: 'Find', isNamed: true };
  return { words: INSTRUCTIONS[kind], isNamed: kind === 'value' || kind === 'answer' };
}

/** The form of answer that a step wants, as a sentence. Counts along the way need none. */
export function formWanted({ kind, boxes }: TutorStep): string {
  const asked = boxes.find(({ answer }) => kind === 'answer' || answer.decimals > 0);
  if (!asked) return '';
  return `Give ${boxes.length > 1 ? 'decimals' : 'it'} ${formOf(asked.answer)}.`;
}

/** What the steps take as known, as a sentence; empty if nothing. */
export function passedOverIn({ passedOver, terms }: Lesson): string {
  if (passedOver.length === 0) return '';
  return inTerms(`From your other answers, you have ${listed(passedOver.map(lineText), 'and')}.`, terms);
}

/** For each box that is wrong: its line with the numbers put in, but not the result. */
export function setOut({ boxes }: TutorStep, marks: readonly Mark[]): (readonly Link[])[] {
  return boxes
    .filter(
      ({ answer, line }) =>
        line.length > 2 && marks.some((mark) => mark.label === answer.label && isWrong(mark)),
    )
    .map(({ line }) => line.slice(0, -1));
}
