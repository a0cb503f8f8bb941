import { pointWorths } from '../../core/marking/rubric.js';
import { solutionBlocks } from '../../paper/document/solution-blocks.js';
import type { Mark } from '../../core/marking/mark.js';
import { markQuestion } from '../../core/marking/mark-question.js';
import { isProse } from '../../core/problem/contents.js';
import type { Credits } from '../../core/problem/paper.js';
import { answersOf, type Part, type Question } from '../../core/question/question.js';
import { identifier } from '../../core/working/identity.js';
import { nothingSeen } from '../../core/solution/solution.js';
import { type Attempt, type Score, UNTOUCHED } from './saved.js';

/** A question, and the credits under which it is marked. */
export interface Task {
  readonly question: Question;
  readonly credits: Credits;
}

/** The page is drawn again at each keystroke, and marking the heaviest question takes tens of milliseconds. */
const lastMarked = new WeakMap<Question, { readonly input: string; readonly marks: readonly Mark[] }>();

export function marksOf({ question, credits }: Task, answers: Attempt['typed']): readonly Mark[] {
  const input = JSON.stringify([credits, answers]);
  const last = lastMarked.get(question);
  if (last?.input === input) return last.marks;
  const marks = markQuestion(question, (label) => answers[label], credits);
  lastMarked.set(question, { input, marks });
  return marks;
}

/** The labels of the answers that can be marked, which are all but the prose. */
const labelsIn = (parts: readonly Part[]): string[] =>
  parts.flatMap(({ definition, answers }) => (isProse(definition) ? [] : answers.map(({ label }) => label)));

export const toggled = (items: readonly string[], item: string): string[] =>
  items.includes(item) ? items.filter((each) => each !== item) : [...items, item];

/** An answer that is blank or unreadable does not use up the first try. */
const isTry = ({ verdict }: Mark): boolean => !['blank', 'unreadable', 'unmarked'].includes(verdict);

const NOT_COUNTED: Score = { marks: 0, outOf: 0 };

function scoreOf({ marks, outOf, mistake, feedback }: Mark): Score {
  return { marks: marks.valueOf(), outOf: outOf.valueOf(), ...(mistake && { mistake, feedback }) };
}

export function sumOfScores(scores: readonly Score[]): Score {
  return {
    marks: scores.reduce((sum, score) => sum + score.marks, 0),
    outOf: scores.reduce((sum, score) => sum + score.outOf, 0),
  };
}

/** A first score is never replaced. */
function withFirstScores(attempt: Attempt, marks: readonly Mark[], score: (mark: Mark) => Score): Attempt {
  const scores = Object.fromEntries(marks.map((mark) => [mark.label, score(mark)]));
  return { ...attempt, first: { ...scores, ...attempt.first } };
}

/**
 * Marks some parts. Earlier answers are marked with them, since follow-through would tell on those anyway, and
 * must not work from an answer that the student has since changed.
 */
export function check(task: Task, attempt: Attempt, parts: readonly Part[]): Attempt {
  const all = task.question.parts;
  const asked = labelsIn(parts);
  const labels = labelsIn(all.slice(0, all.findLastIndex((part) => parts.includes(part)) + 1));
  const due = labels.filter((label) => asked.includes(label) || label in attempt.typed);
  const checked = {
    ...attempt.checked,
    ...Object.fromEntries(due.map((label) => [label, attempt.typed[label] ?? ''])),
  };
  const tries = marksOf(task, checked).filter((mark) => due.includes(mark.label) && isTry(mark));
  return withFirstScores({ ...attempt, checked }, tries, scoreOf);
}

/** Checks every part that has been answered. */
export function checkAnswered(task: Task, attempt: Attempt): Attempt {
  const isAnswered = (part: Part): boolean => labelsIn([part]).some((label) => attempt.typed[label]?.trim());
  return check(task, attempt, task.question.parts.filter(isAnswered));
}

/** The answers that a part's solution may print: all those before it, and any later one that it works out. */
function givenAwayBy(part: Part, question: Question): string[] {
  const seen = nothingSeen(identifier());
  solutionBlocks(part, question, '', seen);
  const workedOut = answersOf(question).filter(
    (answer) => answer.kind === 'number' && seen.ids.has(seen.identify(answer.working)),
  );
  const soFar = question.parts.slice(0, question.parts.indexOf(part) + 1);
  return [...labelsIn(soFar), ...workedOut.map(({ label }) => label)];
}

/**
 * What was typed before some parts' working is shown is scored as it stands. An empty answer scores 0 in those
 * parts, and stops counting in any other part that they give away.
 */
function scoredBeforeHelp(task: Task, attempt: Attempt, parts: readonly Part[]): Attempt {
  const own = labelsIn(parts);
  const shown = new Set(parts.flatMap((part) => givenAwayBy(part, task.question)));
  const marks = marksOf(task, attempt.typed).filter(({ label }) => shown.has(label));
  const score = (mark: Mark): Score =>
    isTry(mark) || own.includes(mark.label) ? scoreOf(mark) : NOT_COUNTED;
  return withFirstScores(attempt, marks, score);
}

/** Opens solutions. */
export function reveal(task: Task, attempt: Attempt, parts: readonly Part[]): Attempt {
  const solutions = [...new Set([...attempt.solutions, ...parts.map((part) => part.definition.label)])];
  return { ...scoredBeforeHelp(task, attempt, parts), solutions };
}

/** Begins a part's steps. They give away what they ask for, so those answers count no more than the part's own. */
export function beginSteps(task: Task, attempt: Attempt, part: Part): Attempt {
  return scoredBeforeHelp(task, attempt, [part]);
}

/** A clean page for a question that has come round again. Its first scores stand. */
export function wiped({ first, at }: Attempt): Attempt {
  return { ...UNTOUCHED, first, at };
}

export const answeredAt = ({ answered, at }: Attempt): number => answered ?? at;

/** An attempt after a change, with its times. Reading it again, solutions and all, leaves it as old as it was. */
export function withTimes(before: Attempt, after: Attempt, now: number): Attempt {
  const isAnswered =
    Object.keys(before.first).length === 0 ||
    Object.keys(after.first).some((label) => !(label in before.first) && after.typed[label]?.trim());
  return { ...after, at: now, answered: isAnswered ? now : answeredAt(before) };
}

/** Whether every part that can be marked has had its first try. */
export function isFinished(question: Question, attempt: Attempt): boolean {
  const labels = labelsIn(question.parts);
  return labels.length > 0 ? labels.every((label) => label in attempt.first) : attempt.solutions.length > 0;
}

/** Whether a try, the first or a later one, has been begun and still has a part to check. */
export function isUnderWay(question: Question, { typed, checked, solutions }: Attempt): boolean {
  const unsolved = question.parts.filter(({ definition }) => !solutions.includes(definition.label));
  return Object.keys(typed).length > 0 && labelsIn(unsolved).some((label) => !checked[label]);
}

interface Point {
  /** As it is saved in an attempt's ticks: `e.1`. */
  readonly label: string;
  readonly worth: number;
}

/** The points that a student may award themselves for a written part: one, if it has no rubric. */
export function pointsOf(part: Part, question: Question): Point[] {
  const { definition, marks } = part;
  if (definition.type !== 'written' || definition.curve) return [];
  const worths = definition.rubric.length > 0 ? pointWorths(part, question) : [marks];
  return worths.map((worth, index) => ({
    label: `${definition.label}.${index + 1}`,
    worth: worth.valueOf(),
  }));
}

/** What the student has awarded themselves for the written parts among these. */
export function selfScore(question: Question, { ticks }: Attempt, parts = question.parts): Score {
  const points = parts.flatMap((part) => pointsOf(part, question));
  return sumOfScores(
    points.map(({ label, worth }) => ({ marks: ticks.includes(label) ? worth : 0, outOf: worth })),
  );
}
