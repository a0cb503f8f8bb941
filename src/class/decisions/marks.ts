import { marksText, outOf } from '../../core/marking/result.js';
import { quoted } from '../../core/message/phrase.js';
import { type Exact, exact, isNegative, isZero, parseDecimal, ZERO } from '../../core/number/exact.js';
import { toShortText } from '../../core/number/format.js';
import { isWithin } from '../intake/responses/labels.js';
import type { Opinion, ScriptMark } from '../marked.js';
import { comparable } from '../students/identity.js';
import { EVERYONE, type GivenMark } from './decision.js';
import type { Standing } from './log.js';

/** A third of a mark is printed as 0.33 and two thirds as 0.67, and either may be typed back. */
const isInRange = (marks: Exact, most: Exact): boolean =>
  !isNegative(marks) && marks.lte(most.add(exact(1, 200)));

/** Typed marks as a decimal, or why they cannot be given. */
export function typedMarks(
  typed: string,
  most: string,
): { readonly marks: string } | { readonly fault: string } {
  const text = typed.trim().toLowerCase();
  if (text === 'full') return { marks: most };
  const marks = parseDecimal(text.replace(',', '.'));
  if (!marks) return { fault: `${quoted(typed)} is not a mark; give a number from 0 to ${most}` };
  return isInRange(marks, parseDecimal(most) ?? ZERO)
    ? { marks: toShortText(marks, 10) }
    : { fault: `${marksText(marks)} is out of range; give from 0 to ${most}` };
}

export const marksWithin = (marks: readonly ScriptMark[], label: string): ScriptMark[] =>
  marks.filter((mark) => isWithin(mark.label, label));

/** The voids that take all of these answers from everyone, if they do. Each may be of a cell, or of a whole question. */
export function voidsForEveryone(
  answers: readonly Pick<ScriptMark, 'label'>[],
  voids: readonly Standing<'void'>[],
): Standing<'void'>[] {
  const covering = answers.map(({ label }) =>
    voids.filter((line) => line.student === EVERYONE && isWithin(label, line.label)),
  );
  return covering.every(({ length }) => length > 0) ? [...new Set(covering.flat())] : [];
}

/** What someone who marks these answers has before them. Handwriting is known by its page. */
export const sawOf = (marks: readonly ScriptMark[]): string =>
  marks
    .map(({ given, verdict, handwriting }) =>
      verdict === 'unmarked' && handwriting?.page ? `${given} ${handwriting.page}` : given,
    )
    .join(' | ');

/** `Tutor 1 (2), Tutor 2 (2.5)`. */
export const saidBy = (opinions: readonly Pick<Opinion, 'marker' | 'marks'>[]): string =>
  opinions.map(({ marker, marks }) => `${marker} (${marks})`).join(', ');

/** This answer's share of marks that were given to all of `scope`. */
function shareOf(mark: ScriptMark, { marks: text }: GivenMark, scope: readonly ScriptMark[]): Exact {
  const [marks, most] = [parseDecimal(text), outOf(scope)];
  const isAll = !marks || isZero(most) || marks.gte(most) || text === marksText(most);
  return isAll ? mark.outOf : mark.outOf.mul(marks).div(most);
}

function decided(
  mark: ScriptMark,
  all: readonly ScriptMark[],
  lines: readonly Standing<'mark' | 'void'>[],
): ScriptMark {
  const covering = lines.filter(({ label }) => isWithin(mark.label, label));
  const voided = covering.findLast(({ kind }) => kind === 'void');
  const overrideOf = ({ student, label, value }: Standing<'mark' | 'void'>) =>
    ({ note: value.note, from: { student, label } }) as const;
  if (voided) {
    const isForAll = covering.some(({ kind, student }) => kind === 'void' && student === EVERYONE);
    const override = { kind: 'void', ...overrideOf(voided) } as const;
    return { ...mark, marks: ZERO, outOf: ZERO, othersOutOf: isForAll ? undefined : mark.outOf, override };
  }

  const given = covering.filter((line) => line.kind === 'mark');
  if (given.length === 0) return mark;
  const scopeOf = ({ label }: Standing<'mark'>): ScriptMark[] => marksWithin(all, label);
  const worth = (line: Standing<'mark'>): Exact => shareOf(mark, line.value, scopeOf(line));
  const isFresh = (line: Standing<'mark'>): boolean =>
    (line.value.saw === undefined || comparable(line.value.saw) === comparable(sawOf(scopeOf(line)))) &&
    isInRange(parseDecimal(line.value.marks) ?? ZERO, outOf(scopeOf(line)));
  const marked = (line: Standing<'mark'>, note = line.value.note): ScriptMark => ({
    ...mark,
    marks: worth(line),
    override: { kind: line.value.marks === 'full' ? 'full' : 'marks', ...overrideOf(line), note },
  });

  const rank = ({ student, label }: Standing<'mark'>): number =>
    (student === EVERYONE ? 0 : 100) + label.length;
  const own = given
    .filter(({ by }) => by === undefined)
    .sort((a, b) => rank(a) - rank(b))
    .at(-1);
  const others = given.filter((line) => line.by !== undefined && isFresh(line));
  const [first] = others;
  const opinions =
    first && others.map(({ by = '', value: { marks, note } }): Opinion => ({ marker: by, marks, note }));
  const differ = `the marks differ: ${saidBy(opinions ?? [])}`;
  if (own && isFresh(own)) {
    // A mark that the instructor gave after a colleague's was given with that before them.
    const isDisputed =
      own.student !== EVERYONE &&
      others.some((line) => line.step > own.step && !worth(line).equals(worth(own)));
    const dispute = isDisputed ? `${differ}, you (${marksText(worth(own))})` : undefined;
    return { ...marked(own), opinions, dispute };
  }
  if (first) {
    const notes = [...new Set(others.map(({ value }) => value.note))].join(' ').trim();
    return others.every((line) => worth(line).equals(worth(first)))
      ? { ...marked(first, notes), opinions }
      : { ...mark, opinions, dispute: differ };
  }
  const stale = own ?? given.at(-1);
  return { ...mark, stale: stale && { ...stale.value, label: stale.label, saw: sawOf(scopeOf(stale)) } };
}

/**
 * A void outranks every mark, and the instructor's mark outranks colleagues'. Of the instructor's, a student's own
 * outranks everyone's, and a cell's outranks its table's. A reading needs no check once every answer that it bears
 * on has been decided.
 */
export function withDecidedMarks(
  marks: readonly ScriptMark[],
  lines: readonly Standing<'mark' | 'void'>[],
): readonly ScriptMark[] {
  if (lines.length === 0) return marks;
  const after = marks.map((mark) => decided(mark, marks, lines));
  const isDecided = (label: string): boolean => after.some((mark) => mark.label === label && mark.override);
  return after.map((mark) =>
    mark.handwriting?.doubt?.bearsOn.every(isDecided)
      ? { ...mark, handwriting: { ...mark.handwriting, doubt: undefined } }
      : mark,
  );
}
