import { counted } from '../message/phrase.js';
import { type Exact, magnitude, ONE, sumOf } from '../number/exact.js';
import { hash } from '../number/hash.js';
import type { Problem } from '../problem/problem.js';
import type { ChoiceAnswer, NumberAnswer, Part, Question, WrittenAnswer } from '../question/question.js';
import { Dealer } from '../sheets/dealer.js';
import { type Ranges, rangesOf } from './ranges.js';

export interface NumberEntry extends NumberAnswer {
  readonly ranges: Ranges;
}

/** An answer, with all that an LMS needs to mark it. */
export type Entry = NumberEntry | ChoiceAnswer | WrittenAnswer;

export interface Variant {
  /** Such as `007`: counted from 1, and padded so that names sort. */
  readonly number: string;
  readonly question: Question;
  /** For each of the question's parts; empty for one that is left out. */
  readonly entries: readonly (readonly Entry[])[];
}

/** The variants of one problem, all asking for the same parts. */
export interface Pool {
  readonly problem: Problem;
  /** An XML name. An LMS replaces what it has under the same one, so it depends on the problem and the seed. */
  readonly identifier: string;
  readonly variants: readonly Variant[];
}

/** What an export can be written as. */
export interface Target {
  readonly extension: '.xml' | '.zip';
  /** Why a part cannot be set, given that part in every variant. */
  readonly objection?: (parts: readonly Part[]) => string | undefined;
  readonly write: (pools: readonly Pool[]) => Uint8Array;
  /** What the instructor must know or do about one pool. */
  readonly notesOn: (pool: Pool) => readonly string[];
  /** The same, for every pool. */
  readonly notes: readonly string[];
}

/** Moodle widens every range by 1 part in 10^14, and the others work in floating point. */
const MOST_DIGITS = 12;

/** A part's entries, or the reason that no LMS can mark it. */
function entriesOf(part: Part, question: Question): Entry[] | string {
  const entries: Entry[] = [];
  for (const answer of part.answers) {
    if (answer.kind !== 'number') return [answer];
    const ranges = rangesOf(answer, part, question);
    if (!ranges) return 'the answers that its "accept" allows cannot be listed as ranges';
    if (Math.max(0, magnitude(ranges.key)) + 1 + answer.decimals > MOST_DIGITS)
      return `its answer has more than ${MOST_DIGITS} digits, which an LMS cannot compare exactly`;
    entries.push({ ...answer, ranges });
  }
  return entries;
}

function deal(problem: Problem, count: number, seed: string): Question[] {
  const dealer = new Dealer(problem);
  const questions: Question[] = [];
  while (questions.length < count) {
    const question = dealer.deal(`${seed}:export:${problem.id}:${questions.length}`);
    if (dealer.repeats > 0) break;
    questions.push(question);
  }
  return questions;
}

export interface PoolOrder {
  readonly count: number;
  readonly seed: string;
  /** The problem's place in the export. */
  readonly index: number;
  readonly target: Target;
}

/** A part that one variant cannot ask is left out of all, so that every student has the same marks to earn. */
export function poolOf(
  problem: Problem,
  { count, seed, index, target }: PoolOrder,
): { readonly pool: Pool; readonly warnings: readonly string[] } {
  const questions = deal(problem, count, seed);
  const found = questions.map((question) => question.parts.map((part) => entriesOf(part, question)));
  const reasons = problem.parts.map(
    (_, place) =>
      found.map((parts) => parts[place]).find((each) => typeof each === 'string') ??
      target.objection?.(questions.flatMap((question) => question.parts[place] ?? [])),
  );
  const variants = questions.map((question, row) => ({
    number: String(row + 1).padStart(Math.max(3, String(count).length), '0'),
    question,
    entries: (found[row] ?? []).map((each, place) =>
      typeof each === 'string' || reasons[place] ? [] : each,
    ),
  }));
  const warnings = problem.parts.flatMap(({ label }, place) =>
    reasons[place] ? [`${problem.id} (${label}) is left out: ${reasons[place]}`] : [],
  );
  if (questions.length < count)
    warnings.push(`${problem.id} gave only ${counted(questions.length, 'different variant')}, not ${count}`);
  const identifier = `p${index + 1}_${hash(`${seed}:${problem.id}`).toString(36)}`;
  return { pool: { problem, identifier, variants }, warnings };
}

export const marksOf = (entries: readonly Entry[]): Exact => sumOf(entries.map((entry) => entry.marks));

/** The least number that makes every entry's marks whole when they are multiplied by it. */
export function scaleOf(entries: readonly Entry[]): Exact {
  return entries.reduce((scale, { marks }) => scale.mul(marks.mul(scale).d), ONE);
}

/** The labels of the written parts. */
export function writtenIn({ variants }: Pool): string[] {
  return (variants[0]?.entries.flat() ?? []).flatMap(({ kind, label }) =>
    kind === 'written' ? [label] : [],
  );
}
