import { type Document, isScalar, LineCounter, parseAllDocuments, Scalar, visit } from 'yaml';
import { InputError } from '../../../core/message/input-error.js';

export const SHAPE = 'write it as: {sheet: K7QF, answers: {1a: 0.94}}';

/** A document as YAML reads it; and, if it has comments after values, with those taken as part of the values. */
interface Readings {
  readonly data: unknown;
  readonly withComments?: unknown;
}

/** Undoes what typing in a word processor or pasting from a chat does to a file. Every line keeps its number. */
function asMeant(text: string): string {
  return text
    .replace(/\r\n?/g, '\n')
    .replaceAll('\u00A0', ' ')
    .replace(/^(```\w*|[ \t]*\/\/.*)$/gm, '')
    .replace(/^\t+/gm, (tabs) => '  '.repeat(tabs.length));
}

/** Where a key comes a second time. The library's own check compares each key with every other. */
function repeatedKeyIn(document: Document): number | undefined {
  let place: number | undefined;
  visit(document, {
    Map(_, { items }) {
      const seen = new Set<unknown>();
      for (const { key } of items) {
        if (!isScalar(key)) continue;
        if (seen.has(key.value)) place ??= key.range?.[0];
        seen.add(key.value);
      }
    },
  });
  return place;
}

/** Gives each unquoted value the rest of its line, which YAML drops from a `#` on. False if there was none. */
function restoreComments(document: Document, text: string): boolean {
  const rest = /[ \t]*#.*/y;
  let isChanged = false;
  visit(document, {
    Scalar(role, scalar) {
      if (role !== 'value' || scalar.type !== Scalar.PLAIN || !scalar.range) return;
      rest.lastIndex = scalar.range[1];
      const [comment] = rest.exec(text) ?? [];
      if (comment === undefined) return;
      scalar.value = `${String(scalar.value)}${comment}`;
      isChanged = true;
    },
  });
  return isChanged;
}

/** Every scalar is read as text, so that `0.10` and `0429` keep their digits. JSON is YAML too. */
export function documentsIn(path: string, source: string): Readings[] {
  const text = asMeant(source);
  const lineCounter = new LineCounter();
  const refuse = (offset: number, fault: string): InputError => {
    const { line, col } = lineCounter.linePos(offset);
    return new InputError(`${path}:${line}:${col}: ${fault}`);
  };
  const documents = parseAllDocuments(text, {
    schema: 'failsafe',
    uniqueKeys: false,
    lineCounter,
    prettyErrors: false,
    logLevel: 'error',
  });
  const entriesOf = (document: Document): unknown[] => {
    try {
      return [document.toJS() || []].flat();
    } catch {
      throw new InputError(
        `${path}: an alias cannot be followed; put an answer that begins with * in quotation marks`,
      );
    }
  };
  return Array.from(documents).flatMap((document) => {
    const [error] = document.errors;
    if (error) throw refuse(error.pos[0], `${error.message}; ${SHAPE}`);
    const repeated = repeatedKeyIn(document);
    if (repeated !== undefined) throw refuse(repeated, 'Map keys must be unique; give each answer once');
    const entries = entriesOf(document);
    const commented = restoreComments(document, text) ? entriesOf(document) : [];
    return entries.map((data, index) => ({ data, withComments: commented[index] }));
  });
}
