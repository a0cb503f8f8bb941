import { Ajv2020, type ValidateFunction } from 'ajv/dist/2020.js';
import { CONVENTIONS_SCHEMA, PAPER_SCHEMA, PROBLEM_SCHEMA, TERM_SCHEMA } from './schema.js';

// A bundle replaces this file with the code that these compile to: see build/compiled.ts.

export const ajv: Ajv2020 = new Ajv2020({
  allErrors: true,
  verbose: true,
  strict: false,
  strictNumbers: true,
  messages: false,
  // The schemas are our own and are tested, so loading need not pay for checking or optimising them.
  meta: false,
  validateSchema: false,
  code: { optimize: false, source: true, esm: true },
  schemas: {
    problem: PROBLEM_SCHEMA,
    paper: PAPER_SCHEMA,
    conventions: CONVENTIONS_SCHEMA,
    term: TERM_SCHEMA,
  },
});

export const validateProblem: ValidateFunction = ajv.compile(PROBLEM_SCHEMA);
export const validatePaper: ValidateFunction = ajv.compile(PAPER_SCHEMA);
export const validateTerm: ValidateFunction = ajv.compile(TERM_SCHEMA);
export const validateConventions: ValidateFunction = ajv.compile(CONVENTIONS_SCHEMA);
