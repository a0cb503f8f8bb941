/** What a box may hold, each with how unlikely it is: the natural logarithm of the odds against it. */
export type Guesses = Readonly<Record<string, number>>;

/** Why a person must look at an answer, whatever its marks. */
export const FLAWS = {
  corrected: 'there is writing under Correction',
  'crossed-out': 'it may be crossed out',
  outside: 'there is writing outside its boxes',
  unclear: 'a box holds something that is not clearly one digit',
  gap: 'its digits are not where the boxes ask for them',
  faint: 'the writing is faint',
  vanished: 'its scan is not known to be in grey, and may have lost pencil',
  several: 'more than one box is marked',
  differs: 'two scans of the page were read differently',
  unseen: 'its boxes could not be found',
  student: 'a misread number would give the marks to someone else',
} as const;

export type Flaw = keyof typeof FLAWS;

/** All that was seen of one answer. It knows nothing of the key. */
export interface Reading {
  readonly kind: 'number' | 'choice' | 'written' | 'student';
  /** From left to right, with the printed point as one of them. An empty box holds `''`. */
  readonly boxes: readonly Guesses[];
  readonly flaw?: Flaw;
}

/** A reading that nobody has looked at. */
export interface Unchecked extends Reading {
  /** Its empty boxes may hold pencil that the scanner lost. */
  readonly mayLackPencil?: boolean;
  /** Some of this student's writing is faint, so lost strokes may have turned any digit into another. */
  readonly isPale?: boolean;
}

/** The answer as it would be typed, if its boxes hold these. */
export function textOf(kind: Reading['kind'], held: readonly string[]): string {
  if (kind === 'choice') return held.filter((each) => each !== '').join(', ');
  const text = held.join('');
  if (kind !== 'number') return text;
  return text
    .replace(/\.$/, '')
    .replace(/^(-?)0*(?=\d)/, '$1')
    .replace(/^(-?)\./, '$10.');
}

export const likeliest = (guesses: Guesses): string =>
  Object.entries(guesses).reduce((a, b) => (b[1] < a[1] ? b : a))[0];

export const readAs = ({ kind, boxes }: Reading): string => textOf(kind, boxes.map(likeliest));
