import { headingWords } from '../tables/table.js';
import { askedIn, isOnPaper, isWithin, labelIn, type Outline } from './labels.js';
import type { Given } from './submission.js';

// Canvas's student analysis of a quiz has two columns a question: "8412: The question's text", then its points.

const QUESTION_ID = /^\d+:\s*/;
const BLANK_NAME = /\[[\w-]+\]/g;

export const isCanvasQuiz = (header: readonly string[]): boolean =>
  header.some((heading) => headingWords(heading) === 'n correct');

/** The text of a question with several blanks goes on to name them, as in `Question 2 [tp] [fn]`. */
function headingOf(text: string, outline: Outline): string {
  const plain = (text.match(BLANK_NAME)?.length ?? 0) > 1 ? text.replace(BLANK_NAME, ' ').trim() : text;
  return labelIn(plain, outline) ? plain : (/^(q|question) ?\d+\b/i.exec(plain)?.[0] ?? plain);
}

/** The paper's parts or its questions, if the quiz has a question for each. */
function labelsInOrder(count: number, outline: Outline): string[] | undefined {
  const asked = askedIn(outline);
  const marked = asked.filter(({ answer }) => answer.kind !== 'written');
  return [asked, marked]
    .flatMap((answers) => [/.*/, /^\d+[a-z]/, /^\d+/].map((scope) => ({ answers, scope })))
    .map(({ answers, scope }) => [...new Set(answers.map(({ label }) => scope.exec(label)?.[0] ?? label))])
    .find((labels) => labels.length === count);
}

/**
 * The header as a form would have it. If no question begins with a label, they are taken in order, but for any that
 * `isAboutStudent`, as one that asks for the sheet id is.
 */
export function canvasQuizHeader(
  header: readonly string[],
  outline: Outline,
  isAboutStudent: (heading: string) => boolean,
): { readonly headings: string[]; readonly isInOrder: boolean } {
  const isQuestion = (index: number): boolean => QUESTION_ID.test(header[index] ?? '');
  const headings = header.map((heading, index) =>
    isQuestion(index)
      ? headingOf(heading.replace(QUESTION_ID, ''), outline)
      : isQuestion(index - 1)
        ? ''
        : heading,
  );
  const questions = headings.flatMap((heading, index) =>
    isQuestion(index) && !isAboutStudent(heading) ? [index] : [],
  );
  const isLabelled = questions.some((index) => {
    const found = /\d/.test(headings[index] ?? '') ? labelIn(headings[index] ?? '', outline) : undefined;
    return found !== undefined && isOnPaper(found.label, outline);
  });
  const labels = isLabelled ? undefined : labelsInOrder(questions.length, outline);
  if (!labels) return { headings, isInOrder: false };
  return {
    headings: headings.map((each, index) => labels[questions.indexOf(index)] ?? each),
    isInOrder: true,
  };
}

/** Canvas joins a question's blanks with commas, and writes a comma that was typed in one as `\,`. */
export function canvasBlanks(text: string, label: string, outline: Outline): Given {
  const blanks = text.split(/(?<!\\),/).map((blank) => blank.replaceAll('\\,', ',').trim());
  const isOneBox = blanks.length === 1 || /[;|\n[]/.test(text);
  const isSeveral = !isOneBox && askedIn(outline).filter((each) => isWithin(each.label, label)).length > 1;
  return isSeveral ? blanks : text.replaceAll('\\,', ',');
}
