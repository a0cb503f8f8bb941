import type { Exact } from '../number/exact.js';
import * as irrational from '../number/irrational.js';
import * as probability from '../number/probability.js';
import { operate, settled } from './arithmetic.js';
import type { Label, Operator, Working } from './working.js';

/** A function that a student reads from a calculator or a table, in one step. */
function onCalculator(
  key: string,
  compute: (...values: Exact[]) => Exact | irrational.Computed | undefined,
  written: (...operands: readonly Label[]) => Label,
): (...operands: readonly Working[]) => Working {
  const operator: Operator = {
    name: 'function',
    key,
    written,
    apply(operands) {
      const values = operands.flatMap(({ value }) => value ?? []);
      const result = values.length === operands.length ? compute(...values) : undefined;
      return settled(
        result,
        operands.every(({ exact }) => exact),
      );
    },
  };
  return (...operands) => operate(operator, operands);
}

function called(text: string, tex: string): (...operands: readonly Label[]) => Label {
  return (...operands) => {
    const inside = operands.map((each) => each.tex).join(', ');
    return {
      text: `${text}(${operands.map((each) => each.text).join(', ')})`,
      tex: inside.includes('frac') ? `${tex}\\left(${inside}\\right)` : `${tex}(${inside})`,
    };
  };
}

export const ln: (x: Working) => Working = onCalculator('ln', irrational.ln, called('ln', '\\ln'));
export const exp: (x: Working) => Working = onCalculator('exp', irrational.exp, called('exp', '\\exp'));

export const normalCdf: (z: Working) => Working = onCalculator(
  'normal_cdf',
  probability.normalCdf,
  called('Φ', '\\Phi'),
);

export const factorial: (n: Working) => Working = onCalculator('factorial', probability.factorial, (n) =>
  /^\w+$/.test(n.text)
    ? { text: `${n.text}!`, tex: `${n.tex}!` }
    : { text: `(${n.text})!`, tex: `(${n.tex})!` },
);

export const combinations: (n: Working, k: Working) => Working = onCalculator(
  'choose',
  probability.combinations,
  (n, k) => ({ text: `C(${n.text}, ${k.text})`, tex: `\\binom{${n.tex}}{${k.tex}}` }),
);

export const binomialCdf: (k: Working, n: Working, p: Working) => Working = onCalculator(
  'binomial_cdf',
  probability.binomialCdf,
  (k, n, p) => ({
    text: `P(Bin(${n.text}, ${p.text}) ≤ ${k.text})`,
    tex: `P(\\text{Bin}(${n.tex}, ${p.tex}) \\le ${k.tex})`,
  }),
);
