import type { NamesInReach } from '../formula/check.js';
import { counted } from '../message/phrase.js';
import { helpersIn } from './contents.js';
import type { Field } from './field.js';
import type {
  CellDefinition,
  NumberDefinition,
  PartDefinition,
  TablePartDefinition,
  WrittenPartDefinition,
} from './problem.js';
import {
  NO_EXPRESSION,
  NO_TEXT,
  readDecimal,
  readExpression,
  readTemplate,
  readText,
} from './read-scalars.js';
import type { Template } from './template.js';

const USUAL_DECIMALS = { decimal: 3, percent: 1, count: 0, fraction: 3 } as const;

/** `own` is the part or cell whose choice between places and figures holds. */
function readFigures(own: Field, form: NumberDefinition['form']): number | undefined {
  const figures = own.get('figures');
  if (figures.node && own.get('decimals').node) {
    figures.report('an answer has either "decimals" or "figures"; remove one');
  } else if (figures.node && form === 'count') {
    figures.report('a count is not rounded; remove "figures" or "as: count"');
  }
  return form === 'count' ? undefined : figures.number();
}

/** `shared` is the table whose `as`, rounding and `tolerance` a cell takes unless it has its own. */
function readNumber(field: Field, surroundings: NamesInReach, shared?: Field): NumberDefinition {
  const inherits = shared && !field.get('as').node;
  const setting = (key: string): Field =>
    inherits && !field.get(key).node ? shared.get(key) : field.get(key);
  const as = setting('as').text();
  const form = as === 'percent' || as === 'count' || as === 'fraction' ? as : 'decimal';
  const lowestTerms = setting('lowest-terms').value === true;
  if (lowestTerms && form !== 'fraction')
    setting('lowest-terms').report('only a fraction has lowest terms; add "as: fraction"');
  for (const key of form === 'fraction' ? ['decimals', 'figures', 'tolerance', 'accept'] : []) {
    if (setting(key).node)
      setting(key).report(`a fraction has one exact value; remove "${key}" or "as: fraction"`);
  }
  if (form === 'count' && field.get('decimals').number()) {
    field.get('decimals').report('a count has no decimals; remove "decimals" or "as: count"');
  }
  const hasRounding = field.get('decimals').node ?? field.get('figures').node;
  const kind = setting('tolerance').get('relative').node ? 'relative' : 'absolute';
  const size = readDecimal(setting('tolerance').get(kind));
  const places = setting('places').text();
  const withResponse = { ...surroundings, names: new Set([...surroundings.names, 'response']) };
  return {
    answer: readExpression(field.get('answer'), surroundings) ?? NO_EXPRESSION,
    form,
    ...(lowestTerms && { lowestTerms }),
    decimals: form === 'count' ? 0 : (setting('decimals').number() ?? USUAL_DECIMALS[form]),
    figures: readFigures(inherits && !hasRounding ? shared : field, form),
    places: places === 'own' || places === 'course' ? places : undefined,
    tolerance: size === undefined ? undefined : { kind, size },
    unit: readText(field.get('unit'))?.text,
    accept: readExpression(field.get('accept'), withResponse),
    mistakes: field
      .get('mistakes')
      .items()
      .map((mistake) => ({
        id: mistake.get('id').text() ?? '',
        answer: readExpression(mistake.get('answer'), surroundings) ?? NO_EXPRESSION,
        feedback: readTemplate(mistake.get('feedback'), surroundings) ?? NO_TEXT,
        credit: readDecimal(mistake.get('credit')),
      })),
  };
}

function readTable(field: Field, surroundings: NamesInReach): Pick<TablePartDefinition, 'columns' | 'rows'> {
  const columns = field
    .get('columns')
    .items()
    .map((column) => readTemplate(column, surroundings, 'label') ?? NO_TEXT);
  const readCell = (cell: Field): CellDefinition =>
    cell.entries().length > 0
      ? { kind: 'asked', ...readNumber(cell, surroundings, field) }
      : { kind: 'shown', text: readTemplate(cell, surroundings, 'label') ?? NO_TEXT };
  const rows = field
    .get('rows')
    .items()
    .map((row) => {
      const cells = row.items().map(readCell);
      if (cells.length > 0 && columns.length > 0 && cells.length !== columns.length) {
        row.report(
          `this row has ${counted(cells.length, 'cell')}; give it one for each of the ${columns.length} columns`,
        );
      }
      return cells;
    });
  if (rows.flat().length > 0 && !rows.flat().some((cell) => cell.kind === 'asked')) {
    field.get('rows').report('the table asks for nothing; make a cell {answer: formula}');
  }
  return { columns, rows };
}

function readCurve(
  field: Field,
  prompt: Template,
  surroundings: NamesInReach,
): WrittenPartDefinition['curve'] {
  if (prompt !== NO_TEXT && !helpersIn(prompt.nodes).some(({ name }) => name === 'grid'))
    field.get('prompt').report('a curve needs axes to be drawn on; add {{grid x="…" y="…"}} to the prompt');
  return {
    points: readExpression(field.get('points'), surroundings) ?? NO_EXPRESSION,
    diagonal: field.get('diagonal').value === true,
  };
}

export function readPart(field: Field, index: number, surroundings: NamesInReach): PartDefinition {
  const sentence = (from: Field): ReturnType<typeof readTemplate> => readTemplate(from, surroundings);
  const base = {
    label: String.fromCharCode(97 + index),
    start: field.start,
    prompt: sentence(field.get('prompt')) ?? NO_TEXT,
    marks: readDecimal(field.get('marks')) ?? '1',
    hint: sentence(field.get('hint')),
    method: sentence(field.get('method')),
    working: sentence(field.get('working')),
    explain: sentence(field.get('explain')),
  };
  const type = field.get('type').text();
  switch (type) {
    case 'table':
      return { ...base, type, ...readTable(field, surroundings) };
    case 'matrix': {
      const named = [field.get('positive'), field.get('negative')];
      if (field.get('classes').node && named.some((name) => name.node)) {
        field
          .get('classes')
          .report('the classes are named twice; keep "classes", or "positive" and "negative"');
      }
      return {
        ...base,
        type,
        answer: readExpression(field.get('answer'), surroundings) ?? NO_EXPRESSION,
        rows: field.get('rows').text() === 'predicted' ? 'predicted' : 'actual',
        classes: (field.get('classes').node ? field.get('classes').items() : named).map(
          (name) => readTemplate(name, surroundings, 'label') ?? NO_TEXT,
        ),
        decimals: field.get('decimals').number() ?? USUAL_DECIMALS.decimal,
      };
    }
    case 'choice':
      return {
        ...base,
        type,
        select: field.get('select').text() === 'many' ? 'many' : 'one',
        shuffle: field.get('shuffle').value === true,
        options: field
          .get('options')
          .items()
          .map((option) => ({
            text: readTemplate(option.get('text'), surroundings, 'label') ?? NO_TEXT,
            correct: readExpression(option.get('correct'), surroundings),
            feedback: sentence(option.get('feedback')),
            ifRight: sentence(option.get('if-right')),
          })),
      };
    case 'curve':
    case 'written': {
      const points = field.get('rubric').items();
      return {
        ...base,
        type: 'written',
        model: sentence(field.get('model')),
        rubric: points.map((p) => sentence(p) ?? NO_TEXT),
        curve: type === 'curve' ? readCurve(field, base.prompt, surroundings) : undefined,
      };
    }
    default:
      return { ...base, type: 'number', ...readNumber(field, surroundings) };
  }
}
