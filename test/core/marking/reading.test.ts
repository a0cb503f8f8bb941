import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { checkAnswers, questionNamed } from '../../../src/core/marking/check.js';
import { readChoice } from '../../../src/core/marking/read-choice.js';
import { readNumber } from '../../../src/core/marking/read-number.js';
import { openBank } from '../../../src/node/bank.js';
import { mark, marksOf, questionOf } from '../../support/problems.js';

const SHARE = { form: 'decimal', isProportion: true };
const PERCENT = { form: 'percent', isProportion: true };
const COUNT = { form: 'count', isProportion: false };
const amount = (unit?) => ({ form: 'decimal', isProportion: false, unit });

function read(typed, expected) {
  const readings = readNumber(typed, expected);
  return 'reason' in readings ? 'unreadable' : readings[0].value.valueOf();
}

const each = (expected, value, texts) => texts.map((typed) => [typed, value, expected]);

describe('a number with one clear meaning', () => {
  it.each([
    ...each(SHARE, 0.85, [
      'accuracy is 0.85',
      'The F1 score is about 0.85.',
      'I get 85%',
      'recall 0.85',
      'a recall of 0.85',
      "It's 17/20",
      'P@5 is 0.85',
      'The recall of class 2 is 0,85',
      '0.85 is the recall',
      '85% of the posts are abusive',
      '0.85 (approx)',
      '0.850, to 3 decimal places',
      '17 out of 20',
      '85 per cent of them',
      '0.850 or 85%',
      '85% or 0.85',
      '85 or 0.85',
      '0.85 (85%)',
      '85% (17/20)',
      '0.85 (or 85%)',
      '0.85, i.e. 85%',
      '0.85; 85%',
      '0.85/85%',
      'R = 17/20 = 0.85, so the recall is 85%',
      'R = 17 out of 20 = 0.85',
      '8.5x10^-1',
      '8,5 X 10^(-1)',
      '850*10**-3',
      '8.5×10⁻¹',
      '8.5·10^−1',
      '8.5 \\times 10^{-1}',
      '8.5×10-1',
      '8.5 e-1',
      '8.5 E -1',
    ]),
    ...each(SHARE, 0.85, ['F1:85', '0.85, 85%']),
    ...each(SHARE, 0.0923, [
      '2 × P(X ≤ 3) = 0.0923',
      '0.0923, correct to three significant figures',
      '0.0923 (4 places)',
      '0.0923 (two-sided)',
      '9.23 times 10^-2',
      '"0.0923"',
      '**0.0923**',
      "'0.0923",
      '(d) 0.0923',
      '0.0923;',
      'the log loss is 0.0923',
      'the lower limit is 0.0923',
      'the area under the curve is 0.0923',
      'a standard error of 0.0923',
      'there is a 9.23% chance',
      'I think 0.0923',
    ]),
    ...each(amount(), 225 / 44, ['15^2/44', '15²/44', '15**2/44', '(|14 - 30| - 1)^2 / [30 + 14]']),
    ...each(amount(), 0.03, ['sqrt(0.9 × 0.1 / 100)', '√0.0009']),
    ...each(amount(), -7, ['-3^2 + 2^-1 * 4', '1 - 4 * log2(4)', 'ln(1) - 7']),
    ...each(COUNT, 3, ['rank 3', 'the 3rd', '3 times', '3 X-rays', 'There are 3 places']),
    ...each(COUNT, 0, ['none']),
    ...each(amount(), 1, ['F1: 1', 'answer 3: 1']),
    ...each(SHARE, 0.667, ['0.667 (67%)', '0.667 = 67%', '66.7% or 0.67']),
    ...each(SHARE, 2 / 3, ['2/3 or 0.667', '0.67 (2/3)']),
    ...each(SHARE, -0.25, ['minus 0.25', 'kappa is -0.25']),
    ...each(PERCENT, 0.85, ['0.85 or 85%', '85 (0.85)', '85 percentage points']),
    ...each(COUNT, 40, [
      '40 posts',
      'There are 40 false positives.',
      'FP 40',
      'No. of FP: 40',
      'not spam = 40',
    ]),
    ...each(COUNT, 3, ['three', 'There are three']),
    ...each(amount('pounds'), 1305, [
      '£1,305 per case',
      '1305 GBP',
      'GBP 1305',
      '£1305/case',
      '1305 pounds for each case found',
      'It costs £1305 a year',
      '1.305 × 10³',
    ]),
    ...each(amount('hours'), 5.75, [
      '5 h 45 min',
      '5h45',
      '5 hours 45',
      '5:45',
      'It takes 5:45',
      '5hrs 45mins',
      'about 5 hours and 45 minutes',
      '5.75 hrs',
      '5.75h',
      '5.75 hours (5 h 45 min)',
      '69 x 5 = 345 min = 5.75 hours',
    ]),
    ...each(amount('minutes'), 345, ['5 h 45 min', '345 mins']),
    ...each(amount('times'), 25, ['25x', '25-fold', '25 times as many']),
    ...each(amount(), 25, [
      '25:1',
      '25 : 1',
      '25 to 1',
      'The ratio is 25:1',
      'ratio 25:1',
      'odds of 25-to-1',
      '25 times as likely',
      '25 referrals per case',
      '25 (25:1)',
    ]),
  ])('%j is %s', (typed, value, expected) => {
    expect(read(typed, expected)).toBeCloseTo(value, 12);
  });

  it.each([
    ...each(SHARE, 0, [
      'about 0.85 or so',
      'not 0.85',
      "it isn't 0.85",
      "I don't think it is 0.85",
      'recall is not = 0.85',
      'R =/= 0.85',
      '0.85 is wrong',
      'less than 0.85',
      'at least 0.85',
      'just under about 0.85',
      '0.85 or more',
      'half of 0.85',
      '1 minus recall is 0.85',
      'the square root of 0.85',
      'between 0.8 and 0.9',
      '0.8 to 0.9',
      '0.8 to 1',
      'precision is 0.6 and recall is 0.85',
      '0.85 or 58%',
      '0.85 (0.58)',
      '0.67 or 0.667',
      '0.810 or 80.9%',
      '0.7 or 66.7%',
      '85 per thousand',
      '85 hundredths',
      '0.82 +- 0.03',
      'recall - 0.85',
      'the log of the loss is 0.85',
      'lower than the limit 0.85',
      '1.96 SE',
      '3:1',
    ]),
    ...each(COUNT, 0, ['4 thousand', '4 hundreds', '40 out of 120', '40 fewer', '25:1', 'two or three']),
    ...each(amount('pounds'), 0, [
      '305 pence',
      '305p',
      '305 p',
      '305 dollars',
      '£3 million',
      '£305 per 100 cases',
      '£305 less',
    ]),
    ...each(amount('hours'), 0, [
      '350 minutes',
      '5 days',
      '5 h 75 min',
      '5:45:10',
      '5 or 6 hours',
      '5 hours and a half',
    ]),
    ...each(amount('cm'), 0, ['3 metres', '3 m']),
    ...each(amount(), 0, [
      '5, 5',
      '1:25',
      'ratio 1:25',
      '5!',
      'log25',
      'sqrt(-1)',
      '9^9^9',
      '25:10',
      '25:1.5',
      '1 in 25',
      '5 h 45 min',
      '2x10^1.5',
      '1x10^9999',
    ]),
  ])('%j is unreadable', (typed, _, expected) => {
    expect(read(typed, expected)).toBe('unreadable');
  });

  it.each([
    ['0.810', 3],
    ['81.0%', 3],
    ['81', 2],
    ['8.10e-1', 3],
    ['P = 0,81', 2],
    ['81/100', undefined],
  ])('%j is written to %s places', (typed, places) => {
    expect(readNumber(typed, SHARE)[0].places).toBe(places);
  });

  const thousandths = fc.integer({ min: 1, max: 999 });
  const forms = fc.constantFrom(
    (n) => (n / 1000).toFixed(3),
    (n) => `${(n / 10).toFixed(1)}%`,
    (n) => `${n}/1000`,
    (n) => `${n}×10⁻³`,
  );
  const sentences = fc.constantFrom('#', 'the recall is #', 'R = #', 'about #', '# of the cases', 'I get #.');

  it('is the same in any form and sentence, and is never read once denied or qualified', () => {
    const qualifiers = fc.constantFrom('not', 'never', 'more than', 'at most', 'twice', 'below');
    fc.assert(
      fc.property(thousandths, forms, sentences, qualifiers, (n, form, sentence, qualifier) => {
        expect(read(sentence.replace('#', form(n)), SHARE)).toBe(n / 1000);
        expect(read(sentence.replace('#', `${qualifier} ${form(n)}`), SHARE)).toBe('unreadable');
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  it('may be given twice, but never beside its neighbour', () => {
    const pairs = fc.constantFrom('# or @', '# (@)', '#, i.e. @', '#; @');
    fc.assert(
      fc.property(thousandths, forms, forms, pairs, (n, first, second, pair) => {
        const beside = (other) => read(pair.replace('#', first(n)).replace('@', second(other)), SHARE);
        expect([beside(n), beside(n + 1)]).toEqual([n / 1000, 'unreadable']);
      }),
      { seed: 2, numRuns: 2000 },
    );
  });
});

function choose(typed, texts, select = 'one') {
  const options = texts.map((text, place) => ({ letter: 'ABCDE'[place], text }));
  const chosen = readChoice(typed, { select, options }, ({ text }) => text);
  return 'reason' in chosen ? 'unreadable' : chosen.map(({ letter }) => letter).join('');
}

describe.each([
  {
    options: ['Model X', 'Model Y'],
    B: [
      'Y',
      'y.',
      'I think it is Y',
      'B (Y)',
      'The answer is B',
      'Answer: option B',
      'Y because X misses more',
    ],
    unreadable: [
      'model',
      'X or Y',
      'X, Y',
      'not X',
      'A (Y)',
      'X is worse',
      'Z',
      '2',
      'X because of cost, or Y',
    ],
  },
  {
    options: ['Model B', 'Model A'],
    B: ['model a', 'B', 'option B'],
    unreadable: ['I choose A', 'It is B'],
  },
  {
    options: ['Line 3', 'Line 1', 'Line 2'],
    B: ['1', 'line1', 'It is line 1'],
    unreadable: ['4', '-1', '1-2', 'option 1'],
  },
  {
    options: ['t = 0.75', 't = 0.50'],
    B: ['0.5', '.50', 't=0,5'],
    unreadable: ['t', '> 0.5', 't != 0.5', '50'],
  },
  { options: ['F2', 'F0.5'], B: ['F_0.5', '0.5'], unreadable: ['F', '5'] },
  {
    options: ['It is higher.', 'It is lower.'],
    B: ['lower', "It's lower", 'B lower'],
    unreadable: ["isn't higher", 'no higher', 'higher/lower', 'A lower', 'it is'],
  },
  {
    options: ['A true positive', 'A false positive', 'A false negative'],
    B: ['FP', 'false positive', "it's a false positive"],
    unreadable: ['false', 'positive', 'TN'],
  },
  {
    options: ['System A on both', 'System B on both', 'A different system on each'],
    B: ['system B'],
    unreadable: ['both'],
  },
  {
    options: ['1 minus the old AUC.', 'Exactly 0.', 'Exactly 0.5.'],
    B: ['0'],
    unreadable: ['1', 'the old AUC', 'exactly'],
  },
  {
    options: ['Do not reject it.', 'No, by neither.', 'Precision is higher than recall.'],
    B: ['no'],
    unreadable: ['reject', 'recall', 'recall is higher than precision', 'not'],
  },
  {
    options: ['System X is significantly better.', 'The difference is not significant.'],
    B: ['not significant', 'It is not significant.', 'B, not significant', 'B, as p > 0.05', '**B**'],
    unreadable: ['difference', 'significant', 'not', 'not better', 'A, not significant'],
  },
  {
    options: ['The new one is more accurate.', 'The test cannot tell them apart.'],
    B: ["can't tell", 'cannot tell them apart'],
    unreadable: ['the test', 'tell them apart', 'not more accurate'],
  },
  { options: ['It falls once.', 'It rises at both steps.'], B: ['rises'], unreadable: ['at'] },
  {
    options: ['The gap is not large.', 'Precision, not recall.', 'The cost is not large.'],
    B: ['precision'],
    unreadable: ['not recall', 'not large'],
  },
  {
    options: [
      'Precision and recall both rise.',
      'Precision falls and recall stays the same.',
      'Precision falls and recall rises.',
    ],
    B: ['recall stays the same'],
    unreadable: ['rise', 'recall rises', 'precision falls'],
  },
])('a choice among $options', ({ options, B, unreadable }) => {
  it.each(B)('takes %j for B', (typed) => expect(choose(typed, options)).toBe('B'));
  it.each(unreadable)('cannot read %j', (typed) => expect(choose(typed, options)).toBe('unreadable'));
});

describe('a letter with a remark', () => {
  const options = [
    'System X is significantly better.',
    'The difference is not significant.',
    'Neither works.',
  ];

  it.each([
    'B (3.67 < 3.841)',
    'B: 3.67 < 3.841',
    'b - 0.87 is inside the interval',
    '(B) since p = 0.06',
    'B. It is a small gap',
    'B, p > 0.05',
  ])('reads %j', (typed) => expect(choose(typed, options)).toBe('B'));

  it.each([
    'B (A)',
    'B (or A)',
    'B - A',
    'B, A',
    'B: wrong',
    'B (A is also right)',
    'B, then C',
    'B (not sure)',
    'B - system X is significantly better here',
    'B (neither works)',
    'B, as well as A',
    'B (A too)',
    'B (neither too)',
    'B (neither instead)',
    'B (otherwise neither)',
    'B, Z',
  ])('cannot read %j', (typed) => expect(choose(typed, options)).toBe('unreadable'));

  it('may be several letters', () => {
    expect(choose('A, C (both are above 0.05)', options, 'many')).toBe('AC');
    expect(choose('A (true), C (false)', options, 'many')).toBe('unreadable');
  });
});

describe('a number with a remark', () => {
  it.each([
    '0.785 (depth 9)',
    '0.785 (depth = 9)',
    '0.785 (vs 0.81 in training)',
    '0.785 - the test score',
    '0.785 because TP = 157',
    '157/200 = 0.785, as it is not the best',
  ])('reads %j', (typed) => expect(read(typed, SHARE)).toBe(0.785));

  it.each([
    '0.785 (about 0.8)',
    '0.785 (maybe 0.81)',
    '0.785 (recall is 0.81)',
    '0.785 (or depth 9)',
    '0.785 (thousand)',
    '0.785 (sorry, 0.81)',
    '0.785 (alternatively 0.81)',
    '0.785 (final answer = 0.81)',
    '0.785 (and 0.81)',
    '0.785 (0.81 instead)',
    '0.785 (0.81 as well)',
    '0.785 (rather 0.81)',
    '0.785 - I mean 0.81',
    '0.785, as well as 0.81',
    '0.785 (wrong)',
    '0.785 (a fall)',
    '0.785 because of depth, or 0.81',
  ])('cannot read %j', (typed) => expect(read(typed, SHARE)).toBe('unreadable'));

  it.each([
    [
      'How many more errors are there?',
      ['40 more', '40 more errors', 'up by 40'],
      ['40 fewer', 'more than 40', 'not 40 more'],
    ],
    [
      'One more is found. By how much does the cost fall?',
      ['falls by 40', '40 less'],
      ['40 more', 'falls by -40'],
    ],
    [
      'How many cases does it need?',
      ['at least 40', '40 or more', 'n ≥ 40'],
      ['more than 40', 'at most 40', '40 or 50'],
    ],
    ['Above what cost is it cheaper?', ['c > 40', 'above 40'], ['c < 40', 'not above 40', '30 > 40']],
    ['Find the chance of at least 3.', [], ['at least 40', '40 more']],
  ])('takes the words of %j, and no others', (prompt, own, others) => {
    const verdict = (typed) => mark({ prompt, answer: '40' }, typed).verdict;
    expect([...own, ...others].map(verdict)).toEqual([
      ...own.map(() => 'correct'),
      ...others.map(() => 'unreadable'),
    ]);
  });

  it('takes a fall for a negative number where the question says to', () => {
    const part = { prompt: 'Find the change. Give a fall as a negative number.', answer: '-40' };
    const typed = ['a fall of 40', '-40 (a fall of 40)', 'a rise of 40', '-40 (a rise of 40)'];
    expect(typed.map((each) => mark(part, each).verdict)).toEqual([
      'correct',
      'correct',
      'incorrect',
      'unreadable',
    ]);
  });
});

describe('options by name', () => {
  it.each([
    ['0 and 2', 'AC'],
    ['both A and C', 'AC'],
    ['classes 1, 2', 'BC'],
    ['all of them', 'ABC'],
    ['none of these', ''],
    ['0 or 2', 'unreadable'],
    ['0 and not 2', 'unreadable'],
    ['all but 2', 'unreadable'],
  ])('reads %j as %j where several may be right', (typed, letters) => {
    expect(choose(typed, ['Class 0', 'Class 1', 'Class 2'], 'many')).toBe(letters);
  });

  it('finds an option in any order, and none from a hedge, a negation or a shared word', () => {
    const words = fc.shuffledSubarray(['higher', 'lower', 'equal', 'undefined', '7', 'X'], {
      minLength: 2,
      maxLength: 5,
    });
    fc.assert(
      fc.property(words, (names) => {
        const options = names.map((name) => `The score is ${name}.`);
        names.forEach((name, place) => expect(choose(name, options)).toBe('ABCDE'[place]));
        for (const typed of [`${names[0]} or ${names[1]}`, `not ${names[0]}`, names.join(' '), 'score'])
          expect(choose(typed, options)).toBe('unreadable');
      }),
      { seed: 3, numRuns: 100 },
    );
  });
});

describe('right working with a miscopied result', () => {
  const M = 'confusion(tp=80, fp=40, fn=20, tn=860)';
  const precision = { answer: `precision(${M})` };

  it.each([
    '80/(80+40) = 0.676',
    'P = TP/(TP+FP) = 80/120 ≈ 0.8',
    '80/120 = 0.676 = 67.6%',
    '80/120 x 100 = 76.6%',
    '80 out of 120 -> 0.776',
  ])('%j earns half, and is told so', (typed) => {
    const { verdict, marks, outOf, feedback, mistake } = mark(precision, typed);
    expect([verdict, marks.div(outOf).valueOf(), mistake]).toEqual(['imprecise', 0.5, undefined]);
    expect(feedback).toMatch(/working is right/);
    expect(feedback).not.toMatch(/\d/);
  });

  it.each([
    '80/100 = 0.676',
    '80/120 = 80/130 = 0.615',
    '80/120 = 0.667 * 2 = 1.334',
    '0.667 = 0.5',
    '80/120 = 80/100',
  ])('%j is not that', (typed) => expect(mark(precision, typed).verdict).toBe('incorrect'));

  it('holds for a count, and for working from the student’s own answers', () => {
    expect(mark({ answer: '860', as: 'count' }, '1000 - 140 = 680').verdict).toBe('imprecise');
    const question = questionOf({
      variables: { m: M },
      parts: ['precision(m)', 'recall(m)', 'f1(m)'].map((answer) => ({ answer })),
    });
    // 0.96 / 1.4 = 0.686
    expect(marksOf(question, { a: '0.6', b: '0.8', c: '2*0.6*0.8/(0.6+0.8) = 0.866' }).c.verdict).toBe(
      'imprecise',
    );
  });

  it.each([
    [`f1(${M})`, '2(0.667)(0.8)/[0.667+0.8] = 0.772'],
    ['mcnemar(30, 14)', '(|30-14|-1)^2/44 = 5.411'],
    ['standard_error(0.9, 100)', 'sqrt(0.9(1-0.9)/100) = 0.3'],
    ['dcg(ranking([1, 3, 2]))', '1 + 3/log2(3) + 2/log₂(4) = 3.983'],
  ])('holds for %s typed as %j', (answer, typed) => {
    expect(mark({ answer }, typed).feedback).toMatch(/working is right/);
  });

  it('never takes marks from a right result', () => {
    fc.assert(
      fc.property(fc.nat(200), fc.integer({ min: 1, max: 200 }), (a, b) => {
        expect(mark(precision, `${a}/${b} = 0.667`).verdict).toBe('correct');
      }),
      { seed: 4, numRuns: 30 },
    );
  });
});

describe('two values with a dash between', () => {
  it.each(['0.79-0.85', '0.79 – 0.85', '79-85%', 'about 0.79-0.85'])('%j is a range', (typed) => {
    expect(mark({ answer: '0.79' }, typed)).toMatchObject({
      verdict: 'unreadable',
      feedback: expect.stringMatching(/range/),
    });
  });

  it('are a subtraction if that is right, or if the first is the larger', () => {
    expect(mark({ answer: '-0.06' }, '0.79-0.85').verdict).toBe('correct');
    expect(mark({ answer: '0.79' }, '0.85-0.79').verdict).toBe('incorrect');
  });
});

describe('scripts as students type them', () => {
  const bank = openBank();
  it.each([
    ['message-filter/AWJ6-RKR8', { b: ['102/(102+101) = 0.520', 1] }],
    ['two-models/AWJ6-Z7W7', { e: ['X', 1], h: ['Y', 1] }],
    ['find-the-slip/AWJ6-XK7Y', { a: ['3', 2] }],
    ['screening-programme/AWJ6-S4H4', { f: ['£305 per case', 2] }],
    ['message-filter/AWJ6-RKR8', { a: ['accuracy is 0.881', 1], c: ['0.850 or 85%', 2] }],
    ['card-fraud/AWJ6-X0WB', { d: ['5 h 50 min', 1], e: ['higher', 1] }],
    ['rare-condition/AWJ6-X4ZX', { a: ['25:1', 2] }],
    [
      'message-filter/AWJ6-RKR8',
      { a: ['8.81x10^-1', 1], b: ['502*10^-3', 2], c: ['8.5×10⁻¹', 2], d: ['6.32 e-1', 3] },
    ],
  ])('%s: %j', (code, script) => {
    const answers = Object.entries(script).map(([label, [typed]]) => [label, typed]);
    const marks = checkAnswers(questionNamed(bank, code), answers).filter(({ label }) => label in script);
    expect(Object.fromEntries(marks.map((m) => [m.label, [m.given, m.marks.valueOf()]]))).toEqual(script);
  });
});

describe('a plain decimal or percentage', () => {
  it('is read as it would be with a space before it, which takes the long way', () => {
    const written = fc.stringMatching(/^-?\d{1,4}\.\d{1,10}%?$/);
    const expected = fc.constantFrom(SHARE, PERCENT, COUNT, amount(), amount('%'));
    fc.assert(
      fc.property(written, expected, (typed, form) => {
        expect(readNumber(typed, form)).toEqual(readNumber(` ${typed}`, form));
      }),
      { seed: 1, numRuns: 2000 },
    );
  });
});
