import { counted } from '../../core/message/phrase.js';
import { type Exact, exact, magnitude, ONE, sumOf } from '../../core/number/exact.js';
import { hash } from '../../core/number/hash.js';
import type { Problem } from '../../core/problem/problem.js';
import { publicIdOf } from '../../core/problem/revisions.js';
import type {
  ChoiceAnswer,
  NumberAnswer,
  Part,
  Question,
  WrittenAnswer,
} from '../../core/question/question.js';
import { Dealer } from '../../core/variants/dealer.js';
import { type Ranges, rangesOf } from './ranges.js';
import { withoutFractions } from './without-fractions.js';

export interface PoolNumber extends NumberAnswer {
  readonly ranges: Ranges;
}

/** An answer, with all that an LMS needs to mark it. */
export type PoolAnswer = PoolNumber | ChoiceAnswer | WrittenAnswer;

export interface Variant {
  /** Such as `007`: counted from 1, and padded so that names sort. */
  readonly number: string;
  /** That of its pool. */
  readonly identifier: string;
  readonly question: Question;
  /** For each of the question's parts; empty for one that is left out. */
  readonly entries: readonly (readonly PoolAnswer[])[];
}

/** The variants of one problem, all asking for the same parts. */
export interface Pool<Written> {
  readonly problem: Problem;
  /** An XML name. An LMS replaces what it has under the same one, so it depends on the problem and the seed. */
  readonly identifier: string;
  /** None if every part is left out. */
  readonly variants: readonly Written[];
  readonly warnings: readonly string[];
  readonly notes: readonly string[];
}

/** A format. Each variant is written as soon as it is dealt, since its workings take far more memory than its text. */
export interface Target<Written> {
  readonly extension: '.xml' | '.zip';
  /** Why a part cannot be set, given the same part of the first variant. */
  readonly objection?: (part: Part, first: Part) => string | undefined;
  readonly write: (variant: Variant) => Written;
  readonly assemble: (pools: readonly Pool<Written>[]) => Uint8Array;
  /** What the instructor must know or do about a variant. Each note is given once. */
  readonly notesOn: (variant: Variant) => readonly string[];
  /** The same, about any export. */
  readonly notes: readonly string[];
}

/** Moodle widens every range by 1 part in 10^14, and the others work in floating point. */
const MOST_DIGITS = 12;

/** A part's entries, or the reason that no LMS can mark it. */
function entriesOf(part: Part, question: Question): PoolAnswer[] | string {
  const entries: PoolAnswer[] = [];
  for (const answer of part.answers) {
    if (answer.kind !== 'number') return [answer];
    const ranges = rangesOf(answer, part, question);
    if (!ranges) return 'the answers that its "accept" allows cannot be listed as ranges';
    if (Math.max(0, magnitude(ranges.key)) + 1 + answer.decimals > MOST_DIGITS)
      return `its answer has more than ${MOST_DIGITS} digits, which an LMS cannot compare exactly`;
    entries.push({ ranges, ...answer });
  }
  return entries;
}

function* dealt(problem: Problem, count: number, seed: string): Generator<Question> {
  const dealer = new Dealer(withoutFractions(problem));
  for (let row = 0; row < count; row++) {
    const question = dealer.deal(`${seed}:export:${problem.id}:${row}`);
    if (dealer.repeats > 0) return;
    yield question;
  }
}

interface PoolOrder {
  readonly count: number;
  readonly seed: string;
  /** The problem's place in the export. */
  readonly index: number;
}

/** `leftOut` gives the reason for each part, by label, that is already known not to be asked. */
export function poolOf<Written>(
  problem: Problem,
  order: PoolOrder,
  target: Pick<Target<Written>, 'objection' | 'write' | 'notesOn'>,
  leftOut: ReadonlyMap<string, string> = new Map(),
): Pool<Written> {
  const { count, seed, index } = order;
  const identifier = `p${index + 1}_${hash(`${seed}:${problem.id}`).toString(36)}`;
  const warnings = [...leftOut]
    .map(([label, reason]) => `${publicIdOf(problem)} (${label}) is left out: ${reason}`)
    .sort();
  if (leftOut.size === problem.parts.length)
    return { problem, identifier, variants: [], warnings, notes: [] };

  const variants: Written[] = [];
  const notes = new Set<string>();
  let first: Question | undefined;
  for (const question of dealt(problem, count, seed)) {
    first ??= question;
    const entries: PoolAnswer[][] = [];
    for (const [place, part] of question.parts.entries()) {
      const { label } = part.definition;
      const found = leftOut.has(label)
        ? []
        : (target.objection?.(part, first.parts[place] ?? part) ?? entriesOf(part, question));
      // A part that one variant cannot ask is left out of all, so that every student has the same marks to earn.
      if (typeof found === 'string')
        return poolOf(problem, order, target, new Map(leftOut).set(label, found));
      entries.push(found);
    }
    const number = String(variants.length + 1).padStart(Math.max(3, String(count).length), '0');
    const variant = { number, identifier, question, entries };
    variants.push(target.write(variant));
    for (const note of target.notesOn(variant)) notes.add(note);
  }
  if (variants.length < count)
    warnings.push(
      `${publicIdOf(problem)} gave only ${counted(variants.length, 'different variant')}, not ${count}`,
    );
  return { problem, identifier, variants, warnings, notes: [...notes] };
}

export const marksOf = (entries: readonly PoolAnswer[]): Exact => sumOf(entries.map((entry) => entry.marks));

/** The least number that makes every entry's marks whole when they are multiplied by it. */
export function scaleOf(entries: readonly PoolAnswer[]): Exact {
  return entries.reduce((scale, { marks }) => scale.mul(exact(marks.mul(scale).d)), ONE);
}

export const writtenIn = ({ entries }: Variant): WrittenAnswer[] =>
  entries.flat().filter((entry) => entry.kind === 'written');
