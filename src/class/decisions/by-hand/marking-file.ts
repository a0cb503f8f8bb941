import { InputError } from '../../../core/message/input-error.js';
import { quoted } from '../../../core/message/phrase.js';
import type { Heading } from '../../../core/problem/paper.js';
import type { Problem } from '../../../core/problem/problem.js';
import { problemsOf } from '../../../paper/sheets/issued.js';
import type { IssuedProblem, SheetRecord } from '../../../paper/sheets/record.js';
import { rekeyed } from '../../rekey.js';
import { paperNameOf } from '../../intake/responses/hand-in.js';
import type { PaperName } from '../../intake/responses/submission.js';
import { onOneLine, typedMarks } from './decisions.js';
import type { Returned } from './opinions.js';
import { questionNumberOf, type ToMark } from './piles.js';

const FORMAT = 1;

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

export function setQuestionsOf(
  record: SheetRecord,
  corrections: readonly { readonly id: string; readonly source: string }[],
): SetQuestion[] {
  return record.questions.flatMap((id, index) => {
    const issued = record.problems.find((each) => each.id === id);
    const corrected = corrections.find((each) => each.id === id)?.source;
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
    markingFormat: FORMAT,
    ...paperNameOf(record),
    marker: onOneLine(marker),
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
      },
    })),
  };
}

/** JSON with a line for each answer. */
export function markingText({ answers, ...head }: MarkingFile): string {
  const lines = answers.map((each) => `    ${JSON.stringify(each)}`).join(',\n');
  return `${JSON.stringify(head, undefined, 2).slice(0, -2)},\n  "answers": [\n${lines}\n  ]\n}\n`;
}

const areTexts = (...values: unknown[]): boolean => values.every((value) => typeof value === 'string');

function isSoundAnswer(each: Partial<ToMark> | null, numbers: readonly number[]): boolean {
  const {
    label = '',
    given,
    marks,
    outOf,
    verdict,
    override,
    picture = 'data:image/png;',
  } = each?.answer ?? {};
  return (
    areTexts(
      each?.student?.id,
      each?.sheet,
      label,
      given,
      marks,
      outOf,
      verdict,
      picture,
      override ? override.note : '',
    ) &&
    picture.startsWith('data:image/png;') &&
    typeof each?.draws?.values === 'object' &&
    Array.isArray(each.others) &&
    numbers.includes(questionNumberOf(label))
  );
}

function isSound({ paper, paperId, marker, heading, questions, answers }: Partial<MarkingFile>): boolean {
  if (
    !areTexts(paper, paperId, marker, heading?.credits?.imprecise) ||
    !Array.isArray(questions) ||
    !Array.isArray(answers)
  )
    return false;
  const numbers = questions.flatMap(
    (each?: Partial<SetQuestion>) => (areTexts(each?.issued?.id, each?.issued?.source) && each?.number) || [],
  );
  return numbers.length === questions.length && answers.every((each: ToMark) => isSoundAnswer(each, numbers));
}

export function parseMarkingFile(path: string, text: string): MarkingFile {
  if (!text.includes('"markingFormat"'))
    throw new InputError(
      `${path}: this is not a marking file; choose one that the studio saved, which ends in .json`,
    );
  let data: Partial<MarkingFile> = {};
  try {
    data = JSON.parse(text) as Partial<MarkingFile>;
  } catch {
    // Refused below.
  }
  if (Number(data.markingFormat) > FORMAT)
    throw new InputError(`${path}: this is from a later release; upgrade markscheme to open it`);
  if (isSound(data)) return data as MarkingFile;
  throw new InputError(
    `${path}: this marking file is cut short or changed; ask for it to be saved and sent again`,
  );
}

/** The marks that a file brings back. */
export function returnedIn(path: string, { marker, answers }: MarkingFile): Returned[] {
  return answers.flatMap(({ student, sheet, answer: { label, given, marks, outOf, override } }) => {
    if (!override) return [];
    const read = typedMarks(marks, outOf);
    if ('fault' in read)
      throw new InputError(`${path}: for ${label} of ${quoted(student.id)}, ${read.fault}`);
    return {
      place: path,
      marker,
      student: student.id,
      sheet,
      label,
      given,
      marks: read.marks,
      note: onOneLine(override.note),
    };
  });
}
