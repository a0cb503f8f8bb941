import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { exportProblems } from '../../../src/paper/export/export-problems.js';
import { Figures, mathJaxDialect, ruledHtml } from '../../../src/paper/export/lms-html.js';
import { example, problemOf } from '../../support/problems.js';
import { exported, TARGETS } from './read-back.js';
import { readCanvas } from './read-canvas.js';
import { readMoodle } from './read-moodle.js';
import { readQti21 } from './read-qti21.js';
import { all, one, parseXml, resourcesOf, shown, unzip } from './read-xml.js';

const READERS = { moodle: readMoodle, canvas: readCanvas, qti21: readQti21 };
const itemsOf = (source, to, count = 1) => READERS[to](exported(problemOf(source), to, count).bytes);

const AWKWARD = 'R&D &amp; <b> } # ~ ]]> {1:NUMERICAL:=5} {#1} \\(x\\) $$ \\} \\';
const awkward = {
  title: AWKWARD,
  scenarios: [{ words: AWKWARD }],
  stem: '{{scenario.words}}',
  parts: [
    {
      type: 'choice',
      options: [
        { text: '{{scenario.words}}', correct: true },
        { text: '$\\{x\\} \\sim \\frac{1}{2}$', feedback: '{{scenario.words}}' },
      ],
    },
    { answer: 1, mistakes: [{ id: 'two', answer: 2, feedback: '{{scenario.words}}' }] },
  ],
};
const thirds = { type: 'table', columns: ['x', 'y', 'z'], rows: [[1, 2, 3].map((answer) => ({ answer }))] };
const plotted = {
  variables: { s: 'scored([1, 0, 1], [0.9, 0.5, 0.3])' },
  stem: '{{roc s}}',
  parts: [{ answer: 'roc_auc(s)' }],
};

describe.each(TARGETS)('%s', (to) => {
  it('keeps text that looks like markup', () => {
    const items = itemsOf(awkward, to);
    for (const { text } of items) expect(text).toContain(AWKWARD);
    expect(items.at(-1).solution).toContain(AWKWARD);
  });

  it('gives the same bytes for the same seed, and others for another', () => {
    const bytes = (seed) => exportProblems([example('card-fraud')], { to, count: 3, seed }).bytes;
    expect(bytes('a')).toEqual(bytes('a'));
    expect(bytes('a')).not.toEqual(bytes('b'));
  });

  it('repeats no variant, and says when they run out', () => {
    const source = { variables: { x: 'pick([1, 2, 3])' }, stem: 'It is {{x}}.', parts: [{ answer: 'x' }] };
    expect(exported(problemOf(source), to, 5).warnings).toEqual(['p gave only 3 different variants, not 5']);
    expect(
      itemsOf(source, to, 5)
        .map(({ text }) => text.slice(0, 8))
        .sort(),
    ).toEqual(['It is 1.', 'It is 2.', 'It is 3.']);
  });

  it('keeps the answer out of the question, and works it in the solution', () => {
    const [{ text, solution }] = itemsOf(
      { parts: [{ answer: 'recall(confusion(tp=37, fp=1, fn=22, tn=9))' }] },
      to,
    );
    expect(text).not.toContain('0.627');
    expect(text).toContain('no fraction, % sign');
    expect(solution).toContain('Answer: 0.627');
  });

  it('keeps data that a part which is left out gives to a later one', () => {
    const parts = [{ prompt: 'Let k be 17.', answer: 2, accept: 'response * response == 4' }, { answer: 17 }];
    expect(itemsOf({ parts }, to)[0].text).toContain('Let k be 17.');
  });

  it('leaves a part out of every variant if only some cannot ask it', () => {
    const source = {
      variables: { x: 'random(1, 14)' },
      parts: [{ answer: '10 ^ x', as: 'count' }, { answer: 'x' }],
    };
    const texts = itemsOf(source, to, 14).map(({ text }) => text);
    expect(texts).toHaveLength(14);
    expect(texts.join()).not.toContain('as a whole number');
  });

  it('takes a picture for a part that is answered on a grid', () => {
    const [{ node, text, type }] = itemsOf(
      { parts: [{ type: 'written', prompt: '{{grid x="x" y="y"}}' }] },
      to,
    );
    expect(text).toContain('upload a picture');
    expect(
      type === 'file_upload_question' || one(node, 'attachments') || one(node, 'uploadInteraction'),
    ).toBeTruthy();
  });
});

describe('Moodle', () => {
  it('has a category for a problem, and one for its written part', () => {
    const questions = readMoodle(exported(example('card-fraud'), 'moodle', 2).bytes);
    expect(questions.map(({ category, type, name }) => [category, type, name])).toEqual([
      ['top/markscheme/card-fraud', 'cloze', 'card-fraud 001'],
      ['top/markscheme/card-fraud', 'cloze', 'card-fraud 002'],
      ['top/markscheme/card-fraud (f)', 'essay', 'card-fraud (f) 001'],
      ['top/markscheme/card-fraud (f)', 'essay', 'card-fraud (f) 002'],
    ]);
    expect(questions[0].fields.map(({ weight }) => weight)).toEqual([1, 1, 1, 1, 1, 2, 1, 1]);
    expect(one(questions[2].node, 'defaultgrade').text).toBe('3');
  });

  it('keeps fractional marks in proportion, and says what total to set', () => {
    const { bytes, notes } = exported(problemOf({ parts: [thirds, { answer: 1, marks: 1.5 }] }), 'moodle');
    expect(readMoodle(bytes)[0].fields.map(({ weight }) => weight)).toEqual([2, 2, 2, 9]);
    expect(notes[0]).toContain('Set its maximum mark in the quiz to 2.5.');
  });

  it('lists the key first, as the answer that Moodle shows', () => {
    const [{ fields }] = itemsOf(
      { parts: [{ answer: 'f1(confusion(tp=80, fp=40, fn=20, tn=860))' }] },
      'moodle',
    );
    expect(fields[0].alternatives[0].answer).toBe('0.727:0');
  });

  it('keeps text and maths inside a field, and finds no field in the text', () => {
    const [{ fields, html }] = itemsOf(awkward, 'moodle');
    expect(fields).toHaveLength(2);
    expect(html).not.toContain('{#1}');
    expect(fields[0].alternatives.map(({ answer }) => shown(answer))).toEqual([
      `A. ${AWKWARD}`,
      'B. \\(\\{x\\} \\sim \\frac{1}{2}\\)',
    ]);
    expect([fields[0].mark('B').feedback, fields[1].mark('2').feedback]).toEqual([AWKWARD, AWKWARD]);
  });

  it('gives MathJax no delimiter from plain text, and no command inside \\text', () => {
    const stem = '{{scenario.words}} and ${{scenario.words}}$';
    const [{ html }] = itemsOf(
      { scenarios: [{ words: '\\(5% $$' }], stem, parts: [{ answer: 1 }] },
      'moodle',
    );
    expect(html).toContain('<span>\\</span>(5% <span>$</span>$ and ');
    expect(html).toContain('\\({\\text{}{\\backslash}\\text{(5}{\\%}\\text{ \\$\\$}}\\)');
  });

  it('embeds a figure', () => {
    const [{ node, html }] = itemsOf(plotted, 'moodle');
    const file = one(one(node, 'questiontext'), 'file');
    expect(html).toContain(`src="@@PLUGINFILE@@/${file.attributes.name}"`);
    expect(parseXml(Buffer.from(file.text, 'base64').toString()).children[0].name).toBe('svg');
  });

  it('leaves out a choice with too many sets to list', () => {
    const options = Array.from({ length: 8 }, (_, index) => ({ text: `Option ${index}`, correct: true }));
    const problem = problemOf({ parts: [{ type: 'choice', select: 'many', options }, { answer: 1 }] });
    expect(exported(problem, 'moodle').warnings).toEqual([expect.stringContaining('more than 7 options')]);
  });
});

describe('Canvas', () => {
  const chain = {
    variables: { m: 'confusion(tp=80, fp=40, fn=20, tn=860)', price: 35 },
    stem: '{{matrix m}}',
    parts: [
      { prompt: 'Calculate the precision.', answer: 'precision(m)' },
      { prompt: 'A miss costs {{price}} pounds. Find the total.', answer: 'm.fn * price' },
      { prompt: 'Hence, or otherwise, find $F_1$.', answer: 'f1(m)' },
      { prompt: 'Halve your answer to (a).', answer: 'precision(m) / 2' },
    ],
  };

  it('sets each part by itself, with the stem and any earlier data', () => {
    const [, , f1, half] = itemsOf(chain, 'canvas');
    expect(f1.text).toMatch(/860.*A miss costs 35 pounds.*Find \\\(F_1\\\)/s);
    expect(f1.text).not.toMatch(/hence|Calculate the precision/i);
    expect(half.text).toContain('(a) Calculate the precision.');
  });

  it('works a solution from the start', () => {
    expect(itemsOf(chain, 'canvas')[2].solution).toContain('\\frac{80}{80 + 40}');
  });

  it('draws one variant of each cell, for its share of the marks', () => {
    const { bytes } = exported(example('card-fraud'), 'canvas', 2);
    const [, ...groups] = all(resourcesOf(unzip(bytes), 'imsqti_xmlv1p2')[0], 'section');
    expect(groups.map((group) => [one(group, 'selection_number').text, all(group, 'item').length])).toEqual(
      Array.from({ length: 9 }, () => ['1', 2]),
    );
    const cells = itemsOf({ parts: [{ ...thirds, marks: 1.5 }] }, 'canvas');
    expect(cells.map(({ weight }) => weight)).toEqual([0.5, 0.5, 0.5]);
    expect(
      cells.map(({ html }) =>
        all(parseXml(html), 'td')
          .map(({ text }) => text)
          .join(),
      ),
    ).toEqual(['?,,', ',?,', ',,?']);
  });

  it('asks for a small answer multiplied, and says so', () => {
    const { bytes, notes } = exported(
      problemOf({ parts: [{ answer: '3 / 100000', decimals: 6 }] }),
      'canvas',
    );
    expect(readCanvas(bytes)[0].solution).toContain('Multiplied by 1,000, the number to type is 0.030.');
    expect(notes[0]).toContain('p (a) is asked for multiplied');
  });
});

describe('QTI 2.1', () => {
  it('adds thirds up to exactly their marks', () => {
    const [{ score, node }] = itemsOf({ parts: [thirds] }, 'qti21');
    expect(score({ 'a.1': '1', 'a.2': '2', 'a.3': '3' }).marks).toBe(1);
    expect(one(node, 'outcomeDeclaration').attributes).toMatchObject({
      identifier: 'SCORE',
      normalMaximum: '1',
    });
  });

  it('writes no MathML that the schema refuses', () => {
    const [{ node }] = itemsOf({ stem: '$\\mathrm{TP} = \\boxed{b}$', parts: [{ answer: 1 }] }, 'qti21');
    expect(one(node, 'mpadded').attributes.lspace).toBe('0em');
    expect(all(node, 'mrow').filter(({ attributes }) => 'scriptlevel' in attributes)).toEqual([]);
  });

  it('sets no style on a lone number or letter, as MathML 2 allows none', () => {
    const stem = '$\\displaystyle 1$, $\\displaystyle x$ and ${\\scriptstyle 2} + {\\textstyle y}$';
    const [{ node }] = itemsOf({ stem, parts: [{ answer: 1 }] }, 'qti21');
    const tokens = [...all(node, 'mn'), ...all(node, 'mi')];
    expect(tokens.length).toBeGreaterThanOrEqual(4);
    expect(tokens.filter(({ attributes: has }) => 'scriptlevel' in has || 'displaystyle' in has)).toEqual([]);
  });
});

it.each(['moodle', 'canvas', 'qti21'])('tells a student how to type a decimal in %s', (to) => {
  const { bytes } = exported(problemOf({ parts: [{ answer: '79 / 100' }] }), to, 1);
  const text =
    to === 'moodle'
      ? Buffer.from(bytes).toString()
      : Object.values(unzipSync(bytes))
          .map((each) => strFromU8(each))
          .join();
  expect(text).toContain('with a point, not a comma');
});

it("keeps a caption small, which Moodle's theme would set as a heading", () => {
  const table = { kind: 'table', caption: 'Ranks', head: [], rows: [], rowHeadings: false };
  expect(ruledHtml([table], mathJaxDialect(new Figures('figure', '')))).toMatch(
    /<caption style="font-size:1em;font-weight:normal;[^"]*">Ranks</,
  );
});

describe.each(['canvas', 'qti21'])('the %s package', (to) => {
  it('lists every file, holds every figure, and repeats no identifier', () => {
    const problems = [problemOf(plotted), example('card-fraud')];
    const { 'imsmanifest.xml': manifest, ...files } = unzip(
      exportProblems(problems, { to, count: 2, seed: '' }).bytes,
    );
    const listed = new Set(all(parseXml(manifest), 'file').map(({ attributes }) => attributes.href));
    expect(listed).toEqual(new Set(Object.keys(files)));
    const xml = Object.values(files).join('');
    expect(files[/src="[^"]*(figures\/[^"]+)"/.exec(xml)[1]]).toMatch(/^<svg/);
    const identifiers = xml.match(/<(item|section|assessment\w*) [^>]*?ident(ifier)?="[^"]+"/g);
    expect(new Set(identifiers).size).toBe(identifiers.length);
  });
});
