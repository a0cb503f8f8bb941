import type { Figure, Series } from '../../document/blocks.js';
import { MOST_MARKED } from '../svg.js';
import type { Attachments } from './attachments.js';
import {
  groupXml,
  label,
  type TextBox,
  outline,
  type Pen,
  type DrawingPoint,
  type Shape,
  strokes,
} from './drawing.js';

// In ems.
const SIDE = 16;
const LEFT = 2.4;
const TOP = 2;
const WIDTH = LEFT + SIDE + 1.2;
const AXIS_ROOM = 3;
const ROW = 1.4;
const TYPE = 0.85;
const CHARACTER = 0.55;

const PENS: Readonly<Record<Series['style'], Pen>> = {
  solid: { width: 0.11 },
  dashed: { width: 0.11, dash: 'dash' },
  guide: { width: 0.05, dash: 'sysDot' },
};

const place = ([x, y]: DrawingPoint): DrawingPoint => [LEFT + x * SIDE, TOP + (1 - y) * SIDE];

const dot = ([x, y]: DrawingPoint): DrawingPoint[] =>
  Array.from({ length: 12 }, (_, hour) => [
    x + 0.18 * Math.cos((hour * Math.PI) / 6),
    y + 0.18 * Math.sin((hour * Math.PI) / 6),
  ]);

/** A plot on the unit square. Curves differ by line and marker, never by colour. */
export function figureXml(
  { alt, xLabel, yLabel, series }: Figure,
  em: number,
  attachments: Attachments,
): string {
  const scaled = ([x, y]: DrawingPoint): DrawingPoint => [x * em, y * em];
  const drawn = (name: string, lines: readonly (readonly DrawingPoint[])[], pen?: Pen): Shape =>
    strokes(
      name,
      lines.map((line) => line.map(scaled)),
      pen && { ...pen, width: pen.width * em },
    );

  /** A label that might run off the figure is set smaller. */
  function words(text: string, corner: DrawingPoint, length: number, side?: TextBox['side']): Shape {
    const type = em * Math.min(TYPE, length / (text.length * CHARACTER));
    return label({ text, corner: scaled(corner), size: scaled([length, ROW]), type, side });
  }

  function curve(
    style: Series['style'],
    points: readonly DrawingPoint[],
    marked: readonly DrawingPoint[],
  ): Shape[] {
    const line = points.length > 1 ? [drawn('Curve', [points], PENS[style])] : [];
    if (style === 'guide' || marked.length === 0) return line;
    if (style === 'solid') return [...line, drawn('Markers', marked.map(dot))];
    const squares = marked.map(([x, y]) => outline([x - 0.23, y - 0.23], [0.46, 0.46]));
    return [...line, drawn('Markers', squares, { width: 0.06 })];
  }

  const tenths = Array.from({ length: 9 }, (_, index) => (index + 1) / 10);
  const grid = tenths.flatMap((t) => [
    [place([t, 0]), place([t, 1])],
    [place([0, t]), place([1, t])],
  ]);
  const ticks = [0, 0.2, 0.4, 0.6, 0.8, 1].flatMap((t) => {
    const [x, y] = place([t, t]);
    return [
      words(String(t), [x - 1, TOP + SIDE + 0.1], 2),
      words(String(t), [LEFT - 2.4, y - ROW / 2], 2, 'right'),
    ];
  });
  const curves = series.flatMap(({ style, points }) =>
    curve(style, points.map(place), points.length > MOST_MARKED ? [] : points.map(place)),
  );
  const named = series.filter(({ name }) => name !== undefined);
  const legend = named.flatMap(({ name = '', style }, row) => {
    const y = TOP + SIDE + AXIS_ROOM + (row + 0.5) * ROW;
    const sample = curve(
      style,
      [
        [LEFT, y],
        [LEFT + 2.4, y],
      ],
      [[LEFT + 1.2, y]],
    );
    return [...sample, words(name, [LEFT + 3, y - ROW / 2], SIDE - 2, 'left')];
  });
  const shapes = [
    drawn('Grid', grid, { width: 0.04, colour: 'B3B3B3' }),
    drawn('Frame', [outline([LEFT, TOP], [SIDE, SIDE])], { width: 0.06 }),
    ...ticks,
    words(xLabel, [LEFT, TOP + SIDE + ROW + 0.1], SIDE),
    // Above its axis, since LibreOffice will not turn text that is in a group.
    words(yLabel, [0, 0], SIDE, 'left'),
    ...curves,
    ...legend,
  ];
  return groupXml(alt, scaled([WIDTH, TOP + SIDE + AXIS_ROOM + named.length * ROW]), shapes, attachments);
}
