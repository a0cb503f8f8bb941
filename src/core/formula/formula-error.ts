import { InputError } from '../message/input-error.js';

/** A fault in a formula or in a text's `{{...}}`, `offset` characters from its start. */
export class FormulaError extends InputError {
  constructor(
    message: string,
    readonly offset: number,
    /** True if other drawn numbers might not have caused it: an empty range, a negative count. */
    readonly dependsOnDraw: boolean = false,
  ) {
    super(message);
  }
}
