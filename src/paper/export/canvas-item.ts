import { formOf } from '../document/answer-form.js';
import type { Blank, Block } from '../document/blocks.js';
import { counted } from '../../core/message/phrase.js';
import { fromUnits, isZero } from '../../core/number/exact.js';
import { toExactText, toFixed, toShortText } from '../../core/number/format.js';
import { tenTo } from '../../core/number/whole.js';
import type { ChoiceAnswer, Part, Question } from '../../core/question/question.js';
import { escapeXml } from '../render/escape-xml.js';
import type { HtmlDialect } from '../render/html-blocks.js';
import { fittedSolution, refuseIfTooLong } from './canvas-fit.js';
import { LIST_ADVICE, setsOf, writtenOptions } from './choices.js';
import { ruledHtml } from './lms-html.js';
import type { PoolAnswer, PoolNumber } from './pool.js';
import { shifted } from './ranges.js';
import { type StandAlone, standAlone } from './stand-alone.js';
import { aside, shownOf, typingAdvice } from './wording.js';
import { cdata, element } from './xml.js';
import { publicIdOf } from '../../core/problem/revisions.js';

/** Canvas rounds what a student types to this many places, and loses an answer that is smaller. */
const CANVAS_PLACES = 4;
const LIST = 'set_of_letters';

/** What one type of item adds to the text that they all have. */
interface Asking {
  readonly type: string;
  readonly advice: readonly Block[];
  /** HTML that follows the text. */
  readonly slot?: string;
  readonly response: string;
  readonly conditions: readonly string[];
  readonly feedback?: readonly string[];
  /** Follows the solution. */
  readonly afterword?: readonly Block[];
}

const nameOf = ({ label }: PoolAnswer, { problem }: Question): string => `${publicIdOf(problem)} (${label})`;

const material = (html: string): string =>
  `<material><mattext texttype="text/html">${cdata(`<div>${html}</div>`)}</mattext></material>`;
const plainMaterial = (text: string): string =>
  `<material><mattext texttype="text/plain">${escapeXml(text)}</mattext></material>`;
const feedbackOf = (ident: string, html: string): string =>
  element('itemfeedback', { ident }, `<flow_mat>${material(html)}</flow_mat>`);
const show = (linkrefid: string): string =>
  element('displayfeedback', { feedbacktype: 'Response', linkrefid });
const test = (name: string, value: string, respident: string = 'response1'): string =>
  element(name, { respident }, value);
const score = (action: 'Set' | 'Add'): string => element('setvar', { action, varname: 'SCORE' }, '100');
const when = (condition: string, goesOn: 'Yes' | 'No', then: string): string =>
  element('respcondition', { continue: goesOn }, `<conditionvar>${condition}</conditionvar>`, then);
const typedResponse = (fibtype?: string): string =>
  element(
    'response_str',
    { ident: 'response1', rcardinality: 'Single' },
    element('render_fib', { fibtype }, '<response_label ident="answer1"/>'),
  );

/** The power of ten by which an answer must be multiplied for Canvas to keep all of it. */
export function shiftFor({ decimals, ranges }: PoolNumber): number {
  const smallest = fromUnits(1, CANVAS_PLACES);
  const nearsZero =
    !isZero(ranges.key) &&
    ranges.key.abs().lte(smallest) &&
    ranges.right.some(({ low, high }) => low.abs().lt(smallest) || high.abs().lt(smallest));
  return 3 * Math.ceil(Math.max(decimals - CANVAS_PLACES, nearsZero ? 1 : 0) / 3);
}

/** Canvas takes every range listed as right, whatever its score, so mistakes are named in the solution alone. */
function numerical(entry: PoolNumber, isCell: boolean): Asking {
  const shift = shiftFor(entry);
  const { key, right } = shifted(entry.ranges, shift);
  const factor = tenTo(shift).toLocaleString('en');
  const advice = [
    `Give ${isCell ? 'only the entry marked “?”,' : 'your answer'} ${formOf(entry)}.`,
    entry.unit ? `The unit is ${entry.unit}.` : '',
    shift > 0
      ? `This box keeps only ${counted(CANVAS_PLACES, 'decimal place')}, so then multiply your answer by ${factor} and type the result.`
      : '',
  ];
  const typed = toFixed(key, Math.max(0, entry.decimals - shift));
  return {
    type: 'numerical_question',
    advice: [aside(advice.filter(Boolean).join(' ')), ...typingAdvice([entry])],
    response: typedResponse('Decimal'),
    conditions: right.map(({ low, high }) =>
      when(test('vargte', toExactText(low)) + test('varlte', toExactText(high)), 'No', score('Set')),
    ),
    afterword: shift > 0 ? [aside(`Multiplied by ${factor}, the number to type is ${typed}.`)] : [],
  };
}

function choiceResponse(ident: string, heading: string, materials: readonly string[]): string {
  const labels = materials.map((each, index) => element('response_label', { ident: index + 1 }, each));
  return element(
    'response_lid',
    { ident, rcardinality: 'Single' },
    heading,
    element('render_choice', {}, ...labels),
  );
}

function multipleChoice(entry: ChoiceAnswer, question: Question, dialect: HtmlDialect): Asking {
  const options = writtenOptions(entry, question, dialect).map((each, index) => ({
    ...each,
    id: `${index + 1}`,
  }));
  const explained = options.filter(({ feedback }) => feedback !== '');
  for (const { feedback } of explained)
    refuseIfTooLong(feedback, 'feedback on an option', nameOf(entry, question));
  return {
    type: 'multiple_choice_question',
    advice: [],
    response: choiceResponse(
      'response1',
      '',
      options.map(({ html }) => material(html)),
    ),
    conditions: [
      ...explained.map(({ id }) => when(test('varequal', id), 'Yes', show(`${id}_fb`))),
      ...options.flatMap(({ id, isRight }) =>
        isRight ? [when(test('varequal', id), 'No', score('Set'))] : [],
      ),
    ],
    feedback: explained.map(({ id, feedback }) => feedbackOf(`${id}_fb`, feedback)),
  };
}

function dropdown(entry: ChoiceAnswer): Asking {
  const sets = setsOf(entry);
  const right = String(sets.findIndex(({ isRight }) => isRight) + 1);
  return {
    type: 'multiple_dropdowns_question',
    advice: [aside(LIST_ADVICE)],
    slot: `<p>[${LIST}]</p>`,
    response: choiceResponse(
      `response_${LIST}`,
      plainMaterial(LIST),
      sets.map(({ letters }) => plainMaterial(letters)),
    ),
    conditions: [when(test('varequal', right, `response_${LIST}`), 'No', score('Add'))],
  };
}

interface ItemSource {
  readonly ident: string;
  readonly title: string;
  readonly entry: PoolAnswer;
  readonly question: Question;
  readonly part: Part;
  readonly alone: StandAlone;
}

function askingOf({ entry, question, alone }: ItemSource, dialect: HtmlDialect): Asking {
  if (entry.kind === 'number') return numerical(entry, alone.response.kind === 'table');
  if (entry.kind === 'written') {
    const [type, response] = alone.isDrawn
      ? ['file_upload_question', '']
      : ['essay_question', typedResponse()];
    return { type, advice: [], response, conditions: [] };
  }
  return entry.select === 'one' ? multipleChoice(entry, question, dialect) : dropdown(entry);
}

const metadata = (label: string, entry: string): string =>
  `<qtimetadatafield><fieldlabel>${label}</fieldlabel><fieldentry>${entry}</fieldentry></qtimetadatafield>`;

/** One answer as a QTI 1.2 item, in the shapes that Canvas itself exports. */
export function canvasItem(source: ItemSource, dialect: HtmlDialect): string {
  const { ident, title, entry, question, part, alone } = source;
  const {
    type,
    advice,
    slot = '',
    response,
    conditions,
    feedback = [],
    afterword = [],
  } = askingOf(source, dialect);
  const shown = type === 'multiple_choice_question' ? [] : shownOf(alone.response);
  const blank = ({ label }: Blank): string => (label === entry.label ? '<strong>?</strong>' : '');
  const text = ruledHtml([...alone.text, ...shown, ...advice], { ...dialect, blank }) + slot;
  const solution = fittedSolution(
    [...alone.solution, ...afterword],
    () => [...standAlone(question, part, entry.label).solution, ...afterword],
    dialect,
  );
  refuseIfTooLong(text, 'text', nameOf(entry, question));
  refuseIfTooLong(solution, 'solution', nameOf(entry, question));
  const fields = metadata('question_type', type) + metadata('points_possible', toShortText(entry.marks, 6));
  return element(
    'item',
    { ident, title },
    `<itemmetadata><qtimetadata>${fields}</qtimetadata></itemmetadata>`,
    element('presentation', {}, material(text), response),
    element(
      'resprocessing',
      {},
      '<outcomes><decvar maxvalue="100" minvalue="0" varname="SCORE" vartype="Decimal"/></outcomes>',
      when('<other/>', 'Yes', show('general_fb')),
      ...conditions,
    ),
    feedbackOf('general_fb', solution),
    ...feedback,
  );
}
