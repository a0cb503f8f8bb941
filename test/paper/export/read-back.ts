import { exportProblems } from '../../../src/paper/export/export-problems.js';
import { poolOf } from '../../../src/paper/export/pool.js';
import { answersOf } from '../../../src/core/question/question.js';
import { readCanvas } from './read-canvas.js';
import { readMoodle } from './read-moodle.js';
import { readQti21 } from './read-qti21.js';

export const TARGETS = ['moodle', 'canvas', 'qti21'];

export const exported = (problem, to, count = 1) => exportProblems([problem], { to, count, seed: 'test' });

/** Each gives, for a variant's row and its answers, a function from an answer and what is typed to its mark. */
const MARKERS = {
  moodle(bytes) {
    const clozes = readMoodle(bytes).filter(({ type }) => type === 'cloze');
    return (row, answers) => (answer, typed) => clozes[row].fields[answers.indexOf(answer)].mark(typed);
  },
  canvas(bytes) {
    const items = readCanvas(bytes);
    return (row) => (answer, typed) => {
      const item = items.filter(({ name }) => name.includes(`(${answer.label})`))[row];
      const factor = /multiply your answer by ([\d,]+)/.exec(item.text)?.[1].replaceAll(',', '');
      return item.mark(factor ? String(typed * factor) : typed);
    };
  },
  qti21(bytes) {
    const items = readQti21(bytes);
    return (row) => (answer, typed) => {
      const { marks, feedback } = items[row].score({ [answer.label]: typed });
      return { share: Number((marks / answer.marks.valueOf()).toFixed(12)), feedback };
    };
  },
};

/** Exports a problem, and gives each variant's answers beside the marking that the LMS would do. */
export function readBack(problem, to, count = 1) {
  const { bytes, warnings } = exported(problem, to, count);
  const marker = MARKERS[to](bytes);
  const pool = poolOf(
    problem,
    { count, seed: 'test', index: 0 },
    { write: (each) => each, notesOn: () => [] },
  );
  const variants = pool.variants.map(({ question }, row) => {
    const answers = answersOf(question).filter(({ kind }) => kind !== 'written');
    return { question, answers, mark: marker(row, answers) };
  });
  return { variants, warnings };
}
