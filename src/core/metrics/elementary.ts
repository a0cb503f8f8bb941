import { memo } from '../memo.js';
import { add, divide, log2, multiply, negate, power } from '../working/arithmetic.js';
import { exp, factorial, ln } from '../working/functions.js';
import { literal } from '../working/step.js';
import type { Mistake, Working } from '../working/working.js';
import { mistake, whereDifferent } from './mistake.js';

// These are too small to be steps, so each is printed inside the line that uses it.

function withMistakes(working: Working, mistakes: () => Mistake[]): Working {
  if (working.kind !== 'operation') return working;
  return { ...working, mistakes: memo(() => whereDifferent(working, mistakes())) };
}

export function naturalLogarithm(x: Working): Working {
  const mend = 'ln is the natural logarithm, to base e.';
  return withMistakes(ln(x), () => [
    mistake('wrong-log-base', divide(ln(x), ln(literal(10))), `You used base 10. ${mend}`),
    mistake('wrong-log-base', log2(x), `You used base 2. ${mend}`),
  ]);
}

export function exponential(x: Working): Working {
  return withMistakes(exp(x), () => [
    mistake('power-of-ten', power(10, x), 'You raised 10 to the power. Raise e, which is about 2.718.'),
    mistake('inverted-ratio', exp(negate(x)), 'That is 1 over the answer. Check the sign of the power.'),
  ]);
}

export function factorialOf(n: Working): Working {
  const mend = 'Multiply together all the whole numbers from 1 to n.';
  return withMistakes(factorial(n), () => [
    mistake('sum-for-product', divide(multiply(n, add(n, 1)), 2), `You added the numbers. ${mend}`),
    mistake('left-out-last-factor', divide(factorial(n), n), `You stopped one short. ${mend}`),
  ]);
}

export function productOf(factors: readonly Working[]): Working {
  const product = multiply(...factors);
  if (factors.length < 2) return product;
  return withMistakes(product, () => [
    mistake('sum-for-product', add(...factors), 'You added the values. Multiply them together.'),
  ]);
}
