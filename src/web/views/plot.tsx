import type { VNode } from 'preact';
import type { Figure } from '../../paper/document/blocks.js';
import type { PartDocument } from '../../paper/document/document.js';
import { CHANCE } from '../../paper/document/display-figures.js';
import { readDrawing } from '../../core/marking/read-points.js';
import { counted, quoted } from '../../core/message/phrase.js';
import { figureSvg, plotX, plotY } from '../../paper/render/svg.js';
import { placeOf, type Point, pointsInTables, withDiagonal, withTap } from './points.js';
import type { Entries } from './response.js';

interface FigureProps {
  readonly figure: Figure;
  /** Points that stand out from the figure's own lines. */
  readonly marked: readonly Point[];
  readonly onTap?: (point: Point) => void;
}

export function MarkedFigure({ figure, marked, onTap }: FigureProps): VNode {
  const dots = marked.map(([x, y]) => `<circle class="point" cx="${plotX(x)}" cy="${plotY(y)}" r="7"/>`);
  const tap = ({ target, clientX, clientY }: MouseEvent): void => {
    const toScreen = (target as Element).closest('svg')?.getScreenCTM();
    if (!toScreen) return;
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toScreen.inverse());
    onTap?.([(x - plotX(0)) / (plotX(1) - plotX(0)), (y - plotY(0)) / (plotY(1) - plotY(0))]);
  };
  return (
    <div
      class={onTap ? 'figure tappable' : 'figure'}
      onClick={onTap && tap}
      dangerouslySetInnerHTML={{ __html: figureSvg(figure).replace(/<\/svg>$/, `${dots.join('')}</svg>`) }}
    />
  );
}

interface PlotProps {
  readonly grid: Figure;
  readonly part: PartDocument;
  /** The parts whose tables may hold points. */
  readonly parts: readonly PartDocument[];
  readonly entries: Entries;
}

/** An empty grid, with the student's own points on it. They are kept as the text of a written answer. */
export function Plot({ grid, part, parts, entries }: PlotProps): VNode {
  const { typed, isFixed, onType } = entries;
  const isOpen = part.response.kind === 'written' && !isFixed;
  const text = part.response.kind === 'written' ? (typed[part.label] ?? '') : '';
  const { points: written, unread, hasDiagonal } = readDrawing(text);
  const points = written.map(({ point }) => placeOf(point));
  const marked = pointsInTables(parts, grid, typed);
  const drawn = `${counted(points.length + marked.length, 'point')}${hasDiagonal ? ' and the diagonal' : ''}`;
  const alt = `Your plot: ${grid.yLabel} against ${grid.xLabel}, each from 0 to 1, with ${drawn}.`;
  return (
    <div class="plot">
      <MarkedFigure
        figure={{ ...grid, alt, series: [...(hasDiagonal ? [CHANCE] : []), { style: 'solid', points }] }}
        marked={marked}
        onTap={isOpen ? (tap) => onType(part.label, withTap(text, tap)) : undefined}
      />
      {isOpen && (
        <label class="diagonal">
          <input
            type="checkbox"
            checked={hasDiagonal}
            onChange={() => onType(part.label, withDiagonal(text, !hasDiagonal))}
          />
          Draw the diagonal
        </label>
      )}
      <p class="form" role="status">
        {isOpen && 'Type points, such as (0, 0) (1/5, 0.6), or tap the grid. Tap a point to remove it. '}
        {marked.length > 0 && 'The rings show your table, and are not part of this answer. '}
        {unread.length > 0 && (
          <strong>Not read as a point from 0 to 1: {unread.map(quoted).join(', ')}.</strong>
        )}
      </p>
    </div>
  );
}
