import { solve as solveTo } from '../core/question/solve.js';
import type { Solved } from './types.js';

/** Works out a formula, such as `f1(confusion(tp=80, fp=40, fn=20, tn=860))`, to 3 decimals unless told. */
export function solve(formula: string, options: { readonly decimals?: number } = {}): Solved {
  return solveTo(formula, options.decimals);
}
