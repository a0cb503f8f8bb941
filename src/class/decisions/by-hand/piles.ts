import { isBlank } from '../../../core/marking/tidy.js';
import { hash } from '../../../core/number/hash.js';
import type { Draws } from '../../../core/question/question.js';
import type { Sheet, Student } from '../../../paper/sheets/record.js';
import { groupedBy } from '../../grouped-by.js';
import { isWithin, partOf, questionNumberOf } from '../../intake/responses/labels.js';
import { naturalOrder } from '../../natural-order.js';
import { comparable } from '../../students/identity.js';
import type { Decision } from '../decision.js';
import { isForHand, marking, type PlainMark, type PlainScript } from './plain-marks.js';

/** An answer for a person to mark, with all that they need to see. */
export interface ToMark {
  readonly student: Student;
  readonly sheet: string;
  readonly answer: PlainMark;
  /** Of its question, on this student's sheet. */
  readonly draws: Draws;
  /** What the student gave for the rest of that question. */
  readonly others: readonly Pick<PlainMark, 'label' | 'given' | 'verdict'>[];
}

/** Answers that are the same, and so are marked once. */
export type Alike = readonly [ToMark, ...ToMark[]];

/** One part, across the class. */
export interface Pile {
  /** `2f`. */
  readonly label: string;
  readonly isWritten: boolean;
  readonly items: readonly Alike[];
}

export const answerKey = ({
  student,
  answer,
}: {
  student: Student;
  answer: Pick<PlainMark, 'label'>;
}): string => `${answer.label} ${student.id}`;

/** `draws` and `others` for an answer of a script. */
function toMarkOf(
  { student, sheet, marks }: PlainScript,
  answer: PlainMark,
  { questions }: Sheet,
): ToMark | undefined {
  const number = questionNumberOf(answer.label);
  const draws = questions[number - 1];
  const others = marks
    .filter((each) => each !== answer && each.verdict !== 'unmarked' && isWithin(each.label, String(number)))
    .map(({ label, given, verdict }) => ({ label, given, verdict }));
  return draws && { student, sheet, answer, draws, others };
}

export function answersToMark(scripts: readonly PlainScript[], sheets: readonly Sheet[]): ToMark[] {
  const byId = new Map(sheets.map((sheet) => [sheet.id, sheet]));
  return scripts.flatMap((script) => {
    const sheet = byId.get(script.sheet);
    return script.marks
      .filter(isForHand)
      .flatMap((answer) => (sheet && toMarkOf(script, answer, sheet)) ?? []);
  });
}

/** A digit that is not part of a name such as F1. */
const FIGURE = /(?<![\p{L}\d])\d/u;

/**
 * The same words may be right on one sheet and wrong on another. So they match only where the model answers agree,
 * and if they quote a figure, only on the same numbers. Marks for a blank are for work elsewhere, as on paper.
 */
function likenessOf(each: ToMark): string {
  const { label, given, verdict, picture, conclusion } = each.answer;
  const isOwn = picture !== undefined || isBlank(given);
  if (isOwn || (verdict !== 'unmarked' && verdict !== 'unreadable')) return answerKey(each);
  const text = comparable(given);
  // What a number earns also depends on the answers that it may follow from.
  if (verdict === 'unreadable') return JSON.stringify([label, text, each.draws, each.others]);
  return JSON.stringify([label, text, conclusion, FIGURE.test(text) && each.draws]);
}

export const isMarked = (alike: Alike): boolean =>
  alike.every(({ answer }) => answer.override && !answer.dispute);

/** Like answers that were given different marks stay apart, so that one mark never replaces several. */
function canShare(alike: readonly ToMark[]): boolean {
  const given = alike.flatMap(({ answer: { override, marks } }) =>
    override ? `${marks} ${override.note}` : [],
  );
  return new Set(given).size <= 1 && alike.every(({ answer }) => !answer.dispute);
}

/** The answers on which markers differ. Like answers with the same marks and comments are settled together. */
export function disputesIn(answers: readonly ToMark[]): Alike[] {
  const disputed = answers.filter(({ answer }) => answer.dispute);
  const keyOf = (each: ToMark): string =>
    JSON.stringify([likenessOf(each), each.answer.dispute, each.answer.opinions, each.answer.override]);
  return [...groupedBy(disputed, keyOf).values()];
}

/** Written parts first. Within a part the order is fixed, but says nothing of who wrote what. */
export function pilesOf(
  answers: readonly ToMark[],
  isApart: (answer: ToMark) => boolean = () => false,
): Pile[] {
  const shuffled = answers
    .map((each) => ({ each, place: hash(answerKey(each)) }))
    .sort((a, b) => a.place - b.place)
    .map(({ each }) => each);
  return [...groupedBy(shuffled, ({ answer }) => partOf(answer.label))]
    .map(([label, all]) => ({
      label,
      isWritten: all.some(({ answer }) => answer.verdict === 'unmarked'),
      items: [...groupedBy(all, likenessOf).values()].flatMap((alike): Alike[] =>
        canShare(alike) && !alike.some(isApart) ? [alike] : alike.map((each) => [each]),
      ),
    }))
    .sort((a, b) => Number(b.isWritten) - Number(a.isWritten) || naturalOrder(a.label, b.label));
}

/** The blanks that wait, but for those of a scan, where the picture must be seen. */
export const blanksIn = ({ items }: Pile): ToMark[] =>
  items
    .flat()
    .filter(({ answer }) => isBlank(answer.given) && !answer.picture && !answer.override && !answer.dispute);

/** The comments that a part's answers have been given, commonest first. */
export function commentsIn({ items }: Pile): string[] {
  const notes = items.flatMap(([{ answer }]) => answer.override?.note || []);
  return [...groupedBy(notes, (note) => note)]
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([note]) => note);
}

/** A share of the marks for a whole question says nothing of one answer. */
const isMarkedAsItReads = ({ answer: { label, override } }: ToMark): boolean =>
  override?.from?.label === label;

/** For each answer that waits, the mark that a person has given to those like it. */
export function markingAlike(answers: readonly ToMark[]): Decision[] {
  return pilesOf(answers)
    .flatMap(({ items }) => items)
    .flatMap((alike) => {
      const { marks = '', override } = alike.find(isMarkedAsItReads)?.answer ?? {};
      return alike.flatMap((each) =>
        override && !each.answer.override ? marking(each, marks, override.note) : [],
      );
    });
}
