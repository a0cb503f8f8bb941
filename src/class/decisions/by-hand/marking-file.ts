import { InputError } from '../../../core/message/input-error.js';
import { quoted } from '../../../core/message/phrase.js';
import type { Heading } from '../../../core/problem/paper.js';
import type { Problem } from '../../../core/problem/problem.js';
import { StoredFormat } from '../../../core/stored/format.js';
import { listOf, matching, NUMBER, object, optional, TEXT, unchecked } from '../../../core/stored/schema.js';
import { problemsOf } from '../../../paper/sheets/issued.js';
import {
  DRAWS,
  HEADING,
  ISSUED_PROBLEM,
  type IssuedProblem,
  type SheetRecord,
} from '../../../paper/sheets/record.js';
import { rekeyed } from '../../rekey.js';
import { paperNameOf } from '../../intake/responses/hand-in.js';
import { questionNumberOf } from '../../intake/responses/labels.js';
import type { PaperName } from '../../intake/responses/submission.js';
import { typedMarks } from '../marks.js';
import type { ToMark } from './piles.js';

/** A question of the paper, with what it takes to show it. */
export interface SetQuestion {
  readonly number: number;
  readonly issued: IssuedProblem;
  /** The problem's file, if `--rekey` found it edited. */
  readonly corrected?: string;
}

/** Some answers for a colleague to mark. It comes back with an `override` on each one that they have marked. */
export interface MarkingFile extends PaperName {
  readonly markingFormat: number;
  readonly marker: string;
  readonly heading: Heading;
  readonly questions: readonly SetQuestion[];
  readonly answers: readonly ToMark[];
}

type Answer = ToMark['answer'];
/** The fields that are used without a further check. */
type CheckedAnswer = Pick<Answer, 'label' | 'given' | 'marks' | 'outOf' | 'picture' | 'saw'> & {
  readonly verdict: string;
  readonly override?: { readonly note: string };
};

const ANSWER = object<CheckedAnswer>({
  label: TEXT,
  given: TEXT,
  marks: TEXT,
  outOf: TEXT,
  verdict: TEXT,
  saw: optional(TEXT),
  override: optional(object({ note: TEXT })),
  picture: optional(matching(/^data:image\/png;/)),
});

type StoredMarking = Omit<MarkingFile, 'markingFormat'>;

export const MARKING_FILE: StoredFormat<StoredMarking> = new StoredFormat(
  object<StoredMarking>({
    paper: TEXT,
    paperId: TEXT,
    marker: TEXT,
    heading: HEADING,
    questions: listOf(
      object<SetQuestion>({ number: NUMBER, issued: ISSUED_PROBLEM, corrected: optional(TEXT) }),
    ),
    answers: listOf(
      object<ToMark>({
        student: object({ id: TEXT }),
        sheet: TEXT,
        answer: { json: ANSWER.json },
        draws: DRAWS,
        others: listOf(unchecked()),
      }),
    ),
  }),
  1,
  'markingFormat',
);

export function setQuestionsOf(record: SheetRecord, corrections: ReadonlyMap<string, string>): SetQuestion[] {
  return record.questions.flatMap((id, index) => {
    const issued = record.problems.find((each) => each.id === id);
    const corrected = corrections.get(id);
    return issued ? { number: index + 1, issued: { ...issued, path: undefined }, corrected } : [];
  });
}

/** As it is marked. */
export function problemOf({ issued, corrected }: SetQuestion, heading: Heading): Problem {
  const loaded = (source: string): Problem[] =>
    problemsOf({ heading, questions: [issued.id], problems: [{ ...issued, source }] });
  return [issued.source, corrected ?? []]
    .flat()
    .flatMap(loaded)
    .reduce((was, today) => rekeyed(was, today).problem);
}

/** It has ids but no names or emails, and leaves out any mark already given, so that a second marker is not led. */
export function markingFileOf(
  record: SheetRecord,
  questions: readonly SetQuestion[],
  answers: readonly ToMark[],
  marker: string,
): MarkingFile {
  const numbers = new Set(answers.map(({ answer }) => questionNumberOf(answer.label)));
  return {
    markingFormat: MARKING_FILE.version,
    ...paperNameOf(record),
    marker: marker.replace(/\s+/g, ' ').trim(),
    heading: { ...record.heading, instructions: undefined },
    questions: questions.filter(({ number }) => numbers.has(number)),
    answers: answers.map((each) => ({
      ...each,
      student: { id: each.student.id },
      answer: {
        ...each.answer,
        marks: each.answer.override ? '0' : each.answer.marks,
        override: undefined,
        opinions: undefined,
        dispute: undefined,
        stale: undefined,
      },
    })),
  };
}

/** JSON with a line for each answer. */
export function markingText({ answers, ...head }: MarkingFile): string {
  const lines = answers.map((each) => `    ${JSON.stringify(each)}`).join(',\n');
  return `${JSON.stringify(head, undefined, 2).slice(0, -2)},\n  "answers": [\n${lines}\n  ]\n}\n`;
}

const hasEveryQuestion = ({ questions, answers }: StoredMarking): boolean =>
  answers.every(({ answer }) => questions.some(({ number }) => number === questionNumberOf(answer.label)));

export function parseMarkingFile(path: string, text: string): MarkingFile {
  if (!text.includes('"markingFormat"'))
    throw new InputError(
      `${path}: this is not a marking file; choose one that the studio saved, which ends in .json`,
    );
  const { value } = MARKING_FILE.readFile(text, path);
  if (value && hasEveryQuestion(value)) return { markingFormat: MARKING_FILE.version, ...value };
  throw new InputError(
    `${path}: this marking file is cut short or changed; ask for it to be saved and sent again`,
  );
}

/** A file that has come back, with its marks as decimals. It is refused if any could not be given. */
export function parseReturned(path: string, text: string): MarkingFile {
  const file = parseMarkingFile(path, text);
  const answers = file.answers.map((each) => {
    const { student, answer } = each;
    const read = answer.override ? typedMarks(answer.marks, answer.outOf) : { marks: answer.marks };
    if ('marks' in read) return { ...each, answer: { ...answer, ...read } };
    throw new InputError(`${path}: for ${answer.label} of ${quoted(student.id)}, ${read.fault}`);
  });
  if (answers.some(({ answer }) => answer.override)) return { ...file, answers };
  throw new InputError(
    `${path}: nothing in it has been marked, so it may be the file that was sent out; ask ${file.marker} for the one that "Save my marks" gives`,
  );
}
