import { HALF } from '../number/exact.js';
import { toShortText } from '../number/format.js';
import { LARGEST_FACTORIAL } from '../number/probability.js';
import { MOST_TERMS_BY_HAND, NORMAL_TABLE_PLACES } from '../policy.js';
import { add, divide, multiply, power, roundTo, subtract } from '../working/arithmetic.js';
import { binomialCdf, combinations, factorial, normalCdf } from '../working/functions.js';
import { COUNT, literal, PROPORTION, step } from '../working/step.js';
import type { Label, Step, Working } from '../working/working.js';
import { comparable } from './dataset.js';
import { complement, mistake, whereDifferent } from './mistake.js';

const written = (x: Working): string => toShortText(comparable(x), 4);

/** The ways to choose `k` things of `n`, in no order. */
export function waysToChoose(n: Working, k: Working): Step {
  const name = { text: `C(${written(n)}, ${written(k)})`, tex: `\\binom{${written(n)}}{${written(k)}}` };
  const ways = combinations(n, k);
  const byFactorials = comparable(n).lte(LARGEST_FACTORIAL) && comparable(k).lte(comparable(n));
  const body = byFactorials ? divide(factorial(n), multiply(factorial(k), factorial(subtract(n, k)))) : ways;
  return step({ ...name, id: 'choose' }, body, {
    range: COUNT,
    routes: () => (byFactorials ? [ways] : []),
    mistakes: () =>
      whereDifferent(ways, [
        mistake(
          'ordered-choices',
          multiply(ways, factorial(k)),
          'You counted each order of the chosen things separately. Divide by k! as well.',
        ),
      ]),
  });
}

export function areaBelow(z: Working): Step {
  const area = normalCdf(z);
  return step(`area below ${written(z)}`, area, {
    range: PROPORTION,
    routes: () => [normalCdf(roundTo(z, NORMAL_TABLE_PLACES))],
    mistakes: () => [complement(area, 'the area above z', 'Φ(z) is the area under the curve below z.')],
  });
}

/** The chance of exactly `k` successes. */
export function binomialTerm(k: Working, n: Working, p: Working): Working {
  if (p.kind === 'literal' && p.value?.equals(HALF)) return multiply(combinations(n, k), power(p, n));
  return multiply(combinations(n, k), power(p, k), power(subtract(1, p), subtract(n, k)));
}

function sumOfTerms(isFair: boolean): Label {
  const [text, tex] = isFair ? ['0.5^n', '0.5^n'] : ['p^i × (1 − p)^(n − i)', 'p^i (1 - p)^{n - i}'];
  return { text: `Σ C(n, i) × ${text}`, tex: `\\sum_{i \\le k} \\binom{n}{i} \\times ${tex}` };
}

/** The chance of at most `k` successes in `n` trials. */
export function atMost(k: Working, n: Working, p: Working): Step {
  const chance = binomialCdf(k, n, p);
  const last = comparable(k).floor();
  const isByHand = last.gte(0) && last.lt(MOST_TERMS_BY_HAND) && last.lte(comparable(n));
  const counts = Array.from({ length: isByHand ? last.valueOf() + 1 : 0 }, (_, i) => literal(i));
  const isFair = p.kind === 'literal' && comparable(p).equals(HALF);
  const ways = (): Working => add(...counts.map((i) => combinations(n, i)));
  const mend = 'Add the chances of 0, 1, 2 and so on, up to and including the count itself.';
  return step({ text: `P(X ≤ ${written(k)})`, tex: `P(X \\le ${written(k)})`, id: 'binomial CDF' }, chance, {
    range: PROPORTION,
    formula: sumOfTerms(isFair),
    routes: () => [
      ...(isByHand ? [add(...counts.map((i) => binomialTerm(i, n, p)))] : []),
      ...(isByHand && isFair ? [multiply(ways(), power(p, n)), divide(ways(), power(2, n))] : []),
    ],
    table: isByHand
      ? () => ({
          caption: `The chance of each count i in ${written(n)} trials`,
          columns: ['i', `C(${written(n)}, i)`, 'Chance'],
          rows: counts.map((i) => [i, combinations(n, i), binomialTerm(i, n, p)]),
        })
      : undefined,
    mistakes: () =>
      whereDifferent(chance, [
        mistake('single-term', binomialTerm(k, n, p), `That is the chance of exactly that count. ${mend}`),
        mistake(
          'left-out-observed',
          binomialCdf(subtract(k, 1), n, p),
          `You stopped one term short. ${mend}`,
        ),
        complement(chance, 'the chance of a larger count', mend),
      ]),
  });
}
