import { partOf, questionNumberOf } from '../../../class/intake/responses/labels.js';
import { pointWorths } from '../../../core/marking/rubric.js';
import type { Block } from '../../../paper/document/blocks.js';
import { questionDocument } from '../../../paper/document/question-document.js';
import { blocksOf } from '../../../paper/document/rich-text.js';
import type { Exact } from '../../../core/number/exact.js';
import type { Problem } from '../../../core/problem/problem.js';
import { rebuildQuestion } from '../../../core/question/build.js';
import type { Draws, Question } from '../../../core/question/question.js';

/** One part of a question, with one student's numbers. */
export interface ShownQuestion {
  readonly question: Question;
  readonly stem: readonly Block[];
  readonly prompt: readonly Block[];
  /** The model answer, or for a number or a choice the worked solution. */
  readonly model: readonly Block[];
  readonly points: readonly { readonly blocks: readonly Block[]; readonly worth: Exact }[];
}

export function shownQuestion(problem: Problem, draws: Draws, label: string): ShownQuestion {
  const question = rebuildQuestion(problem, draws);
  const part = question.parts.find(
    ({ definition }) => definition.label === partOf(label).replace(/^\d+/, ''),
  );
  if (part?.definition.type === 'written') {
    const { prompt, model, rubric } = part.definition;
    return {
      question,
      stem: blocksOf(problem.stem, question),
      prompt: blocksOf(prompt, question),
      model: blocksOf(model, question),
      points: pointWorths(part, question).map((worth, index) => ({
        worth,
        blocks: blocksOf(rubric[index], question),
      })),
    };
  }
  const { stem, parts } = questionDocument(question, {
    number: questionNumberOf(label),
    solutions: true,
    withCode: false,
    withMistakes: false,
  });
  const {
    prompt = [],
    solution = [],
    response,
  } = parts.find((each) => each.label === part?.definition.label) ?? {};
  const options = response?.kind === 'choice' ? response.options : [];
  const listed = options.map(({ letter, content }): Block => ({
    kind: 'paragraph',
    content: [{ kind: 'text', text: `${letter}. ` }, ...content],
  }));
  return {
    question,
    stem,
    prompt: [...prompt, ...listed],
    model: response?.kind === 'table' ? [response.table, ...solution] : solution,
    points: [],
  };
}
