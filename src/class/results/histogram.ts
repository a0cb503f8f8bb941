import { marksText } from '../../core/marking/result.js';
import { counted } from '../../core/message/phrase.js';
import type { Exact } from '../../core/number/exact.js';

const MOST_BARS = 21;
const [HEIGHT, TOP, BASELINE] = [232, 20, 186];

interface Bar {
  readonly from: number;
  readonly scripts: number;
}

/** 1, 2, 5, 10, 20... marks: the least that keeps the bars few enough to label on a phone. */
function barWidth(maximum: number, scale: number = 1): number {
  const width = [scale, 2 * scale, 5 * scale].find((each) => maximum / each < MOST_BARS);
  return width ?? barWidth(maximum, 10 * scale);
}

function barsOf(totals: readonly Exact[], maximum: number, width: number): Bar[] {
  const last = Math.floor(maximum / width);
  const places = totals.map((total) => Math.max(0, Math.min(last, total.div(width).floor().valueOf())));
  return Array.from({ length: last + 1 }, (_, index) => ({
    from: index * width,
    scripts: places.filter((place) => place === index).length,
  }));
}

/** Placed by percentages rather than scaled, so that the labels keep their size on a narrow screen. */
function barSvg({ from, scripts }: Bar, index: number, bars: readonly Bar[]): string {
  const across = (slots: number): string => `${((100 * slots) / bars.length).toFixed(2)}%`;
  const label = (y: number, value: number, kind: string): string =>
    `<text class="${kind}" x="${across(index + 0.5)}" y="${y}">${value}</text>`;
  const tick = label(BASELINE + 17, from, index % 2 === 0 ? 'tick' : 'tick odd');
  if (scripts === 0) return tick;
  const height = Math.ceil(((BASELINE - TOP) * scripts) / Math.max(...bars.map((bar) => bar.scripts)));
  const rectangle = `<rect x="${across(index + 0.08)}" y="${BASELINE - height}" width="${across(0.84)}" height="${height}"/>`;
  return rectangle + label(BASELINE - height - 5, scripts, 'count') + tick;
}

/** How many scripts earned each total: an SVG whose alternative text holds every bar, and its caption. */
export function histogramOf(totals: readonly Exact[], maximum: Exact): { svg: string; caption: string } {
  const width = barWidth(maximum.valueOf());
  const bars = barsOf(totals, maximum.valueOf(), width);
  const axis = `Total out of ${marksText(maximum)}`;
  const described = bars
    .filter((bar) => bar.scripts > 0)
    .map(({ from, scripts }) => {
      const span = maximum.lt(from + width) ? `${from} or more` : `${from} to under ${from + width}`;
      return `${span}, ${counted(scripts, 'script')}`;
    });
  const svg = [
    `<svg xmlns="http://www.w3.org/2000/svg" role="img" aria-label="Histogram. ${axis}: ${described.join('; ')}." width="100%" height="${HEIGHT}" text-anchor="middle">`,
    ...bars.map(barSvg),
    `<line x1="0" x2="100%" y1="${BASELINE}" y2="${BASELINE}"/>`,
    `<text x="50%" y="${HEIGHT - 6}">${axis}</text>`,
    '</svg>',
  ].join('\n');
  return {
    svg,
    caption: `Scripts by total. Each bar spans ${counted(width, 'mark')}, from the number below it.`,
  };
}
