import type { AnySchemaObject, ErrorObject, ValidateFunction } from 'ajv';
import { counted, listed, quoted } from '../message/phrase.js';
import { suggest } from '../message/suggest.js';
import type { Field } from './field.js';

const TYPE_NAMES: Readonly<Record<string, string>> = {
  object: 'a map of keys and values',
  array: 'a list, each item on a line that begins "- "',
  integer: 'a whole number',
  number: 'a number',
  string: 'text',
  boolean: 'true or false',
};

const BOUNDS: Readonly<Record<string, string>> = { '>=': 'at least', '<=': 'at most', '>': 'more than' };

/** Keys that give away what kind of part was meant. */
const PART_TYPES: ReadonlyMap<string, string> = new Map([
  ['options', 'choice'],
  ['columns', 'table'],
  ['positive', 'matrix'],
  ['points', 'curve'],
  ['model', 'written'],
  ['rubric', 'written'],
]);

function fieldAt(root: Field, path: readonly string[]): Field {
  return path.reduce((field, key) => {
    const entry = field.entries().find(([name]) => String(name.value) === key);
    return entry?.[1] ?? field.items()[Number(key)] ?? field;
  }, root);
}

function reportUnknownKey(field: Field, name: string, known: readonly string[]): void {
  const [key, value] = field.entries().find(([each]) => String(each.value) === name) ?? [field];
  if (field.raw.startsWith('{{')) return;
  const wasSplit = field.raw.startsWith('{') && value?.text() === undefined;
  const type = known.includes('prompt') ? PART_TYPES.get(name) : undefined;
  const mend = wasSplit
    ? "inside { } a comma ends the value, so put a value that holds one in 'single quotes'"
    : type
      ? `it belongs to a part with "type: ${type}"`
      : suggest(name, known, `use ${listed(known, 'or')}`);
  key.report(`unknown key ${quoted(name)}; ${mend}`);
}

function report(error: ErrorObject, root: Field): void {
  const path = error.instancePath
    .split('/')
    .slice(1)
    .map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'));
  const field = fieldAt(root, path);
  const key = path.findLast((each) => !/^\d+$/.test(each));
  const name = key === undefined ? 'the file' : `${key === path.at(-1) ? '' : 'an item of '}"${key}"`;
  const schema: AnySchemaObject = error.parentSchema ?? {};
  const params: Record<string, unknown> = error.params;
  const limit = Number(params['limit']);

  if (field.raw.startsWith('{{')) {
    return field.report("text that begins with {{ is read as a YAML map; put it in 'single quotes'");
  }
  switch (error.keyword) {
    case 'if':
      return;
    case 'additionalProperties':
      return reportUnknownKey(field, String(params['additionalProperty']), Object.keys(schema['properties']));
    case 'required':
      return field.report(`"${String(params['missingProperty'])}" is missing; add it`);
    case 'enum': {
      const words: string[] = schema['enum'];
      const mend = suggest(field.text() ?? '', words, `use ${listed(words, 'or')}`);
      return field.report(`${name} cannot be ${quoted(field.raw)}; ${mend}`);
    }
    case 'const':
      return field.report(
        `this release reads format 1, not ${quoted(field.raw)}; upgrade markscheme, or write 1`,
      );
    case 'minimum':
    case 'maximum':
    case 'exclusiveMinimum':
      return field.report(
        `${name} is ${field.raw}; make it ${BOUNDS[String(params['comparison'])]} ${limit}`,
      );
    case 'minItems':
      return field.report(`${name} is too short; give it at least ${counted(limit, 'item')}`);
    case 'maxItems':
      return field.report(`${name} is too long; give it at most ${counted(limit, 'item')}`);
    default: {
      const wanted = String(schema['title'] ?? TYPE_NAMES[String(schema['type'])]);
      const wasText = wanted === 'text' && error.data !== null;
      const wasQuoted = wanted.includes('number') && /^(["'])-?[\d.]+\1$/.test(field.raw);
      const mend = wasText
        ? 'put text that holds ": " or begins with [ or { in \'single quotes\''
        : `make it ${wanted}${wasQuoted ? ', without quotation marks' : ''}`;
      return field.report(
        `${name} is ${error.data === null ? 'empty' : 'not the right kind of value'}; ${mend}`,
      );
    }
  }
}

/** Reports every way in which the file departs from the schema. */
export function checkSchema(validate: ValidateFunction, root: Field, data: unknown): void {
  if (!validate(data)) for (const error of validate.errors ?? []) report(error, root);
}
