import { hash } from '../../../core/number/hash.js';
import { curveKey } from '../../../core/question/curve.js';
import { fill } from '../../../core/question/fill.js';
import { answersOf, type Question } from '../../../core/question/question.js';

/**
 * Stands for what a written part's model answer and rubric say on one sheet, apart from its figures and the words of
 * its scenario. It differs between two sheets if, say, Model A is the better on one and Model B on the other.
 */
export function conclusionOf(question: Question, label: string): number | undefined {
  const part = question.parts.find(({ definition }) => definition.label === label)?.definition;
  if (part?.type !== 'written') return undefined;
  // A curve is nothing but its figures, so words that describe one sheet's do not describe another's.
  const answer = answersOf(question).find((each) => each.label === label);
  if (answer?.kind === 'written' && answer.curve) return hash(curveKey(answer.curve));
  const scenario = question.problem.scenarios[question.draws.scenario ?? 0] ?? {};
  const fields = Object.values(scenario).map(({ text }) => text.toLowerCase());
  const isOfScenario = (text: string): boolean => fields.includes(text.toLowerCase().replace(/^an? /, ''));
  const words = [...(part.model ? [part.model] : []), ...part.rubric]
    .flatMap((template) => fill(template, question))
    .flatMap((piece) =>
      piece.kind === 'source' || (piece.kind === 'text' && !isOfScenario(piece.text)) ? piece.text : [],
    );
  return hash(words.join(''));
}
