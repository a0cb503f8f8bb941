import { marksText } from '../marking/result.js';
import { counted } from '../message/phrase.js';
import { joined, transposed } from '../metrics/dataset.js';
import { fromUnits, greatest, least } from '../number/exact.js';
import { round } from '../number/round.js';
import type { WrittenPartDefinition } from '../problem/problem.js';
import { inFormOf, keyOf } from '../question/key.js';
import type { ChoiceAnswer, NumberAnswer, Part, Question } from '../question/question.js';
import { inBand } from '../tolerance/band.js';
import { isTrue } from '../working/logic.js';
import { type Seen, type SolutionItem, solutionOf } from '../solution/solution.js';
import { namesOf } from '../working/step.js';
import type { Working } from '../working/working.js';
import { numbersIn } from './answer-form.js';
import { type Block, type Cell, leadIn, paragraph, strong, text, textCell } from './blocks.js';
import { blocksInTerms } from './in-terms.js';
import { alignedColumn, withMinus } from './numerals.js';
import { blocksOf, inlinesOf } from './rich-text.js';

function itemBlock(item: SolutionItem): Block {
  if (item.kind === 'line') return { kind: 'working', links: item.links };
  const head = item.columns.map((each): Cell =>
    typeof each === 'string' ? textCell(each) : { content: [{ kind: 'maths', tex: each.tex }] },
  );
  const rows = transposed(transposed(item.rows).map(alignedColumn)).map((row) => row.map(textCell));
  return { kind: 'table', caption: item.caption, head, rows, rowHeadings: false };
}

/** A line that is only the result says nothing that the key does not. */
const saysSomething = (item: SolutionItem): boolean => item.kind === 'table' || item.links.length > 1;

function workingBlocks(answer: NumberAnswer, seen: Seen): Block[] {
  const { places, figures } = answer.precision;
  const result = { places, figures, percent: answer.form === 'percent' };
  return solutionOf(answer.working, result, seen).filter(saysSomething).map(itemBlock);
}

/** `0.726 to 0.728`; undefined if only the key will do. */
function acceptedRange(answer: NumberAnswer): string | undefined {
  if (answer.accept) return 'any other value that meets the condition';
  const band = answer.band();
  // A tolerance ends between the places asked for, so its ends are brought in to the last that it holds.
  const unit = fromUnits(1, answer.precision.places);
  const low = least(band.key, band.low.div(unit).ceil().mul(unit));
  const high = greatest(band.key, band.high.div(unit).floor().mul(unit));
  return low.equals(high) ? undefined : withMinus(`${inFormOf(answer, low)} to ${inFormOf(answer, high)}`);
}

const MOST_MISTAKES = 6;

/** Each mistake once, at the first answer where it would show. A long table lists each cell's commonest. */
export function mistakeBlocks(part: Part, prefix: string): Block[] {
  const answers = numbersIn(part);
  const items = new Map<string, Block[]>();
  for (const answer of answers) {
    const share = Math.ceil(MOST_MISTAKES / answers.length);
    for (const { value, feedback, credit } of answer
      .mistakes()
      .filter((each, i) => i < share || each.credit)) {
      const sentence = feedback();
      if (items.has(sentence) || inBand(answer.band(), value)) continue;
      const where = answers.length > 1 ? ` in ${prefix}${answer.label}` : '';
      const earns = credit ? ` Earns ${counted(marksText(credit.mul(answer.marks)), 'mark')}.` : '';
      items.set(sentence, [
        paragraph(text(`${withMinus(inFormOf(answer, value))}${where}: ${sentence}${earns}`)),
      ]);
    }
  }
  return items.size === 0 ? [] : [leadIn('Likely mistakes'), { kind: 'list', items: [...items.values()] }];
}

function keyBlock(part: Part, prefix: string): Block {
  const answers = numbersIn(part);
  const [first] = answers;
  if (first && part.definition.type === 'number') {
    const range = acceptedRange(first);
    const unit = first.unit ? ` ${first.unit}` : '';
    return paragraph(
      strong(`Answer: ${withMinus(keyOf(first))}${unit}`),
      text(range ? ` (accept ${range})` : ''),
    );
  }
  const ranges = answers.flatMap((answer) => {
    const range = acceptedRange(answer);
    return range ? [` For ${prefix}${answer.label}, accept ${range}.`] : [];
  });
  const each = part.marks.div(answers.length);
  const share = each.equals(round(each, 2))
    ? counted(marksText(each), 'mark')
    : `${each.toFraction()} of a mark`;
  return paragraph(strong('Answer: as in the table.'), text(` Each entry earns ${share}.${ranges.join('')}`));
}

/** The named quantities that a condition compares, so that the solution can work them out. */
function comparedIn(truth: Working): Working[] {
  if (truth.kind === 'operation') return truth.operands.flatMap(comparedIn);
  return truth.value && namesOf(truth).at(-1)?.body.kind === 'operation' ? [truth] : [];
}

function choiceBlocks(answer: ChoiceAnswer, question: Question, seen: Seen): Block[] {
  const working = answer.options
    .flatMap((option) => comparedIn(option.truth))
    .flatMap((step) => (seen.ids.has(seen.identify(step)) ? [] : solutionOf(step, undefined, seen)));
  const right = answer.options.filter((option) => isTrue(option.truth));
  const words =
    right.length === 1 ? right.flatMap(({ definition }) => inlinesOf(definition.text, question)) : [];
  const notes = answer.options.flatMap(({ letter, definition: { feedback } }) =>
    feedback ? [[paragraph(text(`${letter}: `), ...inlinesOf(feedback, question))]] : [],
  );
  return [
    ...blocksInTerms(working.filter(saysSomething).map(itemBlock), question.problem.conventions?.terms),
    paragraph(strong(`Answer: ${keyOf(answer)}`), ...(words.length > 0 ? [text(' — '), ...words] : [])),
    ...(notes.length > 0 ? [{ kind: 'list', items: notes } as const] : []),
  ];
}

function writtenBlocks({ model, rubric }: WrittenPartDefinition, question: Question): Block[] {
  const points: Block = { kind: 'list', items: rubric.map((point) => blocksOf(point, question)) };
  return [
    ...(model ? [leadIn('Model answer'), ...blocksOf(model, question)] : []),
    ...(rubric.length > 0 ? [leadIn('Give credit for'), points] : []),
  ];
}

/** The working, the key with its accepted range, and what the result means. */
export function solutionBlocks(part: Part, question: Question, prefix: string, seen: Seen): Block[] {
  const { definition } = part;
  const explained = blocksOf(definition.explain, question);
  const [first] = part.answers;
  if (definition.type === 'written') return [...writtenBlocks(definition, question), ...explained];
  if (first?.kind === 'choice') return [...choiceBlocks(first, question, seen), ...explained];
  const answers = numbersIn(part);
  return [
    ...blocksInTerms(
      joined(answers.map((answer) => workingBlocks(answer, seen))),
      question.problem.conventions?.terms,
    ),
    keyBlock(part, prefix),
    ...explained,
  ];
}
