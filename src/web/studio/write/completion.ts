import type { Completion, CompletionContext, CompletionResult } from '@codemirror/autocomplete';
import type { SchemaObject } from 'ajv';
import { FUNCTIONS } from '../../../core/formula/functions/table.js';
import { PROBLEM_SCHEMA } from '../../../core/problem/schema.js';
import { DISPLAY_HELPERS, INLINE_HELPERS } from '../../../core/problem/template.js';

// A line that is being typed is seldom whole YAML, so its place is read from the indentation above it.

const LINE = /^(\s*(?:- +)*)(?:([\w-]+):(?: |$))?/;

/** The keys that the last of these lines is under, outermost first. */
function keysAbove(lines: readonly string[]): string[] {
  let depth = LINE.exec(lines.at(-1) ?? '')?.[1]?.length ?? 0;
  const keys: string[] = [];
  for (const line of lines.slice(0, -1).reverse()) {
    const [, indent = '', key] = LINE.exec(line) ?? [];
    if (key === undefined || indent.length >= depth) continue;
    keys.unshift(key);
    depth = indent.length;
  }
  return keys;
}

/** A schema, and all that it may stand for: what it refers to, its items, and each type of part. */
function unfolded(schema: SchemaObject | undefined): SchemaObject[] {
  if (!schema) return [];
  const {
    $ref,
    items,
    allOf = [],
  } = schema as { $ref?: string; items?: SchemaObject; allOf?: { then: SchemaObject }[] };
  const named = (PROBLEM_SCHEMA['$defs'] as Record<string, SchemaObject>)[$ref?.split('/').at(-1) ?? ''];
  return [schema, ...[named, items, ...allOf.map(({ then }) => then)].flatMap(unfolded)];
}

const propertiesOf = (schemas: readonly SchemaObject[]): [string, SchemaObject][] =>
  schemas.flatMap((schema) => Object.entries((schema['properties'] ?? {}) as Record<string, SchemaObject>));

function schemasAt(keys: readonly string[]): SchemaObject[] {
  return keys.reduce(
    (schemas, key) =>
      propertiesOf(schemas).flatMap(([name, schema]) => (name === key ? unfolded(schema) : [])),
    unfolded(PROBLEM_SCHEMA),
  );
}

function keyOptions(schemas: readonly SchemaObject[]): Completion[] {
  return [...new Map(propertiesOf(schemas).reverse())].map(([label, { description }]) => ({
    label,
    apply: `${label}: `,
    info: description as string | undefined,
  }));
}

function variableOptions(text: string): Completion[] {
  const block = /^variables:.*\n((?:(?:[ #].*)?(?:\n|$))*)/m.exec(text)?.[1] ?? '';
  return [...block.matchAll(/^ +(\w+): *(.*)/gm)].map(([, label = '', formula = '']) => ({
    label,
    detail: formula.slice(0, 40),
    boost: 1,
  }));
}

const shown = (parameters: readonly string[]): string[] => parameters.map((each) => each.replace('?', ''));

const FUNCTION_OPTIONS: readonly Completion[] = [...FUNCTIONS].map(([label, { parameters }]) => ({
  label,
  apply: `${label}(`,
  detail: `(${shown(parameters).join(', ')})`,
}));

const HELPER_OPTIONS: readonly Completion[] = Object.entries({ ...INLINE_HELPERS, ...DISPLAY_HELPERS }).map(
  ([label, { parameters }]) => ({ label, detail: shown(parameters).join(' ') }),
);

/** What may be typed after `before`, in a problem whose whole text is `text`. */
export function optionsAfter(before: string, text: string): readonly Completion[] {
  const lines = before.split('\n');
  const line = lines.at(-1) ?? '';
  if (/(^|\s)#/.test(line.replace(/\{\{#/g, ''))) return [];
  if (/\{\{[^}]*$/.test(line)) return [...variableOptions(text), ...HELPER_OPTIONS];
  const above = keysAbove(lines);
  const key = [...line.matchAll(/(?:^\s*(?:- +)*|[{,] *)([\w-]+): /g)].at(-1)?.[1];
  const schemas = schemasAt(key === undefined ? above : [...above, key]);
  const isFormula =
    above[0] === 'variables'
      ? key !== undefined || above.length > 1
      : schemas.some(({ title }) => title === 'a formula');
  if (isFormula) return [...variableOptions(text), ...FUNCTION_OPTIONS];
  if (key === undefined) return /^\s*(- +)*[\w-]*$/.test(line) ? keyOptions(schemas) : [];
  const values = schemas.flatMap((schema) =>
    schema['type'] === 'boolean' ? ['true', 'false'] : ((schema['enum'] ?? []) as string[]),
  );
  return [...new Set(values)].map((label) => ({ label }));
}

export function completeProblem(context: CompletionContext): CompletionResult | null {
  const word = context.matchBefore(/[A-Za-z_]\w*/);
  if (!word && !context.explicit) return null;
  const text = context.state.doc.toString();
  return {
    from: word?.from ?? context.pos,
    options: optionsAfter(text.slice(0, context.pos), text),
    validFor: /^\w*$/,
  };
}
