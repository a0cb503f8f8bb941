import { InputError } from '../message/input-error.js';
import { listed, quoted } from '../message/phrase.js';
import type { Bank } from '../problem/bank.js';
import type { Conventions } from '../problem/conventions.js';
import { cutProblem } from '../problem/cut.js';
import { splitCutId } from '../problem/cut-id.js';
import type { Paper } from '../problem/paper.js';
import type { Problem } from '../problem/problem.js';
import { FileError } from '../problem/source.js';
import { withConventions } from '../problem/with-conventions.js';
import { parseCode, questionForCode } from '../question/code.js';
import { answersOf, type Question } from '../question/question.js';
import { markQuestion } from './mark-question.js';
import type { Mark } from './mark.js';

/** A name that no file has may be that of a problem, with the parts that a paper kept of it. */
function definitionNamed(bank: Bank, name: string): Problem | Paper {
  try {
    return bank.open(name);
  } catch (error) {
    const split = error instanceof InputError && !(error instanceof FileError) && splitCutId(name);
    if (!split) throw error;
    const whole = bank.open(split.id);
    return whole.kind === 'problem' ? cutProblem(whole, split.cut) : whole;
  }
}

/** The code fixes the cells and the places, so `conventions` give only the words. */
export function questionNamed(bank: Bank, typedCode: string, conventions?: Conventions): Question {
  const code = parseCode(typedCode);
  const problem = definitionNamed(bank, code.name);
  if (problem.kind === 'problem') return questionForCode(withConventions(problem, conventions), code);
  throw new InputError(`"${code.name}" is a paper; use the code printed under one of its questions`);
}

/** `a`, `(A)` and the sheet's own `1a` all name part a; `a.1` and `a1` name its first cell. */
function labelIn(typed: string): string {
  const [, letter = '', cell] =
    /^(?:q?\d+\W*)?\(?([a-z])\)?\W?(\d+)?$/.exec(typed.trim().toLowerCase()) ?? [];
  return cell === undefined ? letter : `${letter}.${cell}`;
}

/** Marks one question from answers labelled as a student would label them. */
export function checkAnswers(
  question: Question,
  answers: Iterable<readonly [label: string, typed: string]>,
): Mark[] {
  const labels = answersOf(question).map((answer) => answer.label);
  const typed = new Map<string, string>();
  for (const [name, text] of answers) {
    const label = labelIn(name);
    if (!labels.includes(label))
      throw new InputError(`the question has no answer ${quoted(name)}; use ${listed(labels, 'or')}`);
    if (typed.has(label)) throw new InputError(`${label} is answered twice; give one answer`);
    typed.set(label, text);
  }
  return markQuestion(question, (label) => typed.get(label));
}
