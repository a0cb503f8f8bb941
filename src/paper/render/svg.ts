import type { Figure, Series } from '../document/blocks.js';
import { escapeXml } from './escape-xml.js';

const SIDE = 280;
const LEFT = 48;
const TOP = 12;
const WIDTH = LEFT + SIDE + 16;
const AXIS_ROOM = 44;
const LEGEND_ROW = 18;
/** Past this many points, markers would hide the line. */
export const MOST_MARKED = 30;
/** A generous width for a character of a label. */
const CHARACTER = 6.5;
const FONT_SIZE = 12;

const tidy = (value: number): number => Math.round(value * 100) / 100;
export const plotX = (x: number): number => tidy(LEFT + x * SIDE);
export const plotY = (y: number): number => tidy(TOP + (1 - y) * SIDE);

const STROKES: Readonly<Record<Series['style'], string>> = {
  solid: 'stroke-width="1.8"',
  dashed: 'stroke-width="1.8" stroke-dasharray="6 3"',
  guide: 'stroke-width="0.8" stroke-dasharray="2 3"',
};

function marker(style: Series['style'], x: number, y: number): string {
  if (style === 'guide') return '';
  return style === 'solid'
    ? `<circle cx="${x}" cy="${y}" r="2.8"/>`
    : `<rect x="${tidy(x - 3.5)}" y="${tidy(y - 3.5)}" width="7" height="7" fill="none" stroke="currentColor"/>`;
}

function line(style: Series['style'], points: readonly (readonly [number, number])[]): string {
  return `<polyline points="${points.join(' ')}" fill="none" stroke="currentColor" stroke-linejoin="round" ${STROKES[style]}/>`;
}

/** A label that might run off the figure is set smaller. */
function label(position: string, words: string, room: number): string {
  const size =
    words.length * CHARACTER > room
      ? ` font-size="${tidy((FONT_SIZE * room) / (words.length * CHARACTER))}"`
      : '';
  return `<text ${position}${size}>${escapeXml(words)}</text>`;
}

function axes({ xLabel, yLabel }: Figure): string {
  const tenths = Array.from({ length: 11 }, (_, tenth) => tenth / 10);
  const grid = tenths.map((t) => `M${plotX(t)} ${TOP}v${SIDE}M${LEFT} ${plotY(t)}h${SIDE}`).join('');
  const ticks = tenths
    .filter((_, tenth) => tenth % 2 === 0)
    .map(
      (t) =>
        `<text x="${plotX(t)}" y="${TOP + SIDE + 16}">${t}</text><text x="${LEFT - 7}" y="${plotY(t) + 4}" text-anchor="end">${t}</text>`,
    );
  return (
    `<path d="${grid}" stroke="currentColor" stroke-opacity="0.25" stroke-width="0.6"/>` +
    `<rect x="${LEFT}" y="${TOP}" width="${SIDE}" height="${SIDE}" fill="none" stroke="currentColor"/>` +
    `<g text-anchor="middle">${ticks.join('')}` +
    label(`x="${plotX(0.5)}" y="${TOP + SIDE + 35}"`, xLabel, SIDE) +
    label(`transform="translate(13 ${plotY(0.5)}) rotate(-90)"`, yLabel, SIDE) +
    '</g>'
  );
}

/** In the colour of the text around it, so that it reads in black and white and on a dark page. */
export function figureSvg(figure: Figure): string {
  const curves = figure.series.map(({ style, points }) => {
    const placed = points.map(([x, y]) => [plotX(x), plotY(y)] as const);
    const marked = placed.length > MOST_MARKED ? [] : placed;
    return line(style, placed) + marked.map(([x, y]) => marker(style, x, y)).join('');
  });
  const legend = figure.series
    .filter((series) => series.name !== undefined)
    .map(({ name = '', style }, row) => {
      const y = TOP + SIDE + AXIS_ROOM + row * LEGEND_ROW + 8;
      const sample =
        line(style, [
          [LEFT, y],
          [LEFT + 36, y],
        ]) + marker(style, LEFT + 18, y);
      return sample + label(`x="${LEFT + 44}" y="${y + 4}"`, name, SIDE - 44);
    });
  const height = TOP + SIDE + AXIS_ROOM + legend.length * LEGEND_ROW;
  const alt = escapeXml(figure.alt);
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" role="img" aria-label="${alt}" width="${WIDTH}" height="${height}" ` +
    `viewBox="0 0 ${WIDTH} ${height}" fill="currentColor" font-family="'Libertinus Serif', Georgia, serif" font-size="${FONT_SIZE}">` +
    `<title>${alt}</title>${axes(figure)}${curves.join('')}${legend.join('')}</svg>`
  );
}
