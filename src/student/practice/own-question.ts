import { parseFormula } from '../../core/formula/parse.js';
import { InputError } from '../../core/message/input-error.js';
import { counted, quoted } from '../../core/message/phrase.js';
import { suggest } from '../../core/message/suggest.js';
import { type Exact, isCount, isZero } from '../../core/number/exact.js';
import { toExactText } from '../../core/number/format.js';
import { transposed } from '../../core/number/lists.js';
import { type Conventions, MOST_DECIMALS } from '../../core/problem/conventions.js';
import type { Expression, Problem } from '../../core/problem/problem.js';
import { FileError } from '../../core/problem/source.js';
import type { DisplayHelper, Template, TemplateNode } from '../../core/problem/template.js';
import { drawQuestion } from '../../core/question/build.js';
import type { Question } from '../../core/question/question.js';
import { classesOf, matrixOf, numbersOf, oneNumberOf } from './own-data.js';
import { DATA_KINDS, type DataKind, OWN_METRICS, type OwnMetric, type Setting } from './own-metrics.js';

/** A student's own question as they typed it, which is also how its address gives it. */
export type OwnFields = Readonly<
  Partial<Record<DataKind | Setting | 'classes' | 'rows' | 'metric' | 'places', string>>
>;

export interface OwnQuestion {
  readonly question: Question;
  /** What follows `?` in its address. */
  readonly query: string;
}

/** Only numbers that have been read, and written out again, go into these formulas and texts. */
interface Data {
  readonly fields: OwnFields;
  readonly variables: Readonly<Record<string, string>>;
  readonly stem: readonly TemplateNode[];
}

const source = (text: string): TemplateNode => ({ kind: 'source', text });
const template = (nodes: readonly TemplateNode[]): Template => ({ start: 0, text: '', nodes });
const expression = (text: string): Expression => ({ start: 0, text, formula: parseFormula(text) });
const joined = (values: readonly Exact[]): string => values.map(toExactText).join(',');

function display(name: DisplayHelper, args: Readonly<Record<string, string>>): TemplateNode {
  return {
    kind: 'helper',
    name,
    at: 0,
    args: Object.entries(args).map(([key, text]) => [key, parseFormula(text)]),
  };
}

/** `usual` if the box is empty. */
function wholeIn(
  text: string | undefined,
  what: string,
  [low, high]: readonly [number, number],
  usual: number,
): number {
  if (!text?.trim()) return usual;
  const value = oneNumberOf(text, what);
  if (isCount(value) && value.gte(low) && !value.gt(high)) return value.valueOf();
  throw new InputError(
    `${what} must be a whole number, ${high === MOST_RELEVANT ? `${low} or more` : `from ${low} to ${high}`}`,
  );
}

/** No number that can be typed is larger. */
const MOST_RELEVANT = 1e9;

function fromMatrix(fields: OwnFields, { needs }: OwnMetric): Data {
  const typed = matrixOf(fields.matrix ?? '');
  const rows = (fields.rows ?? 'actual').toLowerCase();
  if (rows !== 'actual' && rows !== 'predicted')
    throw new InputError('the rows must be "actual" or "predicted"');
  const byActual = rows === 'actual' ? typed : transposed(typed);
  const hasPositive = needs.includes('positive');
  const positive = hasPositive ? wholeIn(fields.positive, 'the positive class', [1, typed.length], 1) : 1;
  const grid = `multiclass([${byActual.map((row) => `[${joined(row)}]`).join()}])`;
  const [tp, fn, fp, tn] = (positive === 1 ? byActual.flat() : byActual.flat().reverse()).map(toExactText);
  const isBinary = typed.length === 2;
  const names = positive === 1 ? '"Positive, Negative"' : '"Negative, Positive"';
  return {
    fields: {
      matrix: typed.map(joined).join(';'),
      rows,
      positive: hasPositive ? String(positive) : undefined,
    },
    variables: isBinary
      ? { grid, m: `confusion(tp=${tp}, fp=${fp}, fn=${fn}, tn=${tn})`, all: 'm' }
      : { grid, all: 'grid', m: `one_vs_rest(grid, ${positive})` },
    stem: [
      display('matrix', { m: 'grid', rows: `"${rows}"`, ...(isBinary && { classes: names }) }),
      source(
        hasPositive && !isBinary
          ? `\n\nTake class ${positive} as positive, and all the others as negative.`
          : '',
      ),
    ],
  };
}

function fromScores(fields: OwnFields, { needs }: OwnMetric): Data {
  const scores = numbersOf(fields.scores ?? '', 'the list of scores');
  const classes = classesOf(fields.classes ?? '').map(Number);
  if (scores.length !== classes.length) {
    const lengths = `${counted(scores.length, 'score')} but ${counted(classes.length, 'class', 'classes')}`;
    throw new InputError(`you have given ${lengths}; give one of each for every case`);
  }
  const threshold = needs.includes('threshold')
    ? toExactText(oneNumberOf(fields.threshold ?? '', 'the threshold'))
    : undefined;
  return {
    fields: { scores: joined(scores), classes: classes.join(), threshold },
    variables: {
      s: `scored([${classes.join()}], [${joined(scores)}])`,
      ...(threshold && { m: `at_threshold(s, ${threshold})` }),
    },
    stem: [
      display('scores', { s: 's', positive: '"Positive"', negative: '"Negative"' }),
      source(threshold ? `\n\nA case is predicted positive if it scores ${threshold} or more.` : ''),
    ],
  };
}

function fromRanks(fields: OwnFields, { needs }: OwnMetric): Data {
  const grades = numbersOf(fields.ranks ?? '', 'the ranking');
  if (grades.some((grade) => grade.lt(0) || grade.gt(MOST_GRADE)))
    throw new InputError(
      `a relevance must be from 0 to ${MOST_GRADE}; give 0 for an item that is not relevant`,
    );
  const listed = grades.filter((grade) => !isZero(grade)).length;
  const k = needs.includes('k') ? wholeIn(fields.k, 'k', [1, grades.length], grades.length) : undefined;
  const relevant = needs.includes('relevant')
    ? wholeIn(fields.relevant, 'the number of relevant items', [listed, MOST_RELEVANT], listed)
    : listed;
  const hasMore = relevant > listed;
  const notes = [
    'An item is relevant if its relevance is above 0.',
    hasMore ? `Counting those that were not retrieved, the relevant items number ${relevant}.` : '',
    k ? `Look at the top $k = ${k}$.` : '',
  ];
  return {
    fields: { ranks: joined(grades), k: k?.toString(), relevant: hasMore ? String(relevant) : undefined },
    variables: {
      r: `ranking([${joined(grades)}]${hasMore ? `, relevant=${relevant}` : ''})`,
      ...(k && { k: String(k) }),
    },
    stem: [display('ranking', { r: 'r' }), source(`\n\n${notes.join(' ').trim()}`)],
  };
}

/** An exponential gain of more would have hundreds of digits. */
const MOST_GRADE = 100;
const USUAL_PLACES = 3;

const READERS: Readonly<Record<DataKind, (fields: OwnFields, metric: OwnMetric) => Data>> = {
  matrix: fromMatrix,
  scores: fromScores,
  ranks: fromRanks,
};

export const fieldsIn = (query: string): OwnFields => Object.fromEntries(new URLSearchParams(query));
export const kindOf = (fields: OwnFields): DataKind => DATA_KINDS.find((kind) => kind in fields) ?? 'matrix';

function metricIn(fields: OwnFields): OwnMetric {
  const metrics = OWN_METRICS[kindOf(fields)];
  const id = fields.metric?.toLowerCase() ?? '';
  const found = metrics.find((each) => each.id === id);
  if (found) return found;
  if (id === '') throw new InputError('choose a metric');
  const mend = suggest(
    id,
    metrics.map((each) => each.id),
    'choose one from the list',
  );
  throw new InputError(`there is no metric ${quoted(id)} for this data; ${mend}`);
}

/** A question like any of the bank's, made from a student's numbers. A course gives it its words and its places. */
export function ownQuestion(fields: OwnFields, course: Conventions = {}): OwnQuestion {
  const metric = metricIn(fields);
  const data = READERS[kindOf(fields)](fields, metric);
  const decimals = wholeIn(
    fields.places,
    'the number of places',
    [1, MOST_DECIMALS],
    course.decimals ?? USUAL_PLACES,
  );
  const beta = metric.needs.includes('beta') ? oneNumberOf(fields.beta ?? '', 'beta') : undefined;
  if (beta && !beta.gt(0)) throw new InputError('beta must be above 0');
  const betaText = beta && toExactText(beta);
  const prompt = `Calculate the ${metric.name}${betaText ? `, with $\\beta = ${betaText}$` : ''}. ${metric.note ?? ''}`;
  const problem: Problem = {
    kind: 'problem',
    id: 'own',
    file: { path: 'your question', text: '' },
    title: 'Your own question',
    topics: [],
    scenarios: [],
    variables: Object.entries({ ...data.variables, ...(betaText && { beta: betaText }) }).map(
      ([name, text]) => ({ ...expression(text), name, drawn: false }),
    ),
    require: [],
    stem: template(data.stem),
    parts: [
      {
        type: 'number',
        label: 'a',
        start: 0,
        prompt: template([source(prompt.trim())]),
        marks: '1',
        answer: expression(metric.formula),
        form: 'decimal',
        decimals,
        mistakes: [],
      },
    ],
    examples: [],
    keeps: [],
    conventions: { ...course, rows: undefined, decimals: undefined },
  };
  const written = {
    ...data.fields,
    metric: metric.id,
    beta: betaText,
    places: fields.places?.trim() ? String(decimals) : undefined,
  };
  const query = Object.entries(written)
    .flatMap(([name, text]) => (text === undefined ? [] : `${name}=${text}`))
    .join('&');
  try {
    return { question: drawQuestion(problem, 0), query };
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    const cause = ['log-loss', 'brier'].includes(metric.id)
      ? 'it needs probabilities from 0 to 1, and log loss cannot take the logarithm of 0'
      : 'working it out would divide by zero';
    throw new InputError(`these numbers have no ${metric.name}: ${cause}`);
  }
}
