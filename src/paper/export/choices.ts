import { inlinesOf } from '../document/rich-text.js';
import { lettersOf } from '../../core/question/key.js';
import { wordsOn } from '../../core/question/option-words.js';
import type { ChoiceAnswer, Option, Part, Question } from '../../core/question/question.js';
import { type HtmlDialect, inlinesHtml } from '../render/html-blocks.js';
import { isTrue } from '../../core/working/logic.js';

interface WrittenOption {
  readonly letter: string;
  readonly isRight: boolean;
  /** These two are HTML; the feedback may be empty. */
  readonly html: string;
  readonly feedback: string;
}

/** Each keeps its letter, since the solution refers to it. */
export function writtenOptions(
  answer: ChoiceAnswer,
  question: Question,
  dialect: HtmlDialect,
): WrittenOption[] {
  return answer.options.map((option) => {
    const words = wordsOn(option);
    return {
      letter: option.letter,
      isRight: isTrue(option.truth),
      html: `${option.letter}. ${inlinesHtml(inlinesOf(option.definition.text, question), dialect)}`,
      feedback: words ? inlinesHtml(inlinesOf(words, question), dialect) : '',
    };
  });
}

// Moodle's and Canvas's tick boxes give credit for a partly right set, which a sheet does not, and cannot have
// "none" for a key. So the student picks the whole set from a list.

const MOST_OPTIONS = 7;

export const LIST_ADVICE = 'From the list, choose the letters of all the options that are right.';

export function tooManyToList({ answers: [answer] }: Part): string | undefined {
  return answer?.kind === 'choice' && answer.select === 'many' && answer.options.length > MOST_OPTIONS
    ? `it has more than ${MOST_OPTIONS} options, too many to list every set of them`
    : undefined;
}

/** Every set of the options, smallest first, and "none" last. */
export function setsOf({ options }: ChoiceAnswer): { readonly letters: string; readonly isRight: boolean }[] {
  const [none = [], ...some] = options
    .reduceRight<Option[][]>((sets, option) => [...sets.map((set) => [option, ...set]), ...sets], [[]])
    .sort((a, b) => a.length - b.length);
  return [...some, none].map((set) => ({
    letters: lettersOf(set),
    isRight: options.every((option) => set.includes(option) === isTrue(option.truth)),
  }));
}
