/** Something that loading or `validate` found, with its place in the text if it has one. */
export interface Finding {
  readonly severity: 'error' | 'warning';
  /** Without the file, line and column. */
  readonly message: string;
  readonly line?: number;
  /** The offsets of what to underline. */
  readonly from: number;
  readonly to: number;
}

/** Reads `file:line:column: message`, where the file's text is `source`. */
export function findingOf(text: string, severity: Finding['severity'], source: string): Finding {
  const [, line, column, message] = /^.*?:(\d+):(\d+): ([^]*)/.exec(text) ?? [];
  if (message === undefined) return { severity, message: text, from: 0, to: 0 };
  const start = source.split('\n', Number(line) - 1).reduce((sum, each) => sum + each.length + 1, 0);
  const from = Math.min(source.length, start + Number(column) - 1);
  const length = /^(?:[\w.-]+|\S+)/.exec(source.slice(from, from + 80))?.[0].length ?? 0;
  return { severity, message, line: Number(line), from, to: from + length };
}
