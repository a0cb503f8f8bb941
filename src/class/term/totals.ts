import { listed } from '../../core/message/phrase.js';
import { type Exact, greatest, least, sumOf } from '../../core/number/exact.js';
import type { Student } from '../../paper/sheets/record.js';
import { groupedBy } from '../grouped-by.js';
import type { Rows } from '../results/marks-table.js';
import type { ClassResult, Outcome } from './class-result.js';
import { peopleIn } from './people.js';
import type { Component, Term } from './term.js';

export interface Total {
  readonly student: Student;
  /** A percentage for each component, unless it is held or wholly excused. */
  readonly components: readonly (Exact | undefined)[];
  /** A percentage, if it is settled. */
  readonly total?: Exact;
  readonly status: 'settled' | 'held' | 'excused';
  /** Why it is held. */
  readonly holds: readonly string[];
}

/** How one student stands in a class; undefined if they are not in it. */
type OutcomeIn = (name: string) => Outcome | undefined;

const HOLDS: Readonly<Partial<Record<Outcome['status'] | 'missing', string>>> = {
  held: 'held in',
  missing: 'missing from',
  left: 'has left',
  lost: 'had marks, but needs their responses to be graded again in',
};

/** Most students are not in a resit, so being missing from that holds nothing. */
function holdsOn({ classes, resit }: Component, outcomeIn: OutcomeIn): { why: string; place: string }[] {
  return [...classes, ...(resit && outcomeIn(resit.text) ? [resit] : [])].flatMap(({ text: place }) => {
    const why = HOLDS[outcomeIn(place)?.status ?? 'missing'];
    return why ? { why, place } : [];
  });
}

function percentageIn(component: Component, outcomeIn: OutcomeIn): Exact | undefined {
  const { classes, dropLowest, resit, resitCap } = component;
  const counted = classes.flatMap(({ text }) => outcomeIn(text)?.percentage ?? []);
  const again = resit && outcomeIn(resit.text);
  const resat = again?.status === 'settled' ? again.percentage : undefined;
  // For someone who was wholly excused, the resit is a first sitting, and so has no cap.
  if (counted.length === 0) return resat;
  const kept = counted
    .toSorted((a, b) => Number(b.gt(a)) - Number(a.gt(b)))
    .slice(0, Math.max(1, counted.length - dropLowest));
  const mean = sumOf(kept).div(kept.length);
  return resat ? greatest(mean, least(resat, resitCap)) : mean;
}

/** `classes` are by the names that the term gives them. */
export function totalsOf(term: Term, classes: ReadonlyMap<string, ClassResult>): Total[] {
  return peopleIn(classes).map(({ key, student, doubts }): Total => {
    const outcomeIn: OutcomeIn = (name) => classes.get(name)?.students.get(key);
    const parts = term.components.map((component) => {
      const holds = holdsOn(component, outcomeIn);
      const isSure = holds.length + doubts.length === 0;
      return {
        holds,
        weight: component.weight,
        share: isSure ? percentageIn(component, outcomeIn) : undefined,
      };
    });
    const components = parts.map(({ share }) => share);
    const byReason = groupedBy(
      parts.flatMap(({ holds }) => holds),
      ({ why }) => why,
    );
    const holds = [
      ...Array.from(
        byReason,
        ([why, all]) =>
          `${why} ${listed(
            all.map(({ place }) => place),
            'and',
          )}`,
      ),
      ...doubts,
    ];
    if (holds.length > 0) return { student, components, status: 'held', holds };
    const counted = parts.flatMap(({ weight, share }) => (share ? { weight, marks: share.mul(weight) } : []));
    if (counted.length === 0) return { student, components, status: 'excused', holds };
    const total = sumOf(counted.map(({ marks }) => marks)).div(sumOf(counted.map(({ weight }) => weight)));
    return { student, components, total, status: 'settled', holds };
  });
}

export function totalsTable(term: Term, totals: readonly Total[]): Rows {
  return [
    ['student', ...term.components.map(({ name }) => name), 'total', 'status'],
    ...totals.map(({ student, components, total, status }) => [
      student.id,
      ...[...components, total].map((percentage) => percentage ?? ''),
      status,
    ]),
  ];
}
