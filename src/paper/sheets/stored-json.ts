import { InputError } from '../../core/message/input-error.js';

/** The version of the files that jobs keep beside the record, which has a version of its own. */
export const STORED_FORMAT = 1;

export type Stored = Readonly<Record<string, unknown>>;

export const storedText = (data: object, indent: number = 2): string =>
  `${JSON.stringify({ format: STORED_FORMAT, ...data }, undefined, indent)}\n`;

/** A file that gives no version is in the first. */
export function refuseLaterFormat(path: string, format: unknown): void {
  if (Number(format) > STORED_FORMAT)
    throw new InputError(`${path}: this is from a later release; upgrade markscheme to open it`);
}

/** Empty if the text is not JSON. Whether a damaged file matters is for the caller to say. */
export function parseStored(text: string, path: string): Stored {
  let data: Stored;
  try {
    data = { ...JSON.parse(text) };
  } catch {
    return {};
  }
  refuseLaterFormat(path, data['format']);
  return data;
}
