import { cornersOf, type Layout, type Point } from '../layout.js';
import { type Blob, blobsIn, heightOf, widthOf } from '../pixels/blobs.js';
import { distance, type Mapping, mappingOf } from '../pixels/perspective.js';
import { type Raster, shrunk } from '../pixels/raster.js';

/** Marks are printed black, so a high level keeps a blurred ring apart from its dot. */
const BLACK = 120;
/** Pixels along the longer side that are enough to find marks by. */
const SEARCH_SIDE = 1300;
/** Four corners, the three squares of a QR code, and a few things that look like them. */
const MOST_MARKS = 9;
/** Roughly as printed: the dot's share of the mark's width, and the share of the mark's square that its ring covers. */
const MARK = { dotWidth: 0.38, ringFullness: 0.42 };

/** In millimetres: how far the code may be from where two marks put it. */
const CODE_SLACK = 1.5;

/** A way in which an answer sheet may lie in a picture. */
export interface View {
  /** From the layout's millimetres. */
  readonly toPixels: Mapping;
  /** It rests on two marks, so it is right only if the page is flat and seen square on. */
  readonly isLoose?: boolean;
}

function centreOf({ pixels }: Blob, width: number): Point {
  const mean = (of: (at: number) => number): number =>
    pixels.reduce((sum, at) => sum + of(at), 0) / pixels.length + 0.5;
  return [mean((at) => at % width), mean((at) => Math.floor(at / width))];
}

/** The centres of whatever looks like a corner mark, a dot in the middle of a ring, the largest first. */
export function marksIn(ink: Raster): Point[] {
  const factor = Math.max(1, Math.floor(Math.max(ink.width, ink.height) / SEARCH_SIDE));
  const small = shrunk(ink, factor);
  const isSquarish = (blob: Blob): boolean => Math.abs(Math.log(widthOf(blob) / heightOf(blob))) < 0.6;
  const blobs = blobsIn(small, BLACK, 20).filter(isSquarish);
  const fullness = (blob: Blob): number => blob.pixels.length / (widthOf(blob) * heightOf(blob));
  const dots = blobs.filter((blob) => fullness(blob) > 0.6);
  const isInMiddle = (dot: Blob, ring: Blob): boolean =>
    Math.abs(widthOf(dot) / widthOf(ring) - MARK.dotWidth) < 0.14 &&
    Math.abs(dot.left + dot.right - ring.left - ring.right) < widthOf(ring) / 5 &&
    Math.abs(dot.top + dot.bottom - ring.top - ring.bottom) < heightOf(ring) / 5;
  return blobs
    .filter((ring) => widthOf(ring) >= 14 && Math.abs(fullness(ring) - MARK.ringFullness) < 0.2)
    .sort((a, b) => b.pixels.length - a.pixels.length)
    .flatMap((ring) => dots.find((dot) => isInMiddle(dot, ring)) ?? [])
    .slice(0, MOST_MARKS)
    .map((dot): Point => {
      const [x, y] = centreOf(dot, small.width);
      return [x * factor, y * factor];
    });
}

const paired = (from: readonly Point[], to: readonly (Point | undefined)[]): [Point, Point][] =>
  from.flatMap((point, index): [Point, Point][] => (to[index] ? [[point, to[index]]] : []));

function combinationsOf(points: readonly Point[], count: number): Point[][] {
  if (count === 0) return [[]];
  return points.flatMap((point, index) =>
    combinationsOf(points.slice(index + 1), count - 1).map((rest) => [point, ...rest]),
  );
}

function clockwise(points: readonly Point[]): Point[] {
  const [x, y] = points.reduce(([a, b], [c, d]) => [a + c / points.length, b + d / points.length], [0, 0]);
  return points.toSorted((a, b) => Math.atan2(a[1] - y, a[0] - x) - Math.atan2(b[1] - y, b[0] - x));
}

/** By the shoelace formula. */
const areaOf = (points: readonly Point[]): number =>
  points.reduce((sum, [x, y], index) => {
    const [u, v] = points.at(index - 1) ?? [x, y];
    return sum + (u * y - x * v) / 2;
  }, 0);

/** With no code to say which way is up, four marks give four views. */
export function viewsByMarks(marks: readonly Point[], layout: Layout): View[] {
  const [outermost] = combinationsOf(marks, 4)
    .map(clockwise)
    .sort((a, b) => areaOf(b) - areaOf(a));
  if (!outermost) return [];
  return outermost.map((_, turn) => ({
    toPixels: mappingOf(paired(layout.corners, [...outermost.slice(turn), ...outermost.slice(0, turn)])),
  }));
}

/** A quarter turn of `b` about `a`. */
const turned = ([x, y]: Point, [u, v]: Point): Point => [x - (v - y), y + (u - x)];

/**
 * The code shows roughly where each mark should be. With it, three marks are enough, as when a corner is torn off; and
 * two give a loose view, as when A4 is scanned on Letter glass.
 */
export function viewsByCode(marks: readonly Point[], code: readonly Point[], layout: Layout): View[] {
  const ofCode = paired(cornersOf(layout.code), code);
  const roughly = mappingOf(paired(code, cornersOf(layout.code)), false);
  const [x, y, side] = layout.code;
  const middle: Point = [x + side / 2, y + side / 2];
  // The code's own three squares look like marks.
  const others = marks.filter((mark) => distance(roughly(mark), middle) > side * 0.6);
  const nearest = layout.corners.map((corner) =>
    others
      .filter((mark) => distance(roughly(mark), corner) < 0.4 * distance(corner, middle))
      .toSorted((a, b) => distance(roughly(a), corner) - distance(roughly(b), corner))
      .at(0),
  );
  const found = paired(layout.corners, nearest);
  if (found.length === 4) return [{ toPixels: mappingOf(found) }];
  if (found.length === 3)
    return [{ toPixels: mappingOf(found, false) }, { toPixels: mappingOf([...found, ...ofCode]) }];
  const [a, b] = found;
  if (!a || !b) return [];
  const toPixels = mappingOf([a, b, [turned(a[0], b[0]), turned(a[1], b[1])]], false);
  const slack = (CODE_SLACK * distance(a[1], b[1])) / distance(a[0], b[0]);
  return ofCode.every(([place, seen]) => distance(toPixels(place), seen) <= slack)
    ? [{ toPixels, isLoose: true }]
    : [];
}
