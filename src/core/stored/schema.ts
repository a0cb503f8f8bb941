import type { SchemaObject } from 'ajv';

/**
 * A JSON Schema that is tied to the type which it describes, so that the compiler refuses one that forgets a field,
 * or requires an optional one.
 */
export interface Schema<T> {
  readonly json: SchemaObject;
  readonly isOptional?: true;
  /** Never set: it only makes `T` count. */
  readonly describes?: (value: T) => T;
}

export const TEXT: Schema<string> = { json: { type: 'string' } };
export const NUMBER: Schema<number> = { json: { type: 'number' } };
export const AMOUNT: Schema<number> = { json: { type: 'number', minimum: 0 } };
export const BOOLEAN: Schema<boolean> = { json: { type: 'boolean' } };

export const matching = (pattern: RegExp): Schema<string> => ({
  json: { type: 'string', pattern: pattern.source },
});

export const oneOf = <const T extends string | boolean>(...values: T[]): Schema<T> => ({
  json: { enum: values },
});

export const optional = <T>({ json }: Schema<T>): Schema<T | undefined> => ({ json, isOptional: true });

export const listOf = <T>({ json }: Schema<T>): Schema<readonly T[]> => ({
  json: { type: 'array', items: json },
});

export const tupleOf = <T extends readonly unknown[]>(
  item: Schema<T[number]>,
  length: T['length'],
): Schema<T> => ({
  json: { type: 'array', items: item.json, minItems: length, maxItems: length },
});

export const mapOf = <T>({ json }: Schema<T>): Schema<Readonly<Record<string, T>>> => ({
  json: { type: 'object', additionalProperties: json },
});

export const either = <A, B>(a: Schema<A>, b: Schema<B>): Schema<A | B> => ({
  json: { anyOf: [a.json, b.json] },
});

/** Any value or none, for a field that is checked where it is used, or that a checksum vouches for. */
export const unchecked = <T>(): Schema<T> => ({ json: {}, isOptional: true });

/** Other keys are allowed, so that a later release can add an optional field without a new version. */
export function object<T>(fields: { readonly [Key in keyof T]-?: Schema<T[Key]> }): Schema<T> {
  const entries = Object.entries<Omit<Schema<unknown>, 'describes'>>(fields);
  return {
    json: {
      type: 'object',
      properties: Object.fromEntries(entries.map(([key, { json }]) => [key, json])),
      required: entries.filter(([, { isOptional }]) => !isOptional).map(([key]) => key),
    },
  };
}
