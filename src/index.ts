export { InputError } from './message/input-error.js';
export { solve, type SolutionStep, type Solved } from './question/solve.js';
