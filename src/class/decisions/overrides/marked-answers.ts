import { listed } from '../../../core/message/phrase.js';
import { hash } from '../../../core/number/hash.js';
import type { ScriptMark } from '../../graded.js';
import type { Ruling } from './overrides.js';
import { isWithin } from '../../intake/responses/labels.js';
import type { Query } from '../../review.js';
import { notApplied } from './rulings.js';
import { comparable } from '../../students/identity.js';

/** Which of a student's answers the instructor has seen and marked. Each text is kept as a hash. */
export interface Seen {
  /** False for a script that is only marks, typed into the overrides. */
  readonly hasResponses: boolean;
  /** By label, each text that has been up for review, the latest last. */
  readonly shown?: Readonly<Record<string, readonly number[]>>;
  /** The text that each override was given for, by the answer's label and a hash of the row: `1b 3f9a2c`. */
  readonly marked?: Readonly<Record<string, number>>;
}

/** By comparable student id. */
export type MarkedAnswers = ReadonlyMap<string, Seen>;

const hashOf = (text: string): number => hash(comparable(text));

/** Editing a row, or pasting a new one, gives a mark afresh. */
function keyOf({ marks, note, given = '' }: Ruling, label: string): string {
  const row = [typeof marks === 'string' ? marks : marks.valueOf(), comparable(note), comparable(given)];
  return `${label} ${hash(row.join('\n')).toString(16)}`;
}

/** The text that the instructor had before them when they wrote a row that no run has met yet. */
function textMarked(ruling: Ruling, mark: ScriptMark, sheet: string, seen: Seen | undefined): number {
  const shown = seen?.shown?.[mark.label] ?? [];
  const isPasted = ruling.given !== undefined && ruling.sheet === sheet && ruling.label === mark.label;
  const pasted = isPasted && mark.verdict === 'unmarked' ? hashOf(ruling.given) : undefined;
  // A row that was edited where it stood still quotes the text of its first mark.
  const isLeftOver = Object.entries(seen?.marked ?? {}).some(
    ([key, text]) => key.startsWith(`${mark.label} `) && text === pasted,
  );
  // An answer typed in the studio can be marked before any run has shown it.
  if (isPasted && !isLeftOver && hashOf(ruling.given) === hashOf(mark.given)) return hashOf(mark.given);
  // A spreadsheet may have altered the text, so it must be one that was shown, if any is known.
  if (pasted !== undefined && !isLeftOver && (shown.length === 0 || shown.includes(pasted))) return pasted;
  return shown.at(-1) ?? hashOf(mark.given);
}

function shownAfter(marks: readonly ScriptMark[], before: Seen['shown']): Seen['shown'] {
  let shown = before;
  for (const { label, verdict, given } of marks) {
    if (verdict !== 'unmarked' && verdict !== 'unreadable' && !before?.[label]) continue;
    const text = hashOf(given);
    shown = { ...shown, [label]: [...(before?.[label] ?? []).filter((each) => each !== text), text] };
  }
  return shown;
}

interface Checked extends Omit<Seen, 'hasResponses'> {
  readonly standing: readonly Ruling[];
  readonly queries: readonly Query[];
}

/**
 * Finds which of a student's own rulings were given for answers that have since changed. One for a written answer
 * lapses, so that the answer goes back to review. Any other may be about more than the answer, so it is queried.
 */
export function checkRulings(
  rulings: readonly Ruling[],
  marks: readonly ScriptMark[],
  sheet: string,
  seen: Seen | undefined,
): Checked {
  const marked: Record<string, number> = {};
  const queries: Query[] = [];
  const standing = rulings.filter((ruling) => {
    if (ruling.marks === 'void') return true;
    const changed = marks
      .filter((mark) => isWithin(mark.label, ruling.label))
      .filter((mark) => {
        const key = keyOf(ruling, mark.label);
        marked[key] ??= seen?.marked?.[key] ?? textMarked(ruling, mark, sheet, seen);
        return marked[key] !== hashOf(mark.given);
      });
    if (changed.length === 0) return true;
    const labels = changed.map(({ label }) => label);
    const fault = `the answer to ${listed(labels, 'and')} has changed since this mark was given`;
    const lapses = changed.some(({ verdict }) => verdict === 'unmarked');
    const reason = `${fault}; it still counts, so delete the row, or edit its note to confirm it`;
    queries.push(
      lapses
        ? notApplied(
            ruling,
            `${fault}; mark it again, by editing this row or pasting the new one from review.csv`,
          )
        : { place: ruling.place, student: ruling.student, reason },
    );
    return !lapses;
  });
  return {
    standing,
    queries,
    shown: shownAfter(marks, seen?.shown),
    marked: rulings.length > 0 ? marked : undefined,
  };
}
