import { withMinus } from '../document/numerals.js';
import { acceptedRange } from '../document/solution-blocks.js';
import { keyOf } from '../../core/question/key.js';
import { type Answer, answersOf, type Question } from '../../core/question/question.js';
import { type Sheet, versionName } from '../sheets/record.js';
import { compileLayout } from './compile-layout.js';
import { escapeXml } from './escape-xml.js';
import type { Templates } from './layout.js';

function accepted(answer: Answer): string {
  if (answer.kind !== 'number') return keyOf(answer);
  if (answer.accept) return `e.g. ${withMinus(keyOf(answer))}`;
  return acceptedRange(answer) ?? withMinus(keyOf(answer));
}

/** One sheet's answers in a line or two, for marking by eye. Written parts are left to the solutions. */
export function keyRow({ id, student, version }: Sheet, questions: readonly Question[]): string {
  const answers = questions.flatMap((question, index) =>
    answersOf(question).flatMap((answer) =>
      answer.kind === 'written'
        ? []
        : `<span><b>${index + 1}${answer.label}</b> ${escapeXml(accepted(answer))}</span>`,
    ),
  );
  const name = version ? `${id}, version ${versionName(version)}` : id;
  return `<tr><th scope="row">${name}</th><td><bdi>${escapeXml(student?.id ?? '')}</bdi></td><td>${answers.join(' ')}</td></tr>`;
}

export function keyPage(title: string, rows: readonly string[], templates: Templates): string {
  return compileLayout('key.html.hbs', templates('key.html.hbs'))({ title, rows });
}
