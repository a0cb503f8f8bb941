import type { Block, Figure, Inline } from '../../paper/document/blocks.js';
import type { PartDocument } from '../../paper/document/document.js';
import { readNumber } from '../../core/marking/read-number.js';

export type Point = readonly [x: number, y: number];

export const isEmptyGrid = (block: Block): block is Figure =>
  block.kind === 'figure' && block.series.length === 0;

function valueOf(typed: string | undefined): number | undefined {
  const readings = readNumber(typed?.trim() ?? '', { form: 'decimal', isProportion: false });
  return 'reason' in readings ? undefined : readings[0]?.value.valueOf();
}

function pointOf(typed: readonly (string | undefined)[]): Point[] {
  const [x, y] = typed.map(valueOf);
  return typed.length === 2 && x !== undefined && y !== undefined ? [[x, y]] : [];
}

/** The first of these that is in a pair parts it, so that `0,2; 0,6` and `1 / 5, 3 / 5` are each two numbers. */
const SEPARATORS = [/;/, /,\s/, /(?<=\d)\s+(?=[\d.])/, /,/];

/** The pairs of numbers in a written answer: each in brackets, or on a line of its own. */
export function pointsIn(text: string): Point[] {
  return [...text.matchAll(/[([]([^()[\]]*)[)\]]|^[^()[\]\n]+$/gm)].flatMap(([line, pair = line]) =>
    pointOf(pair.trim().split(SEPARATORS.find((each) => each.test(pair.trim())) ?? ',')),
  );
}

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
    return rows.flatMap((row) =>
      pointOf(
        columns.map((column) => {
          const { blank, content = [] } = row[column] ?? {};
          return blank ? typed[blank.label] : wordsOf(content);
        }),
      ),
    );
  });
}

export const isOnGrid = (point: Point): boolean => point.every((value) => value >= 0 && value <= 1);

/** A tap is good to about half a square. */
const STOPS = 20;

/** A written answer with the point nearest to a tap added. Tapping the last point again takes it back. */
export function withTap(text: string, tap: Point): string {
  const point = `(${tap.map((value) => Math.round(Math.min(1, Math.max(0, value)) * STOPS) / STOPS).join(', ')})`;
  const before = text.trimEnd();
  return before.endsWith(point) ? before.slice(0, -point.length).trimEnd() : `${before} ${point}`.trimStart();
}
