import { type Exact, ONE } from '../../core/number/exact.js';
import { toExactText, toFixed } from '../../core/number/format.js';
import type { Interval } from '../../core/number/interval.js';
import type { ChoiceAnswer, Question } from '../../core/question/question.js';
import type { HtmlDialect } from '../render/html-blocks.js';
import { isTrue } from '../../core/working/logic.js';
import { writtenOptions } from './choices.js';
import type { PoolNumber } from './pool.js';
import { element } from './xml.js';

/** The option that says no other is right, since an empty choice cannot be told from no answer. */
export const NONE = 'NONE';

export const responseId = (label: string): string => `RESPONSE_${label.replace('.', '_')}`;
/** Choices share one namespace with those of the item's other parts. */
export const choiceId = (label: string, letter: string): string => `${label}_${letter}`;

/** What one answer adds to an item. */
interface Scoring {
  readonly declaration: string;
  readonly rules: readonly string[];
  readonly feedback: readonly string[];
}

const base = (baseType: string, value: string): string => element('baseValue', { baseType }, value);
const variable = (identifier: string): string => element('variable', { identifier });
const float = (value: Exact): string => base('float', toExactText(value));
const setOutcome = (identifier: string, value: string): string =>
  element('setOutcomeValue', { identifier }, value);
const operation = (name: string, identifier: string, operand: string): string =>
  element(name, {}, variable(identifier), operand);

const award = (points: Exact): string => setOutcome('SCORE', operation('sum', 'SCORE', float(points)));
const reveal = (id: string): string =>
  setOutcome('FEEDBACK', operation('multiple', 'FEEDBACK', base('identifier', id)));
export const modalFeedback = (identifier: string, html: string): string =>
  element('modalFeedback', { outcomeIdentifier: 'FEEDBACK', identifier, showHide: 'show' }, html);

/** The first branch whose condition holds is taken. Each is its condition, then its rules. */
function firstOf(branches: readonly string[]): string {
  const written = branches.map((each, index) =>
    element(index === 0 ? 'responseIf' : 'responseElseIf', {}, each),
  );
  return element('responseCondition', {}, ...written);
}

function declare(label: string, cardinality: string, baseType: string, key: readonly string[]): string {
  const correct = key.map((value) => `<value>${value}</value>`).join('');
  const attributes = { identifier: responseId(label), cardinality, baseType };
  return element(
    'responseDeclaration',
    attributes,
    correct && `<correctResponse>${correct}</correctResponse>`,
  );
}

function numberScoring(
  { label, decimals, ranges }: PoolNumber,
  points: Exact,
  dialect: HtmlDialect,
): Scoring {
  const id = responseId(label);
  const within = ({ low, high }: Interval): string =>
    element('and', {}, operation('gte', id, float(low)), operation('lte', id, float(high)));
  const mistakes = ranges.mistakes.map((mistake, index) => ({
    ...mistake,
    name: `${id}_MISTAKE_${index + 1}`,
  }));
  const branches = [
    ...ranges.right.map((range) => within(range) + award(points)),
    ...mistakes.map(
      (each) => within(each) + (each.credit.gt(0) ? award(points.mul(each.credit)) : '') + reveal(each.name),
    ),
  ];
  return {
    declaration: declare(label, 'single', 'float', [toFixed(ranges.key, decimals)]),
    rules: [firstOf(branches)],
    feedback: mistakes.map(({ name, feedback }) =>
      modalFeedback(name, `<p>(${label}) ${dialect.text(feedback)}</p>`),
    ),
  };
}

function choiceScoring(
  entry: ChoiceAnswer,
  points: Exact,
  question: Question,
  dialect: HtmlDialect,
): Scoring {
  const { label, select } = entry;
  const id = responseId(label);
  const right = entry.options.filter((option) => isTrue(option.truth)).map(({ letter }) => letter);
  const key = (right.length > 0 ? right : [NONE]).map((letter) => choiceId(label, letter));
  const explained = writtenOptions(entry, question, dialect).filter(({ feedback }) => feedback !== '');
  const chose = (letter: string): string =>
    element(
      select === 'one' ? 'match' : 'member',
      {},
      base('identifier', choiceId(label, letter)),
      variable(id),
    );
  return {
    declaration: declare(label, select === 'one' ? 'single' : 'multiple', 'identifier', key),
    rules: [
      firstOf([operation('match', id, element('correct', { identifier: id })) + award(points)]),
      ...explained.map(({ letter }) => firstOf([chose(letter) + reveal(`${id}_${letter}`)])),
    ],
    feedback: explained.map(({ letter, feedback }) =>
      modalFeedback(`${id}_${letter}`, `<p>(${label}) ${feedback}</p>`),
    ),
  };
}

/** Marks are added up multiplied by `scale`, as whole numbers, so that three thirds come to exactly 1. */
export function scoringOf(
  entry: PoolNumber | ChoiceAnswer,
  scale: Exact,
  question: Question,
  dialect: HtmlDialect,
): Scoring {
  const points = entry.marks.mul(scale);
  if (entry.kind === 'number') return numberScoring(entry, points, dialect);
  return choiceScoring(entry, points, question, dialect);
}

export function handScoring(label: string, baseType: 'string' | 'file'): Scoring {
  return { declaration: declare(label, 'single', baseType, []), rules: [], feedback: [] };
}

export function responseProcessing(scorings: readonly Scoring[], scale: Exact): string {
  return element(
    'responseProcessing',
    {},
    setOutcome('SCORE', base('float', '0')),
    setOutcome('FEEDBACK', element('multiple', {}, base('identifier', 'SOLUTION'))),
    ...scorings.flatMap((scoring) => scoring.rules),
    scale.equals(ONE) ? '' : setOutcome('SCORE', operation('divide', 'SCORE', float(scale))),
  );
}
