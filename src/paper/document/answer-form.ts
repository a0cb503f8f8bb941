import type { NumberAnswer, Part } from '../../core/question/question.js';
import { roundingAsked } from '../../core/question/rounding-asked.js';

export function formOf(answer: NumberAnswer): string {
  const { form } = answer;
  if (form === 'count') return 'as a whole number';
  if (form === 'fraction') return answer.lowestTerms ? 'as a fraction in its lowest terms' : 'as a fraction';
  const places = `to ${roundingAsked(answer)}`;
  return form === 'percent' ? `as a percentage, ${places}` : places;
}

/** The same, short enough for a cell. */
export function briefFormOf({ form, decimals, figures, lowestTerms }: NumberAnswer): string {
  if (form === 'fraction') return lowestTerms ? 'fraction, lowest terms' : 'fraction';
  const places = figures === undefined ? `${decimals} d.p.` : `${figures} s.f.`;
  return form === 'count' ? 'count' : `${form === 'percent' ? '%, ' : ''}${places}`;
}

export function numbersIn(part: Part): NumberAnswer[] {
  return part.answers.filter((answer) => answer.kind === 'number');
}

export function hasMixedForms(part: Part): boolean {
  return new Set(numbersIn(part).map(formOf)).size > 1;
}

/** What the sheet says of the form of answer, so that no author need repeat it. */
export function formSentence(part: Part): string {
  const [answer] = part.answers;
  if (answer?.kind === 'choice') {
    return answer.select === 'one'
      ? 'Give one letter.'
      : 'Give the letter of every option that is right, or write “none”.';
  }
  if (answer?.kind !== 'number') return '';
  if (part.definition.type === 'number') return `Give your answer ${formOf(answer)}.`;
  return `Give each entry ${hasMixedForms(part) ? 'in the form shown in its cell' : formOf(answer)}.`;
}
