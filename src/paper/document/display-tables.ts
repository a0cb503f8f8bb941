import type { Arguments } from '../../core/formula/arguments.js';
import { numberValue } from '../../core/formula/value.js';
import { counted, listed } from '../../core/message/phrase.js';
import { type Exact, isZero, placesOf } from '../../core/number/exact.js';
import { toFixed } from '../../core/number/format.js';
import { itemAt, transposed } from '../../core/number/lists.js';
import { type Grid, gridOf, usualClassNames } from '../../core/question/matrix-cells.js';
import { flag, rowsOf, textOf } from '../../core/question/print.js';
import { add } from '../../core/working/arithmetic.js';
import type { Working } from '../../core/working/working.js';
import { type Cell, type Table, text, textCell } from './blocks.js';
import { matrixTable } from './matrix-table.js';
import type { NoteGiven } from './note-given.js';

const wordsOr = (args: Arguments, name: string, usual: string): string =>
  args.has(name) ? textOf(args, name) : usual;

function classNames(args: Arguments, size: number): string[] {
  if (!args.has('classes')) return [wordsOr(args, 'positive', ''), wordsOr(args, 'negative', '')];
  const given = args.value('classes');
  const names =
    given.kind === 'text'
      ? given.text.split(',').map((name) => name.trim())
      : args.list('classes').map((name) => textOf(args, 'classes', name));
  if (names.length === size) return names;
  throw args.fault(
    `the matrix has ${size} classes but ${counted(names.length, 'name')}; name each class`,
    'classes',
  );
}

function hiddenCells(args: Arguments, grid: Grid): Working[] {
  return (wordsOr(args, 'hide', '').match(/[^\s,]+/g) ?? []).map((name) => {
    const found = grid.length === 2 ? grid.flat().find((cell) => cell.id === name.toUpperCase()) : undefined;
    if (found) return found;
    throw args.fault(
      `there is no cell "${name}" to hide; name ${listed(['tp', 'fp', 'fn', 'tn'], 'or')} of a 2×2 matrix`,
      'hide',
    );
  });
}

export function matrix(args: Arguments, noteGiven: NoteGiven): Table[] {
  const rows = rowsOf(args);
  const grid = gridOf(args.value('m'), rows, args.formula('m').at);
  const hidden = hiddenCells(args, grid);
  const shown = (working: Working): Cell => {
    noteGiven(working);
    return textCell(textOf(args, 'm', numberValue(working)));
  };
  const classes = classNames(args, grid.length).map((name) => textCell(name).content);
  const [actual, predicted] = ['actual', 'predicted'].map((axis) =>
    args.has(axis) ? textOf(args, axis) : undefined,
  );
  const table = matrixTable(
    grid,
    { rows, classes, usual: usualClassNames(args.value('m')), actual, predicted },
    (cell) => (hidden.includes(cell) ? textCell('?') : shown(cell)),
  );
  if (!flag(args, 'totals')) return [table];
  const totals = [...transposed(grid), grid.flat()].map((cells) => shown(add(...cells)));
  const withTotals = table.rows.map((row, index) => [...row, shown(add(...(grid[index] ?? [])))]);
  return [
    {
      ...table,
      head: [...table.head, textCell('Total')],
      rows: [...withTotals, [textCell('Total'), ...totals]],
    },
  ];
}

/** In characters: the room beside the row headings on a printed page, and the rules and padding of a cell. */
const ROOM = 56;
const PADDING = 3;
const FEWEST_ACROSS = 5;

/** Items run across the page if they are narrow, in as many strips as it takes, and otherwise down it. */
function listing(headings: readonly string[], items: readonly (readonly string[])[]): Table[] {
  const head = headings.map((heading): Cell => ({ content: [text(heading)] }));
  const rows = items.map((item) => item.map(textCell));
  const widest = items.flat().reduce((most, words) => Math.max(most, words.length), 0);
  const across = Math.floor(ROOM / (widest + PADDING));
  if (across < FEWEST_ACROSS) return [{ kind: 'table', head, rows, rowHeadings: false }];
  const strips = Math.ceil(rows.length / across);
  const width = Math.ceil(rows.length / strips);
  return Array.from({ length: strips }, (_, strip) => {
    const [first = [], ...rest] = transposed([head, ...rows.slice(strip * width, (strip + 1) * width)]);
    return { kind: 'table', head: first, rows: rest, rowHeadings: true };
  });
}

export function scores(args: Arguments): Table[] {
  const models = (args.has('other') ? ['s', 'other'] : ['s']).map((name) => {
    const data = args.structure(name, 'scored');
    return {
      values: data.scores.map((score) => args.exact(name, score)),
      labels: data.labels.map((label) => (isZero(args.exact(name, label)) ? 0 : 1)),
    };
  });
  const first = itemAt(models, 0);
  if (models.some(({ labels }) => labels.join() !== first.labels.join()))
    throw args.fault('the two models have different cases; give both the same labels, in one order', 'other');
  // 0.9 beside 0.85 is easily misread as the smaller, so every score gets the same places.
  const places = Math.max(
    ...models.flatMap(({ values }) => values.map((value) => placesOf(value) ?? Infinity)),
  );
  const written = (value: Exact): string =>
    places === Infinity ? value.toFraction() : toFixed(value, places);
  const order = [...first.values.keys()];
  if (flag(args, 'sorted')) order.sort((a, b) => itemAt(first.values, b).compare(itemAt(first.values, a)));
  const rows = order.map((index) => [
    String(index + 1),
    ...models.map(({ values }) => written(itemAt(values, index))),
    first.labels[index] === 1 ? wordsOr(args, 'positive', '1') : wordsOr(args, 'negative', '0'),
  ]);
  const headings = args.has('other')
    ? [wordsOr(args, 'name', 'Model A'), wordsOr(args, 'other_name', 'Model B')]
    : [wordsOr(args, 'name', 'Score')];
  return listing([wordsOr(args, 'item', 'Case'), ...headings, 'Actual class'], rows);
}

export function ranking(args: Arguments): Table[] {
  const { grades } = args.structure('r', 'ranking');
  const rows = grades.map((grade, index) => [String(index + 1), textOf(args, 'r', numberValue(grade))]);
  return listing(['Rank', wordsOr(args, 'label', 'Relevance')], rows);
}
