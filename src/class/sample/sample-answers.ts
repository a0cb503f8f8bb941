import { type Exact, fromUnits, ZERO } from '../../core/number/exact.js';
import { round } from '../../core/number/round.js';
import { inFormOf, keyOf } from '../../core/question/key.js';
import { type Answer, answersOf, type NumberAnswer, type Question } from '../../core/question/question.js';
import { operate } from '../../core/working/arithmetic.js';
import type { OwnAnswer } from '../../core/working/own-answers.js';
import { redoWith } from '../../core/working/redo.js';
import { placesFor } from '../../core/tolerance/precision.js';
import { literal } from '../../core/working/step.js';
import type { Working } from '../../core/working/working.js';

/** How a made-up student goes about a question. `at` counts its numeric answers from 0, and wraps round. */
export type Habit =
  | { readonly kind: 'careful' | 'rounds-early' }
  | { readonly kind: 'mistake' | 'slip' | 'unreadable' | 'gives-up'; readonly at: number };

/** One place fewer than is asked for, at every step. */
function roundedEarly(working: Working, places: number): Working {
  if (working.kind === 'operation') {
    return operate(
      working.operator,
      working.operands.map((operand) => roundedEarly(operand, places)),
    );
  }
  if (working.kind !== 'step') return working;
  const { value } = roundedEarly(working.body, places);
  return literal(value && round(value, places));
}

/** Ten in the last place, as when a carry is dropped. */
function slipped({ value, precision }: NumberAnswer): Exact {
  const slip = fromUnits(10, precision.places);
  return value.gt(slip) ? value.sub(slip) : value.add(slip);
}

function otherText(answer: Answer): string {
  return answer.kind === 'written' ? 'A placeholder for a written answer.' : keyOf(answer);
}

/** What such a student would type, by label. Later answers are worked from their own earlier ones. */
export function sampleAnswers(question: Question, habit: Habit): Map<string, string> {
  const answers = answersOf(question);
  const numbers = answers.filter((answer) => answer.kind === 'number');
  const weakest = 'at' in habit ? numbers[habit.at % numbers.length] : undefined;
  // Whoever takes precision for recall also takes recall for precision.
  const misbelief = habit.kind === 'mistake' ? weakest?.mistakes()[0] : undefined;
  const own: OwnAnswer[] = [];

  function valueOf(answer: NumberAnswer): Exact {
    const [redone] = redoWith(own)(answer.working);
    const working = redone?.working ?? answer.working;
    if (habit.kind === 'rounds-early') {
      const places = Math.max(answer.precision.places - 1, 1);
      return roundedEarly(working, places).value ?? ZERO;
    }
    const mistaken = misbelief && answer.mistakes().find(({ id }) => id === misbelief.id);
    return mistaken?.value ?? (answer === weakest ? slipped(answer) : (working.value ?? ZERO));
  }

  function typed(answer: Answer, place: number): string {
    if (habit.kind === 'gives-up' && weakest && place >= answers.indexOf(weakest)) return '';
    if (answer.kind !== 'number') return otherText(answer);
    if (habit.kind === 'unreadable' && answer === weakest) return `about ${keyOf(answer)} or so`;
    const reached = valueOf(answer);
    const value = round(reached, placesFor(answer.precision, reached));
    own.push({ working: answer.working, value });
    return inFormOf(answer, value);
  }

  return new Map(answers.map((answer, place) => [answer.label, typed(answer, place)]));
}
