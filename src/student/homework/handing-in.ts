import { handInPastedIn } from '../../class/intake/responses/hand-in-line.js';
import {
  HAND_IN_FORMAT,
  type HandIn,
  handInIn,
  otherPaper,
  type Refusal,
} from '../../class/intake/responses/hand-in.js';
import type { PaperName } from '../../class/intake/responses/submission.js';
import type { PartDocument } from '../../paper/document/document.js';
import { readNumber } from '../../core/marking/read-number.js';
import { isBlank } from '../../core/marking/tidy.js';
import type { NumberFormat } from '../../core/question/key.js';
import { parsedJson } from '../../core/stored/format.js';
import type { OwnSheet } from './contents.js';
import type { Answers } from './saved.js';

/** One thing that a sheet asks for. */
export interface Box {
  /** `2b.3`. */
  readonly label: string;
  /** Only for a number. */
  readonly format?: NumberFormat;
}

const labelsIn = ({ label, response, formats }: PartDocument): string[] =>
  response.kind === 'table' ? Object.keys(formats) : [label];

export function boxesOf({ questions }: OwnSheet): Box[] {
  return questions.flatMap(({ number, parts }) =>
    parts.flatMap((part) =>
      labelsIn(part).map((label) => ({ label: `${number}${label}`, format: part.formats[label] })),
    ),
  );
}

/** Once a student has begun as many questions as count, the others are not theirs to answer. */
export function boxesToAnswer(sheet: OwnSheet, answers: Answers): Box[] {
  const boxes = boxesOf(sheet);
  const questionOf = ({ label }: Box): number => Number.parseInt(label);
  const begun = new Set(boxes.filter(({ label }) => !isBlank(answers[label] ?? '')).map(questionOf));
  return begun.size >= (sheet.answerAny ?? Infinity)
    ? boxes.filter((box) => begun.has(questionOf(box)))
    : boxes;
}

/** What would earn nothing as it stands. Finding it needs no key. */
export interface Gaps {
  readonly blank: readonly string[];
  readonly unreadable: readonly { readonly label: string; readonly reason: string }[];
}

export function gapsIn(sheet: OwnSheet, answers: Answers): Gaps {
  const boxes = boxesToAnswer(sheet, answers).map((box) => ({ ...box, typed: answers[box.label] ?? '' }));
  return {
    blank: boxes.filter(({ typed }) => isBlank(typed)).map(({ label }) => label),
    unreadable: boxes.flatMap(({ label, format, typed }) => {
      const read = format && !isBlank(typed) ? readNumber(typed, { ...format, isProportion: false }) : [];
      return 'reason' in read ? [{ label, reason: read.reason }] : [];
    }),
  };
}

/** Its answers are in the order of the sheet, without the empty ones. */
export function handInOf(
  { paper, paperId }: PaperName,
  sheet: OwnSheet,
  typed: Answers,
  stamp?: Pick<HandIn, 'attempt' | 'returnKey'>,
): HandIn {
  const answers = boxesOf(sheet).flatMap(({ label }) =>
    typed[label] ? [[label, typed[label]] as const] : [],
  );
  const { id, student } = sheet;
  return {
    format: HAND_IN_FORMAT,
    paper,
    paperId,
    sheet: id,
    student,
    ...stamp,
    answers: Object.fromEntries(answers),
  };
}

/** The labels at which `now` has lost or changed something that `before` held. */
export const changedFrom = (before: Answers, now: Answers): string[] =>
  Object.keys(before).filter((label) => before[label] !== '' && before[label] !== now[label]);

/** The labels at which two sets of answers differ. */
export const differences = (a: Answers, b: Answers): string[] => [
  ...new Set([...changedFrom(a, b), ...changedFrom(b, a)]),
];

/** `First-worksheet-K7QF-attempt-2.json`. */
export function fileNameOf({ paper, sheet, attempt }: HandIn): string {
  return `${[...(paper.match(/[\p{L}\p{N}]{1,20}/gu) ?? []).slice(0, 5), sheet, 'attempt', attempt].join('-')}.json`;
}

const NOT_A_HAND_IN: Refusal = {
  fault: 'it is not a file that this page saved; choose the one whose name ends in .json',
};

/** The hand-in for this paper in a file's text. */
export function handInFor(wanted: PaperName, text: string): HandIn | Refusal {
  const handIn = handInIn(parsedJson(text)) ?? handInPastedIn(text) ?? NOT_A_HAND_IN;
  const fault = 'fault' in handIn ? undefined : otherPaper(handIn, wanted);
  return fault === undefined ? handIn : { fault };
}
