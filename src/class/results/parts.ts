import type { Verdict } from '../../core/marking/mark.js';
import { outOf, totalOf } from '../../core/marking/result.js';
import { type Exact, greatest, isZero, ZERO } from '../../core/number/exact.js';
import { isUnmarked, type Script, type ScriptMark } from '../marked.js';
import { groupedBy } from '../grouped-by.js';
import { partOf } from '../intake/responses/labels.js';
import {
  type MistakeCount,
  mistakesIn,
  type PartMarks,
  type WrongChoice,
  wrongChoicesIn,
} from './mistakes.js';
import { correlationOf, meanOf } from './statistics.js';

/** How the class did on one part. A table's cells make one part. */
export interface PartAnalysis {
  /** `2a`. */
  readonly label: string;
  readonly outOf: Exact;
  /** The scripts that have it: all, but for those that chose other questions under `answer-any`. */
  readonly chosen: number;
  /** Those in which it is neither void nor waiting to be marked. */
  readonly marked: number;
  /** The mean share of its marks that was earned. */
  readonly facility?: number;
  /** The correlation of that share with the share earned on the rest of the paper. */
  readonly discrimination?: number;
  /** The scripts with each verdict in some answer that no person has marked. */
  readonly verdicts: ReadonlyMap<Verdict, number>;
  /** Commonest first. */
  readonly mistakes: readonly MistakeCount[];
  readonly wrongChoices: readonly WrongChoice[];
}

/** One script's answers to a part, and the share of the marks that it earned there and elsewhere. */
interface Attempt extends PartMarks {
  readonly share?: number;
  readonly rest?: number;
}

export function marksByPart(marks: readonly ScriptMark[]): Map<string, ScriptMark[]> {
  return groupedBy(marks, ({ label }) => partOf(label));
}

const shareOf = (earned: Exact, available: Exact): number | undefined =>
  isZero(available) ? undefined : earned.div(available).valueOf();

function attemptsOf({ marks: given, sheet }: Script): (Attempt & { readonly label: string })[] {
  const all = given.filter(({ leftOut }) => leftOut !== 'unchosen');
  const settled = (marks: readonly ScriptMark[]): ScriptMark[] => marks.filter((mark) => !isUnmarked(mark));
  const [total, maximum] = [totalOf(settled(all)), outOf(settled(all))];
  return [...marksByPart(all)].map(([label, marks]) => {
    const [earned, available] = [totalOf(settled(marks)), outOf(settled(marks))];
    const rest = shareOf(total.sub(earned), maximum.sub(available));
    return { label, sheet, marks, share: shareOf(earned, available), rest };
  });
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
  const byPart = groupedBy(scripts.flatMap(attemptsOf), ({ label }) => label);
  const labels = new Set(scripts.flatMap(({ marks }) => [...marksByPart(marks).keys()]));
  return [...labels].map((label) => {
    const attempts = byPart.get(label) ?? [];
    const shares = attempts.flatMap(({ share }) => share ?? []);
    const pairs = attempts.flatMap(({ share, rest }) =>
      share === undefined || rest === undefined ? [] : [[share, rest] as const],
    );
    return {
      label,
      outOf: attempts.reduce((most, { marks }) => greatest(most, outOf(marks)), ZERO),
      chosen: attempts.length,
      marked: shares.length,
      facility: meanOf(shares),
      discrimination: correlationOf(pairs),
      verdicts: verdictsIn(attempts),
      mistakes: mistakesIn(attempts),
      wrongChoices: wrongChoicesIn(attempts),
    };
  });
}
