export { check, exportPool, loadBank, validate } from './api/bank.js';
export { generate, grade, render } from './api/sheets.js';
export { solve } from './api/solve.js';
export type * from './api/types.js';
export { InputError } from './core/message/input-error.js';
