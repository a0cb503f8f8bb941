import { Ajv, type SchemaObject, type ValidateFunction } from 'ajv';

// A bundle leaves this file out, since each of its formats comes compiled: see build/stored-formats.ts.

export const ajv: Ajv = new Ajv({
  messages: false,
  meta: false,
  validateSchema: false,
  code: { source: true, esm: true },
});

export const compile = (schema: SchemaObject): ValidateFunction => ajv.compile(schema);
