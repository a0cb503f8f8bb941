import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { InputError } from '../../../src/core/message/input-error.js';
import { loadDefinition } from '../../../src/core/problem/load.js';
import { example, problemOf } from '../../support/problems.js';

const load = (text) => loadDefinition('p', { path: 'p.yaml', text });
/** Four lines, so that what follows begins on line 5. */
const HEAD = 'title: T\nvariables:\n  tp: random(1, 500)\n  n: 600\n';
const PARTS = '\nparts:\n  - { prompt: Go., answer: tp }';

describe('a faulty problem file', () => {
  it.each([
    ['  x: tp * prevalance\n  prevalence: 1', 'p.yaml:5:11: unknown name "prevalance"'],
    [
      '  prevalence: 1\n  x: tp * prevalance',
      'p.yaml:6:11: unknown name "prevalance"; did you mean "prevalence"?',
    ],
    ['  a: b\n  b: 1', 'p.yaml:5:6: "b" is used before it is defined'],
    ['  x: >\n    tp +\n      nn', 'p.yaml:7:7: unknown name "nn"'],
    ['  my var: 2', 'p.yaml:5:3: "my var" cannot name a variable'],
    ['  tp: 1', 'p.yaml:5:3: this key appears twice'],
    ['\tx: 1', 'p.yaml:5:1: this line is indented with a tab'],
    ['scenarios:\n\t- { a: x }\n\t- { a: y }', 'p.yaml:7:1: this line is indented with a tab'],
    ['stem:\u00A0So.', 'p.yaml:5:6: this is a no-break space'],
    ['```', 'p.yaml:5:1: this line is a Markdown fence'],
    ['minutes: "5"', 'without quotation marks'],
    ['  x: [random(1, 5), 3]', 'p.yaml:5:7: inside [ ] or { } YAML splits a formula at its comma'],
    ['  x: &a [*a, *a]', 'this alias is inside the thing that it stands for'],
    [`  x: ${'['.repeat(200)}1${']'.repeat(200)}`, 'past the limit of 100 deep'],
    [`  x: [${'1,'.repeat(10001)}]`, 'past the limit of 10,000 items'],
    [`  x: ${'9'.repeat(1001)}`, 'past the limit of 1,000 digits'],
    [`# ${'x'.repeat(1e6)}`, 'past the limit of 1 MB'],
    ['stem: "$\\frac{1}{2}$"', 'p.yaml:5:9: in double quotes \\frac becomes a control character'],
    ['stem: "$\\kappa$"', 'p.yaml:5:9: a backslash in double quotes is an escape'],
    ['stem: {{tp}}', 'p.yaml:5:7: text that begins with {{ is read as a YAML map'],
    ['stem: {{tp}} cases', 'text that begins with {{ is read as a YAML map'],
    ['stem: *Fraud* is rare.', 'text that begins with * is read as a YAML alias'],
    ['stem: What is the # of cases?', 'p.yaml:5:19: YAML reads " #" as a comment'],
    ['stem: Note: this.', 'a value holds ": "'],
    ['stem: |\n  So\n  $\\frac{{{tp}}}{{{n}}}$', 'p.yaml:7:9: three braces in a row'],
    ['stem: |\n  So {{#if tpp}}x{{/if}}', 'p.yaml:6:12: unknown name "tpp"; did you mean "tp"?'],
    ['stem: |\n  So {{show "tp / m"}}', 'p.yaml:6:19: unknown name "m"'],
    ['stem: So {{show tp decimal=2}}.', 'did you mean "decimals"?'],
    ['stem: So {{matrx n}}.', 'unknown helper "matrx"; did you mean "matrix"?'],
    ['stem: So {{#if tp}}.', 'every block is closed'],
    ['scenarios: [{ a: x }, { b: y }]\nstem: So {{scenario.a}}.', 'not every scenario has "a"'],
    ['require:\n  - random(1, 2) > 1', 'p.yaml:6:5: random() draws at random, which only a variable may do'],
    ['format: 2', 'this release reads format 1'],
    ['examples:\n  - { given: { tq: 1 }, expect: {} }', '"tq" is not a variable; did you mean "tp"?'],
  ])('is told where and how to mend case %#', (lines, message) => {
    expect(() => load(HEAD + lines + PARTS)).toThrow(message);
  });

  it('hears of every fault in one run, in order', () => {
    const text = `${HEAD}Topics: [a]\nparts:\n  - prompt: Go.\n    answer: tp / m\n    as: percentage\n  - prompt: Go.\n    options: []`;
    expect(() => load(text)).toThrow(
      [
        'p.yaml:5:1: unknown key "Topics"; did you mean "topics"?',
        'p.yaml:8:18: unknown name "m"; define it under "variables"',
        'p.yaml:9:9: "as" cannot be "percentage"; did you mean "percent"?',
        'p.yaml:10:5: "answer" is missing; add it',
        'p.yaml:11:5: unknown key "options"; it belongs to a part with "type: choice"',
      ].join('\n'),
    );
  });

  it('is loaded or refused, however it is mangled', () => {
    const { text } = example('card-fraud').file;
    const junk = fc.constantFrom(
      '',
      ':',
      '{',
      '}}',
      '[',
      '- ',
      '\n',
      '"',
      "'",
      '#',
      '*a',
      '&a ',
      '~',
      '{{#each ',
      '? ',
      '!!x ',
    );
    fc.assert(
      fc.property(
        fc.array(fc.tuple(fc.nat(text.length), fc.nat(12), junk), { minLength: 1, maxLength: 3 }),
        (edits) => {
          const mangled = edits.reduce(
            (now, [at, cut, put]) => now.slice(0, at) + put + now.slice(at + cut),
            text,
          );
          let outcome;
          try {
            outcome = load(mangled).kind;
          } catch (error) {
            outcome = error;
          }
          expect(outcome === 'problem' || outcome instanceof InputError, String(outcome?.stack)).toBe(true);
        },
      ),
      { seed: 1, numRuns: 300 },
    );
  });
});

describe('a sound problem file', () => {
  it('keeps numbers and words as they were typed', () => {
    const problem = problemOf(
      'title: 007\nscenarios: [{ rate: 0.10, flag: True }]\nvariables:\n  big: 12345678901234567890.1\nparts:\n  - prompt: Go. # a comment\n    answer: big',
    );
    expect(problem.title).toBe('007');
    expect(problem.scenarios).toEqual([
      { rate: { kind: 'number', text: '0.10' }, flag: { kind: 'text', text: 'True' } },
    ]);
    expect(problem.variables[0].formula).toMatchObject({ digits: '12345678901234567890.1' });
  });

  it('is the same with Windows line endings', () => {
    const { text } = example('card-fraud').file;
    expect(load(text.replaceAll('\n', '\r\n'))).toEqual(load(text));
  });

  it('reads a bare item of a list as a formula only if it is one', () => {
    const { variables } = load(`${HEAD}  xs: [tp, 1/2, Cat, 'tp', N/A]${PARTS}`);
    expect(variables[2].formula.items.map((item) => item.kind)).toEqual([
      'name',
      'binary',
      'text',
      'text',
      'text',
    ]);
  });
});
