import type { Block, Figure, Inline } from '../../paper/document/blocks.js';
import type { PartDocument } from '../../paper/document/document.js';
import { DIAGONAL, readDrawing, readPoint, type TypedPoint } from '../../core/marking/read-points.js';
import { TAP_STEP } from '../../core/policy.js';

export type Point = readonly [x: number, y: number];

export const isEmptyGrid = (block: Block): block is Figure =>
  block.kind === 'figure' && block.series.length === 0;

export const placeOf = ([x, y]: TypedPoint['point']): Point => [x.valueOf(), y.valueOf()];

const wordsOf = (content: readonly Inline[]): string =>
  content
    .map((each) => ('content' in each ? wordsOf(each.content) : 'text' in each ? each.text : ''))
    .join('');

/** A column is an axis if it has the axis's words or their initials: FPR for "False positive rate". */
function isAxis(heading: string, label: string): boolean {
  const words = label.toLowerCase().split(/\s+/);
  return [words.join(' '), words.map((word) => word[0]).join('')].includes(heading.trim().toLowerCase());
}

/** The rows typed so far into any table that has a column for each of the grid's axes. */
export function pointsInTables(
  parts: readonly PartDocument[],
  { xLabel, yLabel }: Figure,
  typed: Readonly<Record<string, string>>,
): Point[] {
  return parts.flatMap(({ response }) => {
    if (response.kind !== 'table') return [];
    const { head, rows } = response.table;
    const columns = [xLabel, yLabel].map((label) =>
      head.findIndex(({ content }) => isAxis(wordsOf(content), label)),
    );
    return rows.flatMap((row) => {
      const point = readPoint(
        columns.map((column) => {
          const { blank, content = [] } = row[column] ?? {};
          return blank ? (typed[blank.label] ?? '') : wordsOf(content);
        }),
      );
      return point ? [placeOf(point)] : [];
    });
  });
}

const STOPS = 1 / TAP_STEP.valueOf();
const toStop = (value: number): number => Math.round(Math.min(1, Math.max(0, value)) * STOPS) / STOPS;
const distance = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1]);

const spliced = (text: string, from: number, to: number, put: string): string =>
  [text.slice(0, from).replace(/ +$/, ''), put, text.slice(to).replace(/^ +/, '')].filter(Boolean).join(' ');

/** The point before which a new one goes. One that is behind the end of the line goes where it bends it least. */
function successorOf(point: Point, points: readonly TypedPoint[]): TypedPoint | undefined {
  const places = points.map((each) => placeOf(each.point));
  const last = places.at(-1);
  if (!last || point[0] >= last[0]) return undefined;
  const detours = places.map((next, index) => {
    const before = places[index - 1];
    return distance(point, next) + (before ? distance(before, point) - distance(before, next) : 0);
  });
  return points[detours.indexOf(Math.min(...detours, distance(last, point)))];
}

/** A written answer with the point nearest to a tap added or, if it has that point, taken out. */
export function withTap(text: string, tap: Point): string {
  const stop: Point = [toStop(tap[0]), toStop(tap[1])];
  const { points } = readDrawing(text);
  const tapped = points.findLast(({ point }) => {
    const place = placeOf(point);
    return place.every((value, axis) => toStop(value) === stop[axis]) || distance(place, tap) < 0.5 / STOPS;
  });
  if (tapped) return spliced(text, tapped.from, tapped.to, '');
  const before = text.trimEnd();
  const at = successorOf(stop, points)?.from ?? before.length;
  return spliced(before, at, at, `(${stop.join(', ')})`);
}

export const withDiagonal = (text: string, isDrawn: boolean): string =>
  (isDrawn ? `${text.trimEnd()} diagonal` : text.replace(DIAGONAL, '').replace(/ +/g, ' ')).trim();
