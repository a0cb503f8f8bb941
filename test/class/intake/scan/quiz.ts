import { scanEngines } from '../../../../src/node/scanning.js';
import { loadProblem } from '../../../../src/core/problem/load.js';
import { memoryFolder } from '../../../../src/workflow/folder/memory-folder.js';
import { inputFile } from '../../../../src/workflow/input.js';
import { scan } from '../../../../src/workflow/scan/scan.js';
import { degraded, pngFile, randomFrom } from '../../../support/paper/degrade.js';
import { mnistDigits } from '../../../support/paper/digits.js';
import { examIn, tools } from '../../../support/paper/exam.js';
import { penOn } from '../../../support/paper/write.js';

const QUIZ = `title: Rates
variables: { m: 'confusion(tp=80, fp=40, fn=20, tn=860)' }
parts:
  - { prompt: Precision?, answer: precision(m) }
  - { prompt: Recall?, answer: recall(m) }
  - { prompt: F1?, answer: f1(m), marks: 2 }
  - { prompt: How many cases?, answer: 80 + 40 + 20 + 860, as: count }
  - { prompt: A loss?, answer: -12.5, decimals: 1 }
  - type: choice
    prompt: Which is larger?
    shuffle: false
    options: [{ text: Precision }, { text: Recall, correct: true }]
  - type: choice
    prompt: Which are even?
    select: many
    shuffle: false
    options: [{ text: Two, correct: true }, { text: Three }, { text: Four, correct: true }]
  - { type: written, prompt: Why?, marks: 2, model: Because. }
`;

/** 80/120, 80/100 and 160/220. They earn 8 marks, and 2 more wait for a person. */
export const RIGHT = {
  '1a': '0.667',
  '1b': '0.800',
  '1c': '0.727',
  '1d': '1000',
  '1e': '-12.5',
  '1f': 'B',
  '1g': 'A, C',
  '1h': 'words',
};

const problem = loadProblem('rates', { path: 'rates.yaml', text: QUIZ });
export const bank = { ids: ['rates'], open: () => problem };

const digits = mnistDigits(200);
/** One plain hand. */
export const hand = (digit) => digits[digit][[0, 0, 2, 2, 0, 2, 2, 0, 3, 1][digit]];
export const engines = scanEngines();

/** The quiz, issued once; `copy` gives each test a folder of its own. */
export async function issuedQuiz(options = {}) {
  const issued = new Map();
  const recipients = ['s01', 's02', 's03'].map((id) => ({ id }));
  const exam = await examIn(memoryFolder(issued), { bank, names: ['rates'], recipients, ...options });
  const place = (label) => exam.layout.answers.find((each) => each.label === label);

  /** A PNG of a sheet's page at 150 dpi. `more` may write on it further. */
  async function page(index, answers = RIGHT, { more = (_pen, _paper) => {}, seed = 1, number = 1 } = {}) {
    const random = randomFrom(seed);
    const { paper, pen } = await exam.sheets[index].filled(number, answers, hand, random);
    more(pen, paper);
    return pngFile(degraded(paper, { dpi: 150, skew: 1 }, random));
  }

  /** The first student's page, with some answers in pen and some in pencil of this darkness. */
  async function paperWith(inPen, inPencil, darkness, more = (_pencil) => {}) {
    const random = randomFrom(1);
    const { paper } = await exam.sheets[0].filled(1, inPen, hand, random);
    const pencil = penOn(paper, exam.layout, random, darkness);
    for (const [label, text] of Object.entries(inPencil)) pencil.answer(place(label), text, hand);
    more(pencil);
    return paper;
  }

  function copy() {
    const files = new Map(issued);
    const folder = memoryFolder(files);
    return {
      files,
      folder,
      read: (path) => new TextDecoder().decode(files.get(path)),
      write: (path, text) => files.set(path, new TextEncoder().encode(text)),
      /** `named` are the files' bytes, by name. */
      scan: (named = {}, more = {}) =>
        scan(folder, tools, {
          engines,
          files: Object.entries(named).map(([name, bytes]) => inputFile(name, bytes)),
          ...more,
        }),
    };
  }
  return { ...exam, issued, place, page, paperWith, copy };
}

export const textsOf = ({ answers }) => Object.fromEntries(answers.map(({ label, text }) => [label, text]));
export const doubtsOf = ({ answers }) =>
  Object.fromEntries(answers.flatMap(({ label, doubt }) => (doubt ? [[label, doubt.why]] : [])));

/** Blots out a box of a printed page with a shade. */
export function blot(paper, [x, y, width, height], shade = 255) {
  const scale = paper.width / 210;
  for (let row = Math.floor(y * scale); row < (y + height) * scale; row++)
    paper.data.fill(
      shade,
      row * paper.width + Math.floor(x * scale),
      row * paper.width + Math.ceil((x + width) * scale),
    );
}
