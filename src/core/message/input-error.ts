/** A refusal of the user's input. The message says where, what is wrong and how to mend it. */
export class InputError extends Error {
  override readonly name: string = 'InputError';
}
