import type { Answer, Question } from '../../../core/question/question.js';
import { qrSvg } from '../../../paper/render/qr.js';
import { answersByLabel, lettersOf } from './asked.js';
import { boxesOf, type Layout, pageNumbers } from './layout.js';
import { codeText, QUESTION_PAGE } from './page-code.js';

function hintFor(answer: Answer): string {
  // Digit boxes cannot hold a fraction, and whatever is in the correction box is read by a person.
  if (answer.kind === 'number' && answer.form === 'fraction') return 'under Correction';
  if (answer.kind === 'number') return answer.form === 'percent' ? 'per cent' : (answer.unit ?? '');
  if (answer.kind === 'written') return '';
  return answer.select === 'one' ? 'cross one' : 'cross all that apply';
}

/** What `answer-sheet.typ` prints for one sheet, beside the heading that it shares with the questions. */
export function answerSheetView(
  layout: Layout,
  sheet: string,
  questions: readonly Question[],
): { readonly pages: readonly object[]; readonly [more: string]: unknown } {
  const { issue, size, corners, code, student } = layout;
  const asked = answersByLabel(questions);
  const qrOf = (page: number): string => qrSvg(codeText({ issue, sheet, page }), 0);
  const pages = pageNumbers(layout).map((page) => ({
    qr: qrOf(page),
    answers: layout.answers.flatMap((place) => {
      const answer = asked.get(place.label);
      if (!answer || place.page !== page) return [];
      return [{ ...place, boxes: boxesOf(place), hint: hintFor(answer), names: lettersOf(answer) }];
    }),
  }));
  return { size, corners, code, student, pages, questionQr: qrOf(QUESTION_PAGE) };
}
