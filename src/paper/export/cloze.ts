import { type Exact, HALF, HUNDRED, ONE, ZERO } from '../../core/number/exact.js';
import { toExactText, toFixed } from '../../core/number/format.js';
import type { Interval } from '../../core/number/interval.js';
import type { ChoiceAnswer } from '../../core/question/question.js';
import { setsOf } from './choices.js';
import type { PoolNumber } from './pool.js';

interface Alternative {
  /** A share of the field's marks. */
  readonly credit: Exact;
  /** These two are HTML. */
  readonly answer: string;
  readonly feedback?: string;
}

/** Moodle decodes entities once, and only then takes the backslash from `\}` and `\#`. Nothing escapes `~`. */
function escaped(html: string): string {
  if (!/[~&#}]/.test(html)) return html;
  return html.replaceAll('~', '&#126;').replaceAll('&', '&amp;').replace(/[#}]/g, '\\$&');
}

/** HTML in which Moodle will find no field. */
export function fieldless(html: string): string {
  return html.replace(/\{(?=\d*:|#)/g, '&#123;');
}

export function field(weight: Exact, type: string, alternatives: readonly Alternative[]): string {
  const written = alternatives.map(({ credit, answer, feedback }) => {
    const share = credit.equals(ONE) ? '=' : `%${toExactText(credit.mul(HUNDRED))}%`;
    return share + escaped(answer) + (feedback ? `#${escaped(feedback)}` : '');
  });
  return `{${toExactText(weight)}:${type}:${written.join('~')}}`;
}

function centred({ low, high }: Interval): string {
  return `${toExactText(low.add(high).mul(HALF))}:${toExactText(high.sub(low).mul(HALF))}`;
}

/** Moodle shows the first answer as the right one, so the key comes before its range, which is seldom centred on it. */
export function numberField(entry: PoolNumber, weight: Exact, html: (text: string) => string): string {
  const { key, right, mistakes } = entry.ranges;
  const wider = right.filter(({ low, high }) => !(low.equals(key) && high.equals(key)));
  return field(weight, 'NUMERICAL', [
    { credit: ONE, answer: `${toFixed(key, entry.decimals)}:0` },
    ...wider.map((range) => ({ credit: ONE, answer: centred(range) })),
    ...mistakes.map((each) => ({
      credit: each.credit,
      answer: centred(each),
      feedback: html(each.feedback),
    })),
  ]);
}

export function setField(answer: ChoiceAnswer, weight: Exact): string {
  const sets = setsOf(answer).map(({ letters, isRight }) => ({
    credit: isRight ? ONE : ZERO,
    answer: letters,
  }));
  return field(weight, 'MULTICHOICE', sets);
}
