import type { Variable } from '../problem/problem.js';
import type { ChosenName } from '../solution/line.js';
import { words } from '../working/step.js';
import type { StepName } from '../working/working.js';
import { MATHS, plainMaths } from './maths-text.js';

/** What a solution calls a variable that has no label. */
export function spelledOut(name: string): StepName {
  if (/^(tp|fp|fn|tn)$/.test(name)) return words(name.toUpperCase());
  return name.length === 1 && name !== '_' ? { text: name, tex: name } : words(name.replaceAll('_', ' '));
}

function labelled(name: string, label: string): ChosenName {
  const runs = label.split('$');
  return {
    id: spelledOut(name).text,
    text: label.replace(MATHS, (_, __, tex: string) => plainMaths(tex)),
    tex: runs.map((run, index) => (run === '' ? '' : index % 2 === 1 ? `{${run}}` : words(run).tex)).join(''),
    isChosen: true,
  };
}

export function nameInSolution({ name, label }: Variable): StepName {
  return label === undefined ? spelledOut(name) : labelled(name, label);
}
