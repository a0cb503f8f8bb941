import { InputError } from '../message/input-error.js';
import { compile } from './compile.js';
import type { Schema } from './schema.js';

/** The value comes without its version, which is given beside it. */
export type Opened<T> =
  | { readonly value: T; readonly version: number; readonly fault?: undefined }
  | { readonly value?: undefined; readonly fault: 'later-release' | 'damaged' };

export const isObject = (value: unknown): value is Readonly<Record<string, unknown>> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Undefined if the text is not JSON. */
export function parsedJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/**
 * Something that is stored as JSON. Declare it as an exported constant, in a file that Node can import: that is how
 * the build finds its schema and compiles it for the pages, which may not compile code themselves.
 */
export class StoredFormat<T> {
  /** Set by the build, or else on first use. */
  validate: ((data: unknown) => boolean) | undefined;

  /** The schema must admit every version up to `version`, which is the one that is written. */
  constructor(
    readonly schema: Schema<T>,
    readonly version: number = 1,
    private readonly versionKey: string = 'format',
  ) {}

  /** By the schema alone, for data whose version is stored elsewhere. */
  fits(data: unknown): data is T {
    this.validate ??= compile(this.schema.json);
    return this.validate(data);
  }

  check(data: unknown): Opened<T> {
    if (!isObject(data)) return { fault: 'damaged' };
    const { [this.versionKey]: version, ...value } = data;
    if (Number(version) > this.version) return { fault: 'later-release' };
    return typeof version === 'number' && this.fits(value) ? { value, version } : { fault: 'damaged' };
  }

  read(text: string): Opened<T> {
    return this.check(parsedJson(text));
  }

  /** As `read`, but refuses a file from a later release by name. Whether damage matters is for the caller to say. */
  readFile(text: string, path: string): Opened<T> {
    const opened = this.read(text);
    if (opened.fault !== 'later-release') return opened;
    throw new InputError(`${path}: this is from a later release; upgrade markscheme to open it`);
  }

  text(value: T, indent: number = 0): string {
    return JSON.stringify({ [this.versionKey]: this.version, ...value }, undefined, indent);
  }
}
