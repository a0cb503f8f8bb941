import {
  type Document,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  type Node,
  parseDocument,
} from 'yaml';
import { tooLarge } from '../message/file-faults.js';
import { InputError } from '../message/input-error.js';
import { LIMITS } from '../message/limits.js';
import { type Fault, FileError, type Snippet, type SourceFile } from './source.js';

interface YamlFile {
  readonly file: SourceFile;
  readonly document: Document;
  readonly faults: Fault[];
}

/** A place in a YAML file. Reading the wrong kind of thing gives nothing, so that one run finds every fault. */
export class Field {
  readonly node: Node | undefined;

  constructor(
    readonly yaml: YamlFile,
    node: unknown,
    /** Where to report a fault if there is no node. */
    private readonly near: number,
  ) {
    const target = isAlias(node) ? node.resolve(yaml.document) : isNode(node) ? node : undefined;
    const aliasAt = isAlias(node) ? node.range?.[0] : undefined;
    const isCircular = aliasAt !== undefined && aliasAt < (target?.range?.[1] ?? 0);
    if (isCircular) this.report('this alias is inside the thing that it stands for; remove it', aliasAt);
    this.node = isCircular ? undefined : target;
  }

  get start(): number {
    return this.node?.range?.[0] ?? this.near;
  }

  /** The YAML as it was typed. */
  get raw(): string {
    return this.yaml.file.text.slice(this.start, this.node?.range?.[1] ?? this.start);
  }

  /** A scalar's value as YAML types it. */
  get value(): unknown {
    return isScalar(this.node) ? this.node.value : undefined;
  }

  report(message: string, at: number = this.start): void {
    this.yaml.faults.push({ at, message });
  }

  /** Each key of a map, with its value. */
  entries(): (readonly [key: Field, value: Field])[] {
    if (!isMap(this.node)) return [];
    return this.node.items.map((pair) => {
      const key = new Field(this.yaml, pair.key, this.start);
      return [key, new Field(this.yaml, pair.value, key.start)];
    });
  }

  get(name: string): Field {
    return new Field(this.yaml, isMap(this.node) ? this.node.get(name, true) : undefined, this.start);
  }

  items(): Field[] {
    return isSeq(this.node) ? this.node.items.map((item) => new Field(this.yaml, item, this.start)) : [];
  }

  /** A scalar as it was typed: `0.10`, `007` and `True` keep their spelling. */
  snippet(): Snippet | undefined {
    if (!isScalar(this.node) || this.node.value === null) return undefined;
    const { type, source = '' } = this.node;
    const isBlock = type === 'BLOCK_LITERAL' || type === 'BLOCK_FOLDED';
    const opening = isBlock ? this.raw.indexOf('\n') + 1 : type === 'PLAIN' ? 0 : 1;
    return { start: this.start + opening, text: source };
  }

  text(): string | undefined {
    return this.snippet()?.text;
  }

  number(): number | undefined {
    return typeof this.value === 'number' ? this.value : undefined;
  }
}

const TAB_INDENT = 'this line is indented with a tab; indent with spaces';

const YAML_MENDS: Readonly<Record<string, string>> = {
  BLOCK_AS_IMPLICIT_KEY:
    'a value holds ": ", or a line is indented wrongly; put the value in \'single quotes\', or line up the keys',
  RESOURCE_EXHAUSTION: `this is nested far past the limit of ${LIMITS.nesting} deep; flatten it`,
  TAB_AS_INDENT: TAB_INDENT,
  DUPLICATE_KEY: 'this key appears twice; remove or rename one',
  BAD_DQ_ESCAPE: "a backslash in double quotes is an escape; use 'single quotes' around TeX",
  MULTIPLE_DOCS: 'the file holds more than one YAML document; remove the "---" line, or use a file for each',
};

/** What pasting or an editor leaves in a file, which YAML reports as something else, often lines away. */
const DEBRIS: readonly (readonly [RegExp, string])[] = [
  [/^```/gm, 'this line is a Markdown fence, not YAML; remove it'],
  [/^\t/gm, TAB_INDENT],
  [
    /\u00A0(?<=^[ -]{0,40}([\w-]{1,40}:)?.)/gm,
    'this is a no-break space, as pasting can leave; type an ordinary space',
  ],
];

const debrisIn = (text: string): Fault[] =>
  DEBRIS.flatMap(([pattern, message]) =>
    Array.from(text.matchAll(pattern), ({ index }) => ({ at: index, message })),
  );

/** The root of a YAML file, and its contents as plain data. Refuses text that is not YAML. */
export function parseYaml({ path, text }: SourceFile): { readonly root: Field; readonly data: unknown } {
  if (text.length > LIMITS.problemBytes) throw new InputError(tooLarge(path, LIMITS.problemBytes));
  // A record must hold the same problem whichever system's line endings it was saved with.
  const file = { path, text: text.replace(/\r\n?/g, '\n') };
  const lineCounter = new LineCounter();
  const document = parseDocument(file.text, { lineCounter, prettyErrors: false, logLevel: 'error' });
  const faults: Fault[] = document.errors.map(({ code, message, pos: [at] }) => {
    const line = file.text.slice(lineCounter.lineStarts[lineCounter.linePos(at).line - 1], at);
    const mend = /^[\s-]*(\w+: +)?\{\{/.test(line)
      ? "text that begins with {{ is read as a YAML map; put it in 'single quotes'"
      : /^[\s-]*\w+: +\*/.test(line)
        ? "text that begins with * is read as a YAML alias; put it in 'single quotes'"
        : YAML_MENDS[code];
    return { at, message: mend ?? `not valid YAML (${message}); check the indentation, quotes and brackets` };
  });
  if (faults.length > 0) {
    const debris = debrisIn(file.text);
    throw new FileError(file, debris.length > 0 ? debris : faults);
  }
  try {
    return { root: new Field({ file, document, faults }, document.contents, 0), data: document.toJS() };
  } catch (error) {
    const reason = error instanceof Error ? error.message : String(error);
    throw new FileError(file, [
      { at: 0, message: `not valid YAML (${reason}); put text that begins with * in quotes` },
    ]);
  }
}
