import { InputError } from '../../core/message/input-error.js';
import { listed } from '../../core/message/phrase.js';
import type { SheetRecord } from './record.js';

const KINDS = ['homework', 'exam', 'practice', 'assessed'] as const;

/** What sheets are for. Only practice sheets lead to their solutions. `assessed` is plain sheets that count. */
export type Kind = (typeof KINDS)[number];

export type KindFlags = { readonly [Each in Kind]?: boolean };
export type RecordedKind = Pick<SheetRecord, 'exam' | 'homework' | 'assessed'>;

const HELD: Readonly<Record<Kind, string>> = {
  homework: 'homework',
  exam: 'an exam',
  practice: 'practice sheets, whose codes lead to their solutions',
  assessed: 'sheets without codes',
};

export const kindOf = ({ exam, homework, assessed }: RecordedKind): Kind =>
  exam ? 'exam' : homework ? 'homework' : assessed ? 'assessed' : 'practice';

export const recordedAs = (kind: Kind): RecordedKind => ({
  exam: kind === 'exam',
  ...(kind === 'homework' && { homework: true }),
  ...(kind === 'assessed' && { assessed: true }),
});

function kindAsked(flags: KindFlags): Kind | undefined {
  const [kind, another] = KINDS.filter((each) => flags[each]);
  if (another) throw new InputError(`give either ${listed([`--${kind}`, `--${another}`], 'or')}, not both`);
  return kind;
}

/** Of new sheets. Those for named students are taken to count, unless they are said to be for practice. */
export function kindFor(flags: KindFlags, hasRoster: boolean): Kind {
  const kind = kindAsked(flags) ?? (hasRoster ? 'assessed' : 'practice');
  if (kind === 'homework' && !hasRoster)
    throw new InputError("homework opens by a student's id or email; give --roster with --homework");
  return kind;
}

/** A record keeps its kind, since its codes are either out already or must never be. */
export function kindKept(flags: KindFlags, record: RecordedKind, path: string): Kind {
  const [asked, held] = [kindAsked(flags), kindOf(record)];
  if (asked === undefined || asked === held) return held;
  throw new InputError(`${path} holds ${HELD[held]}; choose another --out folder, or leave out --${asked}`);
}

/** Every sheet and its solutions follow from the paper, the seed and the student's id. */
export function seedWarnings(seed: string | undefined, kind: Kind): string[] {
  if (kind === 'practice' || seed === undefined) return [];
  return [
    'anyone who learns or guesses this --seed can make the solutions with this program; where the marks count, start afresh without --seed',
  ];
}
