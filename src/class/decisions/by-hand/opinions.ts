import { marksText } from '../../../core/marking/result.js';
import { counted, listedBriefly, quoted } from '../../../core/message/phrase.js';
import { parseDecimal } from '../../../core/number/exact.js';
import type { Opinion, Script, ScriptMark } from '../../graded.js';
import { applyRulings, misfit, type Ruling } from '../overrides/overrides.js';
import { isWithin } from '../../intake/responses/labels.js';
import type { Query } from '../../review.js';
import { comparable } from '../../students/identity.js';

/** One mark from a colleague's file, with the answer that it was given for. */
export interface Returned extends Opinion {
  /** The file. */
  readonly place: string;
  readonly student: string;
  readonly sheet: string;
  readonly label: string;
  readonly given: string;
}

/** `Tutor 1 (2), Tutor 2 (2.5)`. */
export const saidBy = (opinions: readonly Pick<Opinion, 'marker' | 'marks'>[]): string =>
  opinions.map(({ marker, marks }) => `${marker} (${marks})`).join(', ');

/** What the opinions come to, if they all give the same marks. */
export function agreed([first, ...rest]: readonly Opinion[]): Omit<Opinion, 'marker'> | undefined {
  if (!first || rest.some(({ marks }) => marks !== first.marks)) return undefined;
  return {
    marks: first.marks,
    note: [...new Set([first, ...rest].map(({ note }) => note))].join(' ').trim(),
  };
}

const rulingOf = (returned: Returned): Ruling => ({
  ...returned,
  marks: parseDecimal(returned.marks) ?? 'void',
});

function faultOf(
  returned: Returned,
  marks: readonly ScriptMark[],
  mark: ScriptMark,
  sheet: string,
): string | undefined {
  if (returned.sheet === sheet && comparable(returned.given) === comparable(mark.given))
    return misfit(rulingOf(returned), marks);
  return `the answer of ${quoted(returned.student)} to ${mark.label} has changed since ${returned.marker} marked it; mark it again`;
}

function weighed(mark: ScriptMark, returned: readonly Returned[], rulings: readonly Ruling[]): ScriptMark {
  const [first] = returned;
  if (!first) return mark;
  const opinions = returned.map(({ marker, marks, note }) => ({ marker, marks, note }));
  const differ = `the marks differ: ${saidBy(opinions)}`;
  if (!mark.override) {
    const shared = agreed(opinions);
    const [ruled] = shared ? applyRulings([mark], [rulingOf({ ...first, ...shared })]) : [];
    return ruled ? { ...ruled, opinions, isReturned: true } : { ...mark, opinions, dispute: differ };
  }
  const own = marksText(mark.marks);
  // A row whose reason quotes an opinion was written by someone who had it before them.
  const isMet = (opinion: Opinion): boolean =>
    opinion.marks === own || rulings.some(({ reason }) => reason?.includes(saidBy([opinion])));
  const isSettled = rulings.length === 0 || opinions.every(isMet);
  return { ...mark, opinions, dispute: isSettled ? undefined : `${differ}, overrides.csv (${own})` };
}

/**
 * Gives a script the marks on which colleagues agree. Where they differ, none is picked: the answer keeps what
 * overrides.csv gives it, if anything, and is up for review.
 */
export function withOpinions(
  marks: readonly ScriptMark[],
  returned: readonly Returned[],
  rulings: readonly Ruling[],
  sheet: string,
): { marks: readonly ScriptMark[]; queries: Query[] } {
  const queries: Query[] = [];
  if (returned.length === 0) return { marks, queries };
  const after = marks.map((mark) => {
    if (mark.override?.kind === 'void') return mark;
    const sound = returned.filter((each) => {
      if (each.label !== mark.label) return false;
      const fault = faultOf(each, marks, mark, sheet);
      if (fault && !mark.override)
        queries.push({ place: each.place, student: each.student, reason: `not applied: ${fault}` });
      return fault === undefined;
    });
    return weighed(
      mark,
      sound,
      rulings.filter(({ label }) => isWithin(mark.label, label)),
    );
  });
  return { marks: after, queries };
}

export function disputeWarnings(scripts: readonly Script[]): string[] {
  const disputed = scripts.flatMap(({ student, marks }) =>
    marks.flatMap(({ label, dispute }) => (dispute === undefined ? [] : `${label} of ${quoted(student.id)}`)),
  );
  if (disputed.length === 0) return [];
  return [
    `markers disagree on ${counted(disputed.length, 'answer')} (${listedBriefly(disputed)}); to settle one, fill in its row of review.csv and paste it into overrides.csv`,
  ];
}
