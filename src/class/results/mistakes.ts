import type { Sheet } from '../../paper/sheets/record.js';
import type { ScriptMark } from '../marked.js';
import { groupedBy } from '../grouped-by.js';
import { questionNumberOf } from '../intake/responses/labels.js';

export interface MistakeCount {
  readonly id: string;
  /** Each counts once, in however many cells of a table they made it. */
  readonly students: number;
  /** What most of them were told. */
  readonly feedback: string;
}

/** An option that students chose though it was false, or left out though it was true. */
export interface WrongChoice {
  /** Its place in the problem's file, from 0, since each sheet may print the options in another order. */
  readonly option: number;
  readonly isLeftOut: boolean;
  readonly students: number;
}

/** One script's answers to a part. */
export interface PartMarks {
  readonly sheet: Sheet;
  readonly marks: readonly ScriptMark[];
}

/** An answer that the instructor has accepted, or set aside, shows no mistake. */
const stands = (mark: ScriptMark): boolean => !mark.override || mark.marks.lt(mark.outOf);

function commonestFirst<T>(items: readonly T[], keyOf: (item: T) => string): T[][] {
  return [...groupedBy(items, keyOf).values()].sort((a, b) => b.length - a.length);
}

export function mistakesIn(attempts: readonly PartMarks[]): MistakeCount[] {
  const made = attempts.flatMap(({ marks }) => {
    const mistaken = marks.filter((mark) => mark.mistake && stands(mark));
    return mistaken.filter((mark) => mark === mistaken.find(({ mistake }) => mistake === mark.mistake));
  });
  return commonestFirst(made, (mark) => mark.mistake ?? '').map((marks) => ({
    id: marks[0]?.mistake ?? '',
    students: marks.length,
    feedback: commonestFirst(marks, (mark) => mark.feedback)[0]?.[0]?.feedback ?? '',
  }));
}

const LETTERS = /^[A-Z](, [A-Z])*$/;

function wrongChoicesOf(mark: ScriptMark, sheet: Sheet): Omit<WrongChoice, 'students'>[] {
  const { label, verdict, read = '', expected } = mark;
  if (verdict !== 'incorrect' || !stands(mark) || !LETTERS.test(read)) return [];
  const order = sheet.questions[questionNumberOf(label) - 1]?.orders?.[label.replace(/^\d+/, '')];
  const [chosen, right] = [read.split(', '), LETTERS.test(expected) ? expected.split(', ') : []];
  const wrong = chosen.filter((letter) => !right.includes(letter));
  // Whoever picks one wrong option has also left out the right one, which says nothing more.
  const letters = wrong.length > 0 ? wrong : right.filter((letter) => !chosen.includes(letter));
  return letters
    .map((letter) => letter.charCodeAt(0) - 'A'.charCodeAt(0))
    .map((place) => ({ option: order?.[place] ?? place, isLeftOut: wrong.length === 0 }));
}

export function wrongChoicesIn(attempts: readonly PartMarks[]): WrongChoice[] {
  const made = attempts.flatMap(({ marks, sheet }) => marks.flatMap((mark) => wrongChoicesOf(mark, sheet)));
  return commonestFirst(made, ({ option, isLeftOut }) => `${option} ${isLeftOut}`).flatMap((alike) =>
    alike[0] ? { ...alike[0], students: alike.length } : [],
  );
}
