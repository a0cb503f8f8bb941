import type { SchemaObject } from 'ajv';
import { LIMITS } from '../message/limits.js';
import { MOST_DECIMALS } from './conventions.js';

// The descriptions are what an editor shows. A `title` says what a value must be, in messages as well.

function object(properties: Record<string, SchemaObject>, required: readonly string[] = []): SchemaObject {
  return { type: 'object', properties, required, additionalProperties: false };
}

const about = (description: string, schema: SchemaObject): SchemaObject => ({ description, ...schema });
const listOf = (items: SchemaObject, minItems: number = 0): SchemaObject => ({
  type: 'array',
  items,
  minItems,
});
const ref = (name: string): SchemaObject => ({ $ref: `#/$defs/${name}` });

const SCALAR = ['string', 'number', 'boolean'];
const text = (description: string): SchemaObject => ({ description, title: 'text', type: SCALAR });
const formula = (description: string): SchemaObject => ({ description, title: 'a formula', type: SCALAR });
const SHARE: SchemaObject = { type: 'number', minimum: 0, maximum: 1 };
const FORMAT = about('The version of this file format. Left out, it is 1.', { const: 1 });
const MINUTES = about('The time allowed, in minutes.', {
  type: 'number',
  exclusiveMinimum: 0,
  maximum: 100_000,
});
const DECIMALS = about('Decimal places asked for: 3 unless given, or 1 for a percentage.', {
  type: 'integer',
  minimum: 0,
  maximum: LIMITS.decimals,
});

const ROUNDING = {
  as: about('The form of the answer.', { enum: ['decimal', 'percent', 'count', 'fraction'] }),
  'lowest-terms': about('Whether a fraction must be in its lowest terms for full marks.', {
    type: 'boolean',
  }),
  decimals: DECIMALS,
  figures: about('Significant figures asked for, in place of decimal places.', {
    type: 'integer',
    minimum: 1,
    maximum: LIMITS.decimals,
  }),
  places: about("Whether a course's decimals apply here. Unless given, they do for a proportion.", {
    enum: ['own', 'course'],
  }),
  tolerance: about('Replaces the derived band. An absolute tolerance on a percentage is in points.', {
    ...object({ absolute: { type: 'number', minimum: 0 }, relative: { type: 'number', minimum: 0 } }),
    title: 'either {absolute: size} or {relative: size}',
    minProperties: 1,
    maxProperties: 1,
  }),
};

const NUMBER = {
  answer: formula('The formula of the answer, such as f1(m).'),
  ...ROUNDING,
  unit: text('Printed after the answer line, and allowed after a typed answer: hours.'),
  accept: formula('Where many answers are right: a condition on `response`.'),
  mistakes: about(
    'Wrong answers to recognise, besides those that come with the metric.',
    listOf(ref('mistake')),
  ),
};

function part(
  type: string,
  properties: Record<string, SchemaObject>,
  required: readonly string[],
): SchemaObject {
  const common = {
    type: { const: type },
    prompt: text('What to do. The sheet adds the form of the answer.'),
    marks: about('1 unless given.', { type: 'number', exclusiveMinimum: 0, maximum: 1000 }),
    hint: text('Offered on the practice page.'),
    method: text('The idea; printed in the solution, above the working.'),
    working: text('Your own working, printed in place of that which the formula gives.'),
    explain: text('What the result means; printed in the solution.'),
  };
  return {
    if: {
      type: 'object',
      properties: { type: { const: type } },
      required: type === 'number' ? [] : ['type'],
    },
    // oxlint-disable-next-line unicorn/no-thenable -- a JSON Schema keyword
    then: object({ ...common, ...properties }, ['prompt', ...required]),
  };
}

const OPTION = object(
  {
    text: text('The option as printed.'),
    correct: formula('When it is right: true, or a condition. False unless given.'),
    feedback: text('Said to a student who chooses it when it is wrong, or if it is always right.'),
    'if-right': text('Said to a student who chooses it when it is right.'),
  },
  ['text'],
);

const BY_HAND = {
  model: text('A model answer.'),
  rubric: about('The points that earn marks.', listOf(text('A point.'))),
};

const PART: SchemaObject = {
  type: 'object',
  properties: {
    type: about('number unless given.', {
      enum: ['number', 'table', 'matrix', 'choice', 'curve', 'written'],
    }),
  },
  allOf: [
    part('number', NUMBER, ['answer']),
    part(
      'table',
      {
        columns: about('The headings.', listOf({ ...text('A heading.'), type: [...SCALAR, 'null'] }, 1)),
        rows: about(
          'Each cell is text to show, or {answer: formula} to ask for.',
          listOf(listOf(ref('cell'), 1), 1),
        ),
        ...ROUNDING,
      },
      ['columns', 'rows'],
    ),
    part(
      'matrix',
      {
        answer: formula('The confusion matrix to fill in.'),
        rows: about('What the rows stand for: actual unless given.', { enum: ['actual', 'predicted'] }),
        positive: text('The name of the positive class.'),
        negative: text('The name of the negative class.'),
        classes: about('The names of the classes, in order.', listOf(text('A class.'), 2)),
        decimals: DECIMALS,
      },
      ['answer'],
    ),
    part(
      'choice',
      {
        options: { ...listOf(OPTION, 2), maxItems: 26 },
        select: about('How many options are right: one unless given.', { enum: ['one', 'many'] }),
        shuffle: about('Whether each variant has its own order of options.', { type: 'boolean' }),
      },
      ['options'],
    ),
    part(
      'curve',
      {
        points: formula('The points in the order that they are joined: a list of [x, y], each from 0 to 1.'),
        diagonal: about('Whether the line from (0, 0) to (1, 1) is asked for too.', { type: 'boolean' }),
        ...BY_HAND,
      },
      ['points'],
    ),
    part('written', BY_HAND, []),
  ],
};

const NUMBER_OR_LIST: SchemaObject = { title: 'a formula, a number or a list', type: [...SCALAR, 'array'] };
const mapOf = (values: SchemaObject): SchemaObject => ({ type: 'object', additionalProperties: values });

export const PROBLEM_SCHEMA: SchemaObject = {
  $schema: 'https://json-schema.org/draft/2020-12/schema',
  description: 'A markscheme problem.',
  ...object(
    {
      format: FORMAT,
      title: text('Printed above the question.'),
      topics: about('For lists and the practice page.', listOf(text('A topic.'))),
      difficulty: about('From 1, the easiest, to 3.', { type: 'integer', minimum: 1, maximum: 3 }),
      minutes: MINUTES,
      scenarios: about(
        'One is drawn, and read as scenario.name.',
        listOf(mapOf(text('Plain text or a number.')), 1),
      ),
      variables: about('name: formula, evaluated in order.', mapOf(NUMBER_OR_LIST)),
      labels: about(
        "name: what a solution calls that variable, as words or $TeX$; '' prints its number alone.",
        mapOf(text('A label.')),
      ),
      keeps: about(
        'The conventions of a course that this problem does not follow.',
        listOf({ enum: ['rows', 'terms', 'decimals'] }),
      ),
      'replaced-by': text('The id of its successor. It then still opens, but is in no list.'),
      require: about('Conditions that every variant must meet.', listOf(formula('A condition.'))),
      stem: text('The text above the parts: Markdown, with $TeX$ and {{variables}}.'),
      parts: about('Labelled a, b, c... in order.', { ...listOf(PART, 1), maxItems: 26 }),
      examples: about(
        'Worked cases that `markscheme validate` checks.',
        listOf(
          object(
            {
              given: about(
                'A value for each random variable; `scenario` counts from 1.',
                mapOf(NUMBER_OR_LIST),
              ),
              expect: about(
                'The answer to each part.',
                mapOf({ ...NUMBER_OR_LIST, title: 'an answer or a list' }),
              ),
            },
            ['expect'],
          ),
        ),
      ),
    },
    ['title', 'parts'],
  ),
  $defs: {
    cell: {
      ...object(NUMBER, ['answer']),
      title: 'text to show, or {answer: formula}',
      type: [...SCALAR, 'null', 'object'],
    },
    mistake: object(
      {
        id: about('Names the mistake in results.', { type: 'string', minLength: 1 }),
        answer: formula('What a student who makes it gets.'),
        feedback: text('What they did, and what to do instead.'),
        credit: about('The share of the marks that it earns: 0 unless given.', SHARE),
      },
      ['id', 'answer', 'feedback'],
    ),
  },
};

const AMOUNT: SchemaObject = { title: 'a number or a percentage', type: ['number', 'string'] };

export const TERM_SCHEMA: SchemaObject = object(
  {
    format: FORMAT,
    title: text("Names the gradebook's column."),
    components: listOf(
      object(
        {
          name: text('Heads its column in the totals.'),
          weight: AMOUNT,
          classes: listOf(text('A class folder.'), 1),
          'drop-lowest': { type: 'integer', minimum: 0 },
          resit: text('A class folder.'),
          'resit-cap': AMOUNT,
        },
        ['name', 'weight', 'classes'],
      ),
      1,
    ),
  },
  ['title', 'components'],
);

export const CONVENTIONS_SCHEMA: SchemaObject = about(
  'How the course writes things.',
  object({
    rows: about('What the rows of a confusion matrix stand for.', { enum: ['actual', 'predicted'] }),
    actual: text('The word on the axis of the truth: Actual unless given.'),
    predicted: text('The word on the axis of the predictions: Predicted unless given.'),
    decimals: about('Decimal places for proportions.', {
      type: 'integer',
      minimum: 1,
      maximum: MOST_DECIMALS,
    }),
    terms: about("The course's word for each of ours: {recall: sensitivity}.", mapOf(text('A term.'))),
  }),
);

export const PAPER_SCHEMA: SchemaObject = {
  $schema: PROBLEM_SCHEMA['$schema'],
  description: 'A markscheme paper.',
  ...object(
    {
      format: FORMAT,
      title: text('Printed at the head of the paper.'),
      course: text('Printed above the title.'),
      minutes: MINUTES,
      instructions: text('Markdown, printed before the first question.'),
      marking: about(
        'The share of the marks that each verdict earns: 1 for follow-through and 0.5 for the others, unless given.',
        object({ imprecise: SHARE, method: SHARE, 'follow-through': SHARE }),
      ),
      conventions: CONVENTIONS_SCHEMA,
      'answer-any': about("How many questions count: each student's best. They must carry equal marks.", {
        type: 'integer',
        minimum: 1,
      }),
      questions: listOf(
        {
          ...object({
            problem: text('A problem id, to cut with parts or marks.'),
            parts: about("The parts to keep, by the problem's own letters.", listOf(text('A letter.'), 1)),
            marks: about(
              "New marks for parts, by the problem's own letters: {d: 4}.",
              mapOf({ type: 'number', minimum: 0.01, maximum: 1000 }),
            ),
            pick: { type: 'integer', minimum: 1 },
            from: listOf(text('A problem id.'), 1),
            topics: about('Pick among the problems that have any of these.', listOf(text('A topic.'), 1)),
          }),
          title: 'a problem id, or {pick: 2, from: [ids]}',
          type: ['string', 'number', 'object'],
        },
        1,
      ),
    },
    ['title', 'questions'],
  ),
};
