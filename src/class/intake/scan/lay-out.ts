import { InputError } from '../../../core/message/input-error.js';
import { hash } from '../../../core/number/hash.js';
import { keyOf } from '../../../core/question/key.js';
import type { Answer, Question } from '../../../core/question/question.js';
import type { Page } from '../../../paper/render/page.js';
import type { SheetRecord } from '../../../paper/sheets/record.js';
import { naturalOrder } from '../../natural-order.js';
import { type AnswerPlace, type Box, cornersOf, grown, type Layout, LAYOUT_FORMAT } from './layout.js';

// All in millimetres.
const SIZES = { a4: [210, 297], letter: [215.9, 279.4] } as const;
const MARGIN = 16;
/** Labels stand to the left of this. */
const LEFT = 43;
const TOP = { first: 76, later: 58 };
const BOTTOM = 24;
const DIGIT = { width: 7, height: 9 };
const GAP = 3;
const OPTION = { side: 5.5, pitch: 13, perLine: 7 };
const CORRECTION = { usual: 42, least: 22 };
const WRITING_LINE = 8;
const STUDENT_DIGITS = 10;
/** Enough for a percentage, so that no paper's boxes say that its answers are all small. */
const FEWEST_WHOLE = 3;

/** The room that an answer needs, in digits, options or lines. */
interface Need {
  readonly label: string;
  readonly answer: Answer;
  readonly whole: number;
  readonly size: number;
}

function needsOf(questions: readonly Question[]): Need[] {
  return questions.flatMap(({ parts }, index) =>
    parts.flatMap(({ answers, marks }) =>
      answers.map((answer) => {
        const label = `${index + 1}${answer.label}`;
        if (answer.kind === 'number')
          return { label, answer, whole: /\d+/.exec(keyOf(answer))?.[0].length ?? 1, size: answer.decimals };
        const lines = Math.min(12, 2 + Math.ceil(marks.valueOf() * 1.5));
        return { label, answer, whole: 0, size: answer.kind === 'choice' ? answer.options.length : lines };
      }),
    ),
  );
}

/** The decimals of such a key would tell its size, so all of them get the same boxes. */
const hasFigures = ({ answer }: Need): boolean =>
  answer.kind === 'number' && answer.precision.figures !== undefined;

const digits = (count: number, x: number, y: number): Box[] =>
  Array.from({ length: count }, (_, index) => [x + index * DIGIT.width, y, DIGIT.width, DIGIT.height]);

/** An answer's boxes, with their top at `y`. */
function placeOf({ label, answer, whole, size }: Need, page: number, y: number, right: number): AnswerPlace {
  const areaOf = (height: number): Box => [LEFT - 4, y - GAP / 2, right - LEFT + 7, height + GAP];
  if (answer.kind === 'written') {
    const height = size * WRITING_LINE;
    return { label, page, frame: [LEFT, y, right - LEFT, height], area: areaOf(height) };
  }
  const correctionAfter = (end: number): Box => {
    const x = Math.max(end + GAP, right - CORRECTION.usual);
    if (right - x >= CORRECTION.least) return [x, y, right - x, DIGIT.height];
    throw new InputError(
      `${label} needs ${whole + size} digit boxes, which do not fit on an answer sheet; ask for fewer decimals, or do without answer sheets`,
    );
  };
  if (answer.kind === 'number') {
    const start = LEFT + DIGIT.width + 2;
    const end = start + whole * DIGIT.width;
    return {
      label,
      page,
      minus: [LEFT, y, DIGIT.width, DIGIT.height],
      whole: digits(whole, start, y),
      point: size > 0 ? [end, y + DIGIT.height - 3.5, GAP, 4] : undefined,
      decimals: digits(size, end + GAP, y),
      correction: correctionAfter(end + GAP + size * DIGIT.width),
      area: areaOf(DIGIT.height),
    };
  }
  const { side, pitch, perLine } = OPTION;
  const optionAt = (index: number, shift = 0): Box => [
    LEFT + 5 + (index % perLine) * pitch + shift,
    y + (DIGIT.height - side) / 2 + Math.floor(index / perLine) * DIGIT.height,
    side,
    side,
  ];
  const options = Array.from({ length: size }, (_, index) => optionAt(index));
  const none = answer.select === 'many' ? optionAt(size, 5) : undefined;
  const letterOf = ([x, top]: Box, width: number): Box => [x - width - 1, top + 0.75, width, 4];
  const letters = [...options.map((box) => letterOf(box, 4)), ...(none ? [letterOf(none, 9)] : [])];
  const area = areaOf(Math.ceil(letters.length / perLine) * DIGIT.height);
  return { label, page, options, none, letters, correction: correctionAfter(0), area };
}

/** One layout for all these sheets. Every number gets the same boxes before its point, and one to spare. */
export function layOut(
  paper: Pick<SheetRecord, 'seed' | 'heading' | 'problems'>,
  sheets: Iterable<readonly Question[]>,
  paperSize: Page['paper'],
): Layout {
  const needs = new Map<string, Need>();
  let [whole, forFigures] = [FEWEST_WHOLE, 0];
  for (const questions of sheets) {
    for (const need of needsOf(questions)) {
      whole = Math.max(whole, need.whole + 1);
      if (hasFigures(need)) forFigures = Math.max(forFigures, need.size + 1);
      if (need.size > (needs.get(need.label)?.size ?? -1)) needs.set(need.label, need);
    }
  }
  const [width, height] = SIZES[paperSize];
  const [right, bottom] = [Math.floor(width) - MARGIN, Math.floor(height) - BOTTOM];
  const answers: AnswerPlace[] = [];
  const unused: Box[] = [];
  let y = TOP.first;
  const endPage = (): void => {
    unused.push([MARGIN, y, right - MARGIN, Math.max(0, bottom - y)]);
    y = TOP.later;
  };
  for (const need of [...needs.values()].sort((a, b) => naturalOrder(a.label, b.label))) {
    const size = hasFigures(need) ? forFigures : need.size;
    const placed = (): AnswerPlace => placeOf({ ...need, whole, size }, unused.length + 1, y, right);
    if (y + placed().area[3] - GAP > bottom) endPage();
    answers.push(placed());
    y += placed().area[3];
  }
  endPage();

  const sources = paper.problems.map(({ source }) => source);
  const issue = hash(JSON.stringify([paper.seed, paper.heading, sources, paperSize, answers]));
  const name: Box = [MARGIN, 47, right - MARGIN - STUDENT_DIGITS * DIGIT.width - GAP, DIGIT.height];
  return {
    format: LAYOUT_FORMAT.version,
    issue: issue.toString(36).toUpperCase(),
    size: [width, height],
    pages: unused.length,
    corners: cornersOf([MARGIN - 2, 14, right - MARGIN + 4, bottom - 4]),
    code: [right - 28, 17, 20, 20],
    student: {
      area: grown([MARGIN, name[1], right - MARGIN, DIGIT.height], GAP / 2),
      name,
      number: digits(STUDENT_DIGITS, right - STUDENT_DIGITS * DIGIT.width, name[1]),
    },
    unused,
    answers,
  };
}

/** The answers of a sheet issued after the layout was made that it has no room for. */
export function withoutRoom(layout: Layout, questions: readonly Question[]): string[] {
  const fits = ({ label, whole, size }: Need): boolean => {
    const place = layout.answers.find((each) => each.label === label);
    if (!place) return false;
    return 'whole' in place
      ? whole <= place.whole.length && size <= place.decimals.length
      : 'frame' in place || size <= place.options.length;
  };
  return needsOf(questions).flatMap((need) => (fits(need) ? [] : [need.label]));
}
