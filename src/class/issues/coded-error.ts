import { InputError } from '../../core/message/input-error.js';

export type RefusalCode =
  'no-student-column' | 'no-answer-column' | 'numbered-responses' | 'twin-columns' | 'lacking-rows';

/** A refusal that each face mends in its own way: the command line adds a flag, and the studio has a control. */
export class CodedError extends InputError {
  constructor(
    readonly code: RefusalCode,
    message: string,
  ) {
    super(message);
  }
}
