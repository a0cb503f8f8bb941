import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { stringify } from 'yaml';
import { markQuestion } from '../../src/core/marking/mark-question.js';
import { loadProblem } from '../../src/core/problem/load.js';
import { drawQuestion, rebuildQuestion } from '../../src/core/question/build.js';

const examplePath = (id) => fileURLToPath(new URL(`../fixtures/examples/${id}.yaml`, import.meta.url));

export const example = (id) =>
  loadProblem(id, { path: `${id}.yaml`, text: readFileSync(examplePath(id), 'utf8') });

/** A problem from YAML text, or from an object whose title and prompts may be left out. */
export function problemOf(source, id = 'p') {
  const text =
    typeof source === 'string'
      ? source
      : stringify({
          title: 'T',
          ...source,
          parts: source.parts.map((part) => ({ prompt: 'Do it.', ...part })),
        });
  return loadProblem(id, { path: `${id}.yaml`, text });
}

export const questionOf = (source, variant = 0) => drawQuestion(problemOf(source), variant);

/** A problem's question for chosen values of its random variables. */
export function withValues(problem, values) {
  const written = Object.entries(values).map(([name, value]) => [name, JSON.stringify(value)]);
  return rebuildQuestion(problem, { variant: 0, values: Object.fromEntries(written) });
}

/** Marks by label, for answers by label. */
export function marksOf(question, answers, credits?) {
  const marks = markQuestion(question, (label) => answers[label], credits);
  return Object.fromEntries(marks.map((mark) => [mark.label, mark]));
}

export const verdictsOf = (question, answers) =>
  Object.fromEntries(Object.keys(answers).map((label) => [label, marksOf(question, answers)[label].verdict]));

/** The mark for one typed answer to a question of one part. */
export const mark = (part, typed) => marksOf(questionOf({ parts: [part] }), { a: typed }).a;
