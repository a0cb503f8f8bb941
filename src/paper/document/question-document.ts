import { marksText } from '../../core/marking/result.js';
import { counted } from '../../core/message/phrase.js';
import { type Exact, sumOf } from '../../core/number/exact.js';
import { codeOf } from '../../core/question/code.js';
import { formatOf, type NumberFormat } from '../../core/question/key.js';
import type { Part, Question } from '../../core/question/question.js';
import { senseOf } from '../../core/question/sense.js';
import { addGiven, nothingSeen } from '../../core/solution/solution.js';
import { identifier } from '../../core/working/identity.js';
import { formSentence, numbersIn } from './answer-form.js';
import type { PartDocument, QuestionDocument } from './document.js';
import { mistakeBlocks } from './mistake-blocks.js';
import type { NoteGiven } from './note-given.js';
import { responseOf } from './response.js';
import { blocksOf } from './rich-text.js';
import { solutionBlocks } from './solution-blocks.js';

export interface QuestionOptions {
  readonly number?: number;
  /** Without this, the document holds no answer at all. */
  readonly solutions: boolean;
  readonly withCode: boolean;
  /** Whether a solution ends with the likely mistakes, as it does by default. */
  readonly withMistakes?: boolean;
  /** Whether each part says what form its answer should take, as it does by default. */
  readonly withForms?: boolean;
}

export function marksPhrase(marks: Exact): string {
  return counted(marksText(marks), 'mark');
}

export function marksFor(question: Question): Exact {
  return sumOf(question.parts.map((part) => part.marks));
}

const MOST_LINES = 12;

function linesFor({ definition, marks }: Part): number {
  const perMark = { number: 1, table: 0.5, matrix: 0.25, choice: 0, written: 2 }[definition.type];
  return perMark === 0 ? 0 : Math.min(MOST_LINES, 1 + Math.ceil(perMark * marks.valueOf()));
}

function formatsOf(part: Part, question: Question): PartDocument['formats'] {
  const formats: Record<string, NumberFormat> = {};
  const sense = senseOf(part, question);
  for (const answer of numbersIn(part))
    formats[answer.label] = { ...formatOf(answer), ...(sense && { sense }) };
  return formats;
}

export function questionDocument(
  question: Question,
  { number, solutions, withCode, withMistakes = true, withForms = true }: QuestionOptions,
): QuestionDocument {
  // What the question prints is given, so the solution does not derive it.
  const seen = nothingSeen(identifier());
  const noteGiven: NoteGiven = (working) => {
    if (solutions) addGiven(seen, working);
  };
  const prefix = String(number ?? '');
  const stem = blocksOf(question.problem.stem, question, noteGiven);
  const parts = question.parts.map((part): PartDocument => ({
    label: part.definition.label,
    prompt: blocksOf(part.definition.prompt, question, noteGiven),
    marks: marksPhrase(part.marks),
    form: withForms ? formSentence(part) : '',
    response: responseOf(part, question, { prefix, solutions, noteGiven }),
    formats: formatsOf(part, question),
    lines: linesFor(part),
    hint: solutions ? blocksOf(part.definition.hint, question) : [],
    solution: solutions
      ? solutionBlocks(part, question, prefix, seen).concat(withMistakes ? mistakeBlocks(part, prefix) : [])
      : [],
  }));
  const code = withCode ? codeOf(question) : undefined;
  return { number, title: question.problem.title, stem, parts, marks: marksPhrase(marksFor(question)), code };
}
