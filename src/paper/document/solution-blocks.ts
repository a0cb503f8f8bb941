import { marksText } from '../../core/marking/result.js';
import { counted } from '../../core/message/phrase.js';
import { fromUnits, greatest, least } from '../../core/number/exact.js';
import { round } from '../../core/number/round.js';
import type { WrittenPartDefinition } from '../../core/problem/problem.js';
import { askedTerms } from '../../core/question/asked-terms.js';
import { inFormOf, keyOf, roundingOf } from '../../core/question/key.js';
import { wordsOn } from '../../core/question/option-words.js';
import type { ChoiceAnswer, NumberAnswer, Part, Question } from '../../core/question/question.js';
import { type AlreadyShown, type SolutionItem, solutionOf } from '../../core/solution/solution.js';
import { isTrue } from '../../core/working/logic.js';
import { namesOf } from '../../core/working/step.js';
import type { Working } from '../../core/working/working.js';
import { numbersIn } from './answer-form.js';
import { type Block, type Inline, leadIn, paragraph, strong, text } from './blocks.js';
import { blocksInTerms } from './in-terms.js';
import { withMinus } from './numerals.js';
import { blocksOf, inlinesOf } from './rich-text.js';
import { workingBlocks } from './working-blocks.js';

/** `0.726 to 0.728`; undefined if only the key will do. */
export function acceptedRange(answer: NumberAnswer): string | undefined {
  if (answer.accept) return 'any other value that meets the condition';
  if (answer.form === 'fraction') return answer.lowestTerms ? undefined : 'any equal fraction';
  const band = answer.band();
  // A tolerance ends between the places asked for, so its ends are brought in to the last that it holds.
  const unit = fromUnits(1, answer.precision.places);
  const low = least(band.key, band.low.div(unit).ceil().mul(unit));
  const high = greatest(band.key, band.high.div(unit).floor().mul(unit));
  return low.equals(high) ? undefined : withMinus(`${inFormOf(answer, low)} to ${inFormOf(answer, high)}`);
}

function numberKey(part: Part, prefix: string): Inline[] {
  const answers = numbersIn(part);
  const [first] = answers;
  if (first && part.definition.type === 'number') {
    const range = acceptedRange(first);
    const unit = first.unit ? ` ${first.unit}` : '';
    return [strong(`Answer: ${withMinus(keyOf(first))}${unit}`), text(range ? ` (accept ${range})` : '')];
  }
  const ranges = answers.flatMap((answer) => {
    const range = acceptedRange(answer);
    return range ? [` For ${prefix}${answer.label}, accept ${range}.`] : [];
  });
  const each = part.marks.div(answers.length);
  const share = each.equals(round(each, 2))
    ? counted(marksText(each), 'mark')
    : `${each.toFraction()} of a mark`;
  return [strong('Answer: as in the table.'), text(` Each entry earns ${share}.${ranges.join('')}`)];
}

/** The named quantities that a condition compares, so that the solution can work them out. */
function comparedIn(truth: Working): Working[] {
  if (truth.kind === 'operation') return truth.operands.flatMap(comparedIn);
  return truth.value && namesOf(truth).at(-1)?.body.kind === 'operation' ? [truth] : [];
}

function stepsToChoice({ options }: ChoiceAnswer, seen: AlreadyShown): SolutionItem[] {
  return options
    .flatMap((option) => comparedIn(option.truth))
    .flatMap((step) => (seen.ids.has(seen.identify(step)) ? [] : solutionOf(step, undefined, seen)));
}

function choiceKey(answer: ChoiceAnswer, question: Question): Inline[] {
  const [right, another] = answer.options.filter((option) => isTrue(option.truth));
  const words = right && !another ? [text(' — '), ...inlinesOf(right.definition.text, question)] : [];
  return [strong(`Answer: ${keyOf(answer)}`), ...words];
}

/** For a choice that has no explanation: why the right option is right or, where several may be, a note on each. */
function optionNotes({ options, select }: ChoiceAnswer, question: Question): readonly Block[] {
  if (select === 'one')
    return options.flatMap((option) => (isTrue(option.truth) ? blocksOf(wordsOn(option), question) : []));
  const items = options.flatMap((option) => {
    const words = wordsOn(option);
    return words ? [[paragraph(text(`${option.letter}: `), ...inlinesOf(words, question))]] : [];
  });
  return items.length > 0 ? [{ kind: 'list', items }] : [];
}

/** The key and the first paragraph of its explanation share a line. */
function keyWithMeaning(key: readonly Inline[], meaning: readonly Block[]): Block[] {
  const [first, ...rest] = meaning;
  if (first?.kind !== 'paragraph') return [paragraph(...key), ...meaning];
  const last = key.findLast((inline) => inline.kind !== 'text' || inline.text !== '');
  const isClosed = last?.kind === 'text' && /[.?!]$/.test(last.text);
  return [paragraph(...key, text(isClosed ? ' ' : '. '), ...first.content), ...rest];
}

function writtenBlocks({ model, rubric }: WrittenPartDefinition, question: Question): Block[] {
  const points: Block = { kind: 'list', items: rubric.map((point) => blocksOf(point, question)) };
  return [
    ...(model ? [leadIn('Model answer'), ...blocksOf(model, question)] : []),
    ...(rubric.length > 0 ? [leadIn('Give credit for'), points] : []),
  ];
}

/** The idea, the working, the key with its accepted range, and what the result means. */
export function solutionBlocks(part: Part, question: Question, prefix: string, seen: AlreadyShown): Block[] {
  const { definition } = part;
  const [method, explained] = [blocksOf(definition.method, question), blocksOf(definition.explain, question)];
  const [first] = part.answers;
  const choice = first?.kind === 'choice' ? first : undefined;
  // These are found even if the author's own working is printed instead, so that no later part repeats them.
  const steps = choice
    ? stepsToChoice(choice, seen)
    : numbersIn(part).flatMap((each) => solutionOf(each.working, roundingOf(each), seen));
  const working = definition.working
    ? blocksOf(definition.working, question)
    : blocksInTerms(workingBlocks(steps, seen), askedTerms(question.problem, definition.label));
  if (definition.type === 'written')
    return [...method, ...working, ...writtenBlocks(definition, question), ...explained];
  const meaning =
    choice && !definition.explain && !definition.working ? optionNotes(choice, question) : explained;
  return [
    ...method,
    ...working,
    ...keyWithMeaning(choice ? choiceKey(choice, question) : numberKey(part, prefix), meaning),
  ];
}
