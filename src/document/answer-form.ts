import { counted } from '../message/phrase.js';
import type { NumberAnswer, Part } from '../question/question.js';

export function formOf({ form, decimals }: NumberAnswer): string {
  if (form === 'count') return 'as a whole number';
  const places = decimals === 0 ? 'to the nearest whole number' : `to ${counted(decimals, 'decimal place')}`;
  return form === 'percent' ? `as a percentage, ${places}` : places;
}

/** The same, short enough for a cell. */
export function briefFormOf({ form, decimals }: NumberAnswer): string {
  return form === 'count' ? 'count' : `${form === 'percent' ? '%, ' : ''}${decimals} d.p.`;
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
