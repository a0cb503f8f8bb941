import { FormulaError } from '../formula/formula-error.js';
import { InputError } from '../message/input-error.js';

export interface SourceFile {
  /** As it should appear in messages. Empty for text that was made from a form, whose lines the user never sees. */
  readonly path: string;
  readonly text: string;
}

/** The value of one YAML scalar, and the offset in the file of its first character. */
export interface Snippet {
  readonly start: number;
  readonly text: string;
}

export interface Fault {
  /** An offset in the file. */
  readonly at: number;
  readonly message: string;
}

/** YAML folds and indents white space but keeps the rest, so a place is found by counting visible characters. */
export function offsetInFile(file: SourceFile, snippet: Snippet, offset: number): number {
  let visibleBefore = snippet.text.slice(0, offset).replace(/\s/g, '').length;
  if (!/\S/.test(snippet.text.slice(offset))) visibleBefore = Math.max(0, visibleBefore - 1);
  const visible = /\S/g;
  visible.lastIndex = snippet.start;
  let found = visible.exec(file.text);
  for (; found && visibleBefore > 0; visibleBefore--) found = visible.exec(file.text);
  return found?.index ?? snippet.start;
}

/** `file:line:column: what is wrong; how to mend it`. */
export function describeFault(file: SourceFile, { at, message }: Fault): string {
  if (file.path === '') return message;
  const lines = file.text.slice(0, at).split('\n');
  return `${file.path}:${lines.length}:${(lines.at(-1)?.length ?? 0) + 1}: ${message}`;
}

const MOST_FAULTS = 100;

/** One or more faults in a problem or paper file, a line each. */
export class FileError extends InputError {
  constructor(
    file: SourceFile,
    readonly faults: readonly Fault[],
    /** True if other drawn numbers might not have caused it. */
    readonly dependsOnDraw: boolean = false,
  ) {
    const shown = faults.toSorted((a, b) => a.at - b.at).slice(0, MOST_FAULTS);
    const more =
      faults.length > MOST_FAULTS ? [`${file.path}: and ${faults.length - MOST_FAULTS} more faults`] : [];
    super([...new Set(shown.map((fault) => describeFault(file, fault))), ...more].join('\n'));
  }
}

/** Runs `work`, and gives any fault in the snippet's formula or text its place in the file. */
export function within<T>(file: SourceFile, snippet: Snippet, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof FormulaError)) throw error;
    const fault = { at: offsetInFile(file, snippet, error.offset), message: error.message };
    throw new FileError(file, [fault], error.dependsOnDraw);
  }
}
