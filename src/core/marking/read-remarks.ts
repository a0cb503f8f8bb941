import { FALLING, RISING, type Sense } from '../question/sense.js';

/** Words that leave another answer open, or take this one back. */
export const HEDGE: RegExp =
  /\b(?:or|but|maybe|perhaps|unless|however|although|though|actually|also|either|possibly|might|could be|else|sure|wrong answer)\b|\?/i;

/** Words that bring in a second answer, if a number or an option is all that goes with them. */
const SECOND_THOUGHT =
  /^and |^.*\b(?:alternatively|otherwise|probably|guess|i mean|make that|should be|as well as|rather(?! than)|answer(?: is| ?=)?)[:,]? | (?:instead|too|as well)$/gi;

/** The `0.8` of `I mean 0.8`. Any other remark comes back whole. */
export const secondThoughtIn = (remark: string): string => remark.replace(SECOND_THOUGHT, '');

const REASON = /^(.+?)(?:,? \(?(?:because|since)\b|, as\b(?! well))(.+)$/i;

/** The answer in `0.667, because 80 of the 120 are right`. Only it is marked, so the reason may hold anything but a hedge. */
export function withoutReason(text: string): string {
  const [, answer, reason = ''] = REASON.exec(text) ?? [];
  return answer && !HEDGE.test(reason) ? answer : text;
}

const ASIDE = /^(.*?\d.*?)(?: \((.*\p{L}{2}.*)\)\.?| - (\p{L}{2}.*))$/u;

/** The two halves of `0.785 (depth 9)`. */
export function splitAtAside(text: string): readonly [answer: string, aside: string] | undefined {
  const [, answer, bracketed, dashed] = ASIDE.exec(text) ?? [];
  const aside = bracketed ?? dashed;
  return answer && aside && !HEDGE.test(aside) ? [answer, aside] : undefined;
}

/** `rises by 5`, `an increase of 5`, `5 more errors`. A sign as well could mean either way, so is not read. */
const moving = (words: string): RegExp =>
  new RegExp(
    `^(?:(?:it|they|the \\p{L}+|there is) )?(?:would |will |goes |an? )?(?:${words}) (?:by |of )?(?=(?:about )?\\p{Sc}?[\\d.])|(?<=^[^-]*\\d[%)]?(?: \\p{L}+)?) (?:${words})\\b(?! than)`,
    'iu',
  );
const [RISE, FALL] = [moving(RISING), moving(FALLING)];
const AT_LEAST = /^(?:\p{L}+ ){0,3}?\p{L}*? ?(?:at least|≥|>=|a minimum of) ?| or (?:more|above|higher)$/iu;
const ABOVE = /^(?:\p{L}+ ){0,3}?\p{L}*? ?(?:>=?|\b(?:above|over|(?:more|greater|higher) than)) ?/iu;
const BELOW = /^(?:\p{L}+ ){0,3}?\p{L}*? ?(?:<=?|≤|\b(?:below|under|(?:less|lower) than)) ?/iu;

const ECHOES: Readonly<Record<Sense, readonly RegExp[]>> = {
  rise: [RISE],
  fall: [FALL],
  change: [RISE, FALL],
  least: [AT_LEAST],
  above: [ABOVE, AT_LEAST],
  below: [BELOW],
};

export const namesDirection = (text: string): boolean =>
  new RegExp(`\\b(?:${RISING}|${FALLING})\\b`, 'i').test(text);

interface Echo {
  readonly rest: string;
  /** Set for a fall, where the question wants that as a negative number. */
  readonly isNegated: boolean;
}

/** An answer without the words that only repeat its question, as `100 more` does "How many more?". */
export function withoutEcho(text: string, sense: Sense | undefined): Echo | undefined {
  const echo = sense && ECHOES[sense].find((each) => each.test(text));
  if (!echo || /\b(?:not|no|never|cannot)\b/i.test(text)) return undefined;
  return { rest: text.replace(echo, ''), isNegated: sense === 'change' && echo === FALL };
}
