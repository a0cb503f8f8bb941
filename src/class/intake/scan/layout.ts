import { InputError } from '../../../core/message/input-error.js';
import { hash } from '../../../core/number/hash.js';
import { StoredFormat } from '../../../core/stored/format.js';
import { either, listOf, NUMBER, object, optional, TEXT, tupleOf } from '../../../core/stored/schema.js';

/** In millimetres from the top left of the page. */
export type Box = readonly [x: number, y: number, width: number, height: number];
export type Point = readonly [x: number, y: number];

interface Place {
  readonly label: string;
  /** Counted from 1. */
  readonly page: number;
  /** All the room that the answer has. Ink that is here, but in none of its boxes, is outside them. */
  readonly area: Box;
}

export interface NumberPlace extends Place {
  readonly minus: Box;
  readonly whole: readonly Box[];
  /** Around the printed decimal point, if there are decimals. */
  readonly point?: Box;
  readonly decimals: readonly Box[];
  readonly correction: Box;
}

export interface ChoicePlace extends Place {
  /** For A, B and so on. */
  readonly options: readonly Box[];
  /** Where any number of options may be right: the box that says that none is. */
  readonly none?: Box;
  /** Around the printed letter of each box. */
  readonly letters: readonly Box[];
  readonly correction: Box;
}

export interface WrittenPlace extends Place {
  readonly frame: Box;
}

export type AnswerPlace = NumberPlace | ChoicePlace | WrittenPlace;

/** Where everything is on a class's answer sheets: all that is needed to print them, or to read them. */
export interface Layout {
  readonly format: number;
  /** Tells these sheets from those of any other paper, or any other issue of this one. */
  readonly issue: string;
  readonly size: readonly [width: number, height: number];
  readonly pages: number;
  /** The centres of the corner marks, clockwise from the top left. */
  readonly corners: readonly Point[];
  /** The QR code, without its quiet margin. */
  readonly code: Box;
  /** On the first page of a sheet that was issued to nobody. */
  readonly student: { readonly area: Box; readonly name: Box; readonly number: readonly Box[] };
  /** What is left of each page under its last answer. */
  readonly unused: readonly Box[];
  readonly answers: readonly AnswerPlace[];
}

const BOX = tupleOf<Box>(NUMBER, 4);
const PLACE = { label: TEXT, page: NUMBER, area: BOX };
const BOXES = listOf(BOX);
const ANSWER_PLACE = either(
  object<WrittenPlace>({ ...PLACE, frame: BOX }),
  either(
    object<NumberPlace>({
      ...PLACE,
      minus: BOX,
      whole: BOXES,
      point: optional(BOX),
      decimals: BOXES,
      correction: BOX,
    }),
    object<ChoicePlace>({ ...PLACE, options: BOXES, none: optional(BOX), letters: BOXES, correction: BOX }),
  ),
);

type StoredLayout = Omit<Layout, 'format'> & { readonly checksum: number };

export const LAYOUT_FORMAT: StoredFormat<StoredLayout> = new StoredFormat(
  object<StoredLayout>({
    issue: TEXT,
    size: tupleOf(NUMBER, 2),
    pages: NUMBER,
    corners: listOf(tupleOf<Point>(NUMBER, 2)),
    code: BOX,
    student: object<Layout['student']>({ area: BOX, name: BOX, number: BOXES }),
    unused: BOXES,
    answers: listOf(ANSWER_PLACE),
    checksum: NUMBER,
  }),
);

/** The boxes whose outlines are printed. */
export function boxesOf(place: AnswerPlace): Box[] {
  if ('frame' in place) return [place.frame];
  if ('whole' in place) return [place.minus, ...place.whole, ...place.decimals, place.correction];
  return [...place.options, ...(place.none ? [place.none] : []), place.correction];
}

export const pageNumbers = ({ pages }: Layout): number[] => Array.from({ length: pages }, (_, at) => at + 1);

export const grown = ([x, y, width, height]: Box, by: number): Box => [
  x - by,
  y - by,
  width + 2 * by,
  height + 2 * by,
];

export const cornersOf = ([x, y, width, height]: Box): Point[] => [
  [x, y],
  [x + width, y],
  [x + width, y + height],
  [x, y + height],
];

/** JSON with a line for each answer. */
export function layoutText(layout: Layout): string {
  const { answers, ...head } = layout;
  const opening = JSON.stringify({ ...head, checksum: hash(JSON.stringify({ ...head, answers })) });
  const lines = answers.map((answer) => `  ${JSON.stringify(answer)}`);
  return `${opening.slice(0, -1)},"answers":[\n${lines.join(',\n')}\n]}\n`;
}

export function parseLayout(text: string, path: string): Layout {
  const opened = LAYOUT_FORMAT.readFile(text, path);
  if (!opened.fault) {
    const { checksum, ...contents } = opened.value;
    const layout = { format: opened.version, ...contents };
    if (checksum === hash(JSON.stringify(layout))) return layout;
  }
  throw new InputError(
    `${path}: the layout is damaged; restore it from a copy, or delete it and run generate again as you first did`,
  );
}
