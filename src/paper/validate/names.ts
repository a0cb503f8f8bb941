import type { QuestionDocument } from '../document/document.js';
import { textsOf } from '../../core/problem/contents.js';
import type { Problem } from '../../core/problem/problem.js';
import type { Fault } from '../../core/problem/source.js';
import { spelledOut } from '../../core/question/variable-name.js';

/** Words that any student of the subject can place, though the question does not use them. */
const FAMILIAR_WORDS =
  'tp fp fn tn tpr fpr total positives negatives cases caught found missed misses flagged false alarms errors cost count each per of';
/** Enough of a word for "frauds" to match "fraudulent". */
const wordStemsIn = (text: string): string[] =>
  (text.toLowerCase().match(/\p{L}+/gu) ?? []).map((word) => word.slice(0, 4));

/** A number that the question gives, which a solution calls by a name that the student has never seen. */
export function strangeNameWarnings(problem: Problem, documents: readonly QuestionDocument[]): Fault[] {
  const said = textsOf(problem).map(({ text }) => text.replace(/\{\{.*?\}\}/gs, ' '));
  const scenarios = problem.scenarios.flatMap((each) => Object.values(each).map(({ text }) => text));
  const known = new Set(wordStemsIn([FAMILIAR_WORDS, ...said, ...scenarios].join(' ')));
  const lines = documents
    .flatMap(({ parts }) => parts.flatMap((part) => part.solution))
    .flatMap((block) => (block.kind === 'working' ? [block.links] : []));
  const defined = new Set(lines.map(([first]) => first?.text));
  const terms = new Set(lines.flat().flatMap(({ text }) => text.split(/\s*[-−+×/(),^]\s*/)));
  return problem.variables.flatMap(({ name, label, start }) => {
    const { text } = spelledOut(name);
    const isStrange =
      label === undefined &&
      terms.has(text) &&
      !defined.has(text) &&
      !wordStemsIn(text).every((stem) => known.has(stem));
    const message = `the solution speaks of "${text}", which the question never mentions; under "labels", give ${name} the question's own words`;
    return isStrange && text.length > 1 ? [{ at: start, message }] : [];
  });
}
