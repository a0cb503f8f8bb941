import {
  type Box,
  boxesOf,
  type ChoicePlace,
  type Layout,
  type NumberPlace,
  type WrittenPlace,
} from '../layout.js';
import { type Blob, heightOf, longerSideOf, widthOf } from '../pixels/blobs.js';
import type { Raster } from '../pixels/raster.js';
import { type Flaw, type Guesses, likeliest, type Reading } from '../reading.js';
import { type Cutting, SCALE, withoutPrint } from './cut-out.js';
import { hasTrace } from './find-trace.js';
import { readDigit } from './read-digit.js';
import { sortInk, SQUARE_MM } from './sort-ink.js';

/** As the logarithm of the odds against a guess. None less likely is kept, since it would never be plausible. */
const LEAST_LIKELY = 12;
const SMALLEST_DIGIT = 2.2 * SCALE;
const EMPTY: Guesses = { '': 0 };
/**
 * Digits that are not where the boxes ask for them, with a space for each empty box: a digit under Minus, a hole, a
 * hole after the point, a lone sign, or 0727 with nothing after the point.
 */
const MISPLACED = [/^\d/, /\d +\d/, /\. +\d/, /^-[ .]*$/, /^. *0\d*[1-9]\d* *\. *$/];

interface BoxReading {
  readonly guesses: Guesses;
  readonly flaw?: Flaw;
}

const isDash = (blob: Blob): boolean => widthOf(blob) > 1.5 * heightOf(blob) && heightOf(blob) < 3 * SCALE;

/** A small mark may be only where the pen rested, so the box is then nearly as likely to be empty. */
const markedAs = (text: string, isSmall: boolean): Guesses => ({ [text]: 0, '': isSmall ? 1 : LEAST_LIKELY });

function digitIn(writing: Raster, blob: Blob | undefined): BoxReading {
  if (!blob) return { guesses: EMPTY };
  if (heightOf(blob) < SMALLEST_DIGIT) return { guesses: isDash(blob) ? { '-': 0 } : EMPTY, flaw: 'unclear' };
  const odds = readDigit(writing, blob);
  const notADigit = odds.pop() ?? 0;
  const best = Math.min(...odds);
  const guesses = odds
    .map((against, digit): [string, number] => [String(digit), Math.round((against - best) * 10) / 10])
    .filter(([, against]) => against <= LEAST_LIKELY);
  return { guesses: Object.fromEntries(guesses), flaw: notADigit < best ? 'unclear' : undefined };
}

/** The handwriting of each box, and any flaw that needs no reading to see. The last box is for a correction. */
function writingIn(
  cutting: Cutting,
  boxes: readonly Box[],
  print: readonly Box[],
): { writing: Raster; held: readonly (Blob | undefined)[]; flaw?: Flaw } {
  const writing = withoutPrint(cutting, boxes, print);
  const bounds = boxes.map(cutting.boundsOf);
  const { held, isStruck, hasStray } = sortInk(writing, bounds);
  const flaw = held.at(-1) ? 'corrected' : isStruck ? 'crossed-out' : hasStray ? 'outside' : undefined;
  const read = held.filter((blob) => blob !== undefined);
  return { writing, held, flaw: flaw ?? (hasTrace(cutting, boxes, print, read) ? 'faint' : undefined) };
}

export function readNumber(cutting: Cutting, place: NumberPlace): Reading {
  const { writing, held, flaw } = writingIn(cutting, boxesOf(place), place.point ? [place.point] : []);
  const [sign, ...rest] = held.slice(0, -1);
  const minus: BoxReading =
    sign && isDash(sign) ? { guesses: markedAs('-', widthOf(sign) < 2 * SCALE) } : digitIn(writing, sign);
  const digits = rest.map((blob) => digitIn(writing, blob));
  const boxes = [minus, ...digits].map(({ guesses }) => guesses);
  if (place.point) boxes.splice(1 + place.whole.length, 0, { '.': 0 });
  const shape = boxes.map((guesses) => likeliest(guesses) || ' ').join('');
  const ofShape = MISPLACED.some((pattern) => pattern.test(shape)) ? 'gap' : undefined;
  const ofBox = [minus, ...digits].find((each) => each.flaw)?.flaw;
  // No digit reaches from one side of its box to the other, but a line through it does.
  const isStruck = [...place.whole, ...place.decimals]
    .map(cutting.boundsOf)
    .some(({ left, right }, index) => {
      const blob = rest[index];
      return blob && blob.left < left + 0.7 * SCALE && blob.right > right - 0.7 * SCALE;
    });
  return { kind: 'number', boxes, flaw: flaw ?? (isStruck ? 'crossed-out' : ofBox) ?? ofShape };
}

export function readChoice(cutting: Cutting, place: ChoicePlace, letters: readonly string[]): Reading {
  const { held, flaw } = writingIn(cutting, boxesOf(place), place.letters);
  const marks = held.slice(0, -1);
  const names = [...place.options.map((_, index) => letters[index] ?? '?'), 'none'];
  const boxes = marks.map((blob, index) =>
    blob ? markedAs(names[index] ?? '', longerSideOf(blob) < 2.5 * SCALE) : EMPTY,
  );
  const [, , side = 0] = place.options[0] ?? [];
  // A box that is mostly inked in, within its line, may be a cross that was taken back.
  const isFilled = marks.some((blob) => blob && blob.pixels.length > 0.7 * (side - 0.9) ** 2 * SQUARE_MM);
  const isSeveral = marks.filter(Boolean).length > 1 && (!place.none || marks.at(-1) !== undefined);
  return {
    kind: 'choice',
    boxes,
    flaw: flaw ?? (isSeveral ? 'several' : isFilled ? 'crossed-out' : undefined),
  };
}

/** Only whether anything is written, however palely: a person marks it from its picture. */
export function readWritten(cutting: Cutting, { frame }: WrittenPlace): Reading {
  const [held] = sortInk(withoutPrint(cutting, [frame], []), [cutting.boundsOf(frame)]).held;
  if (held) return { kind: 'written', boxes: [{ handwritten: 0 }] };
  return { kind: 'written', boxes: [EMPTY], flaw: hasTrace(cutting, [frame], [], []) ? 'faint' : undefined };
}

export function readStudent(cutting: Cutting, { name, number }: Layout['student']): Reading {
  const writing = withoutPrint(cutting, [name, ...number], []);
  const { held } = sortInk(writing, number.map(cutting.boundsOf));
  return { kind: 'student', boxes: held.map((blob) => digitIn(writing, blob).guesses), flaw: 'student' };
}
