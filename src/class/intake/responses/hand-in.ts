import { quoted } from '../../../core/message/phrase.js';
import { longHash } from '../../../core/number/hash.js';
import { isObject, StoredFormat } from '../../../core/stored/format.js';
import { either, mapOf, matching, NUMBER, object, optional, TEXT } from '../../../core/stored/schema.js';
import type { SheetRecord } from '../../../paper/sheets/record.js';
import type { PaperName, Submission } from './submission.js';

export const HAND_IN_FORMAT = 2;

/** What the homework page saves: a student's file of answers that also names its paper. */
export interface HandIn extends PaperName, Pick<Submission, 'attempt' | 'returnKey'> {
  readonly format: number;
  readonly sheet: string;
  readonly student: string;
  /** As typed, by label: `1a`, `2b.3`. */
  readonly answers: Readonly<Record<string, string>>;
}

/** A program that rewrites the file may turn an answer into a number, and YAML turns numbers into text. */
type StoredHandIn = Omit<HandIn, 'format' | 'attempt' | 'answers'> & {
  readonly attempt?: string | number;
  readonly answers: Readonly<Record<string, string | number>>;
};

/** 128 random bits. */
const RETURN_KEY = matching(/^[\da-f]{32}$/);

export const HAND_IN: StoredFormat<StoredHandIn> = new StoredFormat(
  object<StoredHandIn>({
    paper: TEXT,
    paperId: TEXT,
    sheet: TEXT,
    student: TEXT,
    attempt: optional(either(matching(/^\d{1,9}$/), NUMBER)),
    returnKey: optional(RETURN_KEY),
    answers: mapOf(either(TEXT, NUMBER)),
  }),
  HAND_IN_FORMAT,
);

/** A hand-in that cannot be used. */
export interface Refusal {
  readonly fault: string;
}

const LATER_FORMAT: Refusal = { fault: 'it is from a later release; upgrade markscheme to read it' };

/** Late joiners leave it as it is. Saved work and hand-ins depend on it, so it can never change. */
export function paperNameOf({ seed, heading, questions, problems }: SheetRecord): PaperName {
  const { title, conventions } = heading;
  const asked = conventions ? [conventions.rows, conventions.decimals] : [];
  const issue = JSON.stringify([seed, title, questions, problems.map(({ source }) => source), ...asked]);
  return { paper: title, paperId: longHash(issue) };
}

export const handInText = (handIn: HandIn): string => `${JSON.stringify(handIn, undefined, 2)}\n`;

/** The hand-in in parsed JSON or YAML. It is undefined for anything that does not claim to be one. */
export function handInIn(data: unknown): HandIn | Refusal | undefined {
  if (!isObject(data) || !('paperId' in data)) return undefined;
  // Read as YAML, the version may be text.
  const format = Number(data['format']) || 1;
  const { value, fault } = HAND_IN.check({ ...data, format });
  if (fault === 'later-release') return LATER_FORMAT;
  if (!value)
    return { fault: 'it has been changed since the homework page saved it; it must be handed in again' };
  const { paper, paperId, sheet, student, returnKey, answers } = value;
  const attempt = value.attempt === undefined ? undefined : Number(value.attempt);
  const typed = Object.entries(answers).map(([label, given]) => [label, String(given)] as const);
  return { format, paper, paperId, sheet, student, attempt, returnKey, answers: Object.fromEntries(typed) };
}

export function submissionOf(place: string, handIn: HandIn | Refusal): Submission {
  if ('fault' in handIn) return { place, who: {}, answers: [], fault: handIn.fault };
  const { paper, paperId, sheet, student, attempt, returnKey } = handIn;
  const answers = Object.entries(handIn.answers)
    .map(([label, given]) => [label, given.trim()] as const)
    .filter(([, given]) => given !== '');
  return { place, who: { id: student }, sheet, paper: { paper, paperId }, attempt, returnKey, answers };
}

/** Why answers to `given` are not answers to `wanted`, if they are not. */
export function otherPaper(given: PaperName, wanted: PaperName): string | undefined {
  if (given.paperId === wanted.paperId) return undefined;
  return given.paper === wanted.paper
    ? `it is for another issue of ${quoted(given.paper)}, with other questions or numbers`
    : `it is for ${quoted(given.paper)}, not ${quoted(wanted.paper)}`;
}
