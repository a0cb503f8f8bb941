import type { Verdict } from '../../marking/mark.js';
import { outOf, totalOf } from '../../marking/result.js';
import { type Exact, greatest, isZero, ZERO } from '../../number/exact.js';
import type { Script, ScriptMark } from '../graded.js';
import { isUnmarked } from '../marks-table.js';
import { correlationOf, meanOf } from './statistics.js';

interface MistakeCount {
  readonly id: string;
  /** Each counts once, in however many cells of a table they made it. */
  readonly students: number;
  /** What most of them were told. */
  readonly feedback: string;
}

/** How the class did on one part. A table's cells make one part. */
export interface PartAnalysis {
  /** `2a`. */
  readonly label: string;
  readonly outOf: Exact;
  /** The scripts in which it is neither void nor waiting to be marked. */
  readonly marked: number;
  /** The mean share of its marks that was earned. */
  readonly facility?: number;
  /** The correlation of that share with the share earned on the rest of the paper. */
  readonly discrimination?: number;
  /** The scripts with each verdict in some answer that no override has settled. */
  readonly verdicts: ReadonlyMap<Verdict, number>;
  /** Commonest first. */
  readonly mistakes: readonly MistakeCount[];
}

/** One script's answers to a part, and the share of the marks that it earned there and elsewhere. */
interface Attempt {
  readonly marks: readonly ScriptMark[];
  readonly share?: number;
  readonly rest?: number;
}

export function groupedBy<T, K>(items: readonly T[], keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

export function marksByPart(marks: readonly ScriptMark[]): Map<string, ScriptMark[]> {
  return groupedBy(marks, ({ label }) => label.replace(/\..*/, ''));
}

const shareOf = (earned: Exact, available: Exact): number | undefined =>
  isZero(available) ? undefined : earned.div(available).valueOf();

function attemptsOf({ marks: all }: Script): (Attempt & { readonly label: string })[] {
  const settled = (marks: readonly ScriptMark[]): ScriptMark[] => marks.filter((mark) => !isUnmarked(mark));
  const [total, maximum] = [totalOf(settled(all)), outOf(settled(all))];
  return [...marksByPart(all)].map(([label, marks]) => {
    const [earned, available] = [totalOf(settled(marks)), outOf(settled(marks))];
    const rest = shareOf(total.sub(earned), maximum.sub(available));
    return { label, marks, share: shareOf(earned, available), rest };
  });
}

function commonestFirst<K, T>(groups: ReadonlyMap<K, readonly T[]>): [K, readonly T[]][] {
  return [...groups].sort(([, a], [, b]) => b.length - a.length);
}

function mistakesIn(attempts: readonly Attempt[]): MistakeCount[] {
  const made = attempts.flatMap(({ marks }) =>
    marks.filter((mark) => mark.mistake && mark === marks.find(({ mistake }) => mistake === mark.mistake)),
  );
  return commonestFirst(groupedBy(made, (mark) => mark.mistake ?? '')).map(([id, marks]) => ({
    id,
    students: marks.length,
    feedback: commonestFirst(groupedBy(marks, (mark) => mark.feedback))[0]?.[0] ?? '',
  }));
}

function verdictsIn(attempts: readonly Attempt[]): Map<Verdict, number> {
  const counts = new Map<Verdict, number>();
  for (const { marks } of attempts) {
    const verdicts = new Set(marks.flatMap((mark) => (mark.override ? [] : mark.verdict)));
    for (const verdict of verdicts) counts.set(verdict, (counts.get(verdict) ?? 0) + 1);
  }
  return counts;
}

/** Every part of the paper, in order. */
export function analyseParts(scripts: readonly Script[]): PartAnalysis[] {
  return [...groupedBy(scripts.flatMap(attemptsOf), ({ label }) => label)].map(([label, attempts]) => {
    const shares = attempts.flatMap(({ share }) => share ?? []);
    const pairs = attempts.flatMap(({ share, rest }) =>
      share === undefined || rest === undefined ? [] : [[share, rest] as const],
    );
    return {
      label,
      outOf: attempts.reduce((most, { marks }) => greatest(most, outOf(marks)), ZERO),
      marked: shares.length,
      facility: meanOf(shares),
      discrimination: correlationOf(pairs),
      verdicts: verdictsIn(attempts),
      mistakes: mistakesIn(attempts),
    };
  });
}
