import { LIMITS } from '../message/limits.js';
import { type Exact, hasMoreDigitsThan, HUNDRED, isWhole, isZero, parseDecimal } from '../number/exact.js';
import { type Computed, ln, log2, root } from '../number/irrational.js';
import { powerIsHuge, raise } from '../number/power.js';

const FUNCTIONS: ReadonlyMap<string, (x: Exact) => Computed | undefined> = new Map([
  ['sqrt', (x: Exact) => root(x, 2n)],
  ['√', (x: Exact) => root(x, 2n)],
  ['ln', ln],
  ['log2', log2],
]);

const CLOSING: ReadonlyMap<string, string> = new Map([
  ['(', ')'],
  ['[', ']'],
  ['|', '|'],
]);

/** `log2` needs its bracket, or `log25` would be the logarithm of 5. */
const TOKEN = /sqrt|ln|log2(?= ?\()|[\d.]+(?:e[+-]?\d+)?|\S/g;

/**
 * Works out typed arithmetic: numbers with decimal points, `+ - * /`, whole powers, brackets, `|x|`, `%`, square
 * roots, `ln` and `log2`. Anything else gives undefined.
 */
export function calculate(text: string): Exact | 'divides by zero' | undefined {
  const tokens = text.toLowerCase().match(TOKEN) ?? [];
  let position = 0;
  let dividesByZero = false;

  /** Moves past the next token, if it is this one. */
  function skip(token: string): boolean {
    const isNext = tokens[position] === token;
    if (isNext) position++;
    return isNext;
  }

  /** A number, something in brackets, or a function of either. */
  function operand(): Exact | undefined {
    const token = tokens[position++] ?? '';
    const apply = FUNCTIONS.get(token);
    if (apply) {
      const argument = operand();
      return argument && apply(argument)?.value;
    }
    const closing = CLOSING.get(token);
    if (!closing) return parseDecimal(token);
    const inside = sum();
    if (!skip(closing)) return undefined;
    return token === '|' ? inside?.abs() : inside;
  }

  function power(): Exact | undefined {
    const base = operand();
    if (!base || !skip('^')) return base;
    const exponent = factor();
    return exponent && isWhole(exponent) && !powerIsHuge(base, exponent)
      ? raise(base, exponent)?.value
      : undefined;
  }

  function factor(): Exact | undefined {
    if (skip('-')) return factor()?.neg();
    skip('+');
    const value = power();
    if (!value || hasMoreDigitsThan(value, LIMITS.answerLength)) return undefined;
    return skip('%') ? value.div(HUNDRED) : value;
  }

  function product(): Exact | undefined {
    let value = factor();
    while (value && (tokens[position] === '*' || tokens[position] === '/')) {
      const divides = tokens[position++] === '/';
      const next = factor();
      dividesByZero ||= divides && next !== undefined && isZero(next);
      if (!next || dividesByZero) return undefined;
      value = divides ? value.div(next) : value.mul(next);
    }
    return value;
  }

  function sum(): Exact | undefined {
    let value = product();
    // A minus is left for the next factor to take as its sign.
    while (value && (tokens[position] === '-' || skip('+'))) value = product()?.add(value);
    return value;
  }

  const value = sum();
  if (dividesByZero) return 'divides by zero';
  return position === tokens.length ? value : undefined;
}
