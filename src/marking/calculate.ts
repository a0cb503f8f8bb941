import { LIMITS } from '../message/limits.js';
import { type Exact, hasMoreDigitsThan, HUNDRED, isZero, parseDecimal } from '../number/exact.js';

/** Works out typed arithmetic: numbers with decimal points, `+ - * /`, brackets and `%`. */
export function calculate(text: string): Exact | 'undefined' | undefined {
  const tokens = text.match(/[\d.]+(?:e[+-]?\d+)?|\S/gi) ?? [];
  let position = 0;
  let dividesByZero = false;
  const skip = (token: string): boolean => tokens[position] === token && ++position > 0;

  function factor(): Exact | undefined {
    if (skip('-')) return factor()?.neg();
    skip('+');
    const isGroup = skip('(');
    const value = isGroup ? sum() : parseDecimal(tokens[position++] ?? '');
    if (!value || (isGroup && !skip(')')) || hasMoreDigitsThan(value, LIMITS.answerLength)) return undefined;
    return skip('%') ? value.div(HUNDRED) : value;
  }

  function product(): Exact | undefined {
    let value = factor();
    while (value && (tokens[position] === '*' || tokens[position] === '/')) {
      const divides = tokens[position++] === '/';
      const next = factor();
      dividesByZero ||= divides && next !== undefined && isZero(next);
      value = next && !dividesByZero ? (divides ? value.div(next) : value.mul(next)) : undefined;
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
  return dividesByZero ? 'undefined' : position === tokens.length ? value : undefined;
}
