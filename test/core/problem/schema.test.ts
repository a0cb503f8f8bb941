import { Ajv2020 } from 'ajv/dist/2020.js';
import { describe, expect, it } from 'vitest';
import { PAPER_SCHEMA, PROBLEM_SCHEMA } from '../../../src/core/problem/schema.js';

describe.each([
  ['problem', PROBLEM_SCHEMA],
  ['paper', PAPER_SCHEMA],
])('the %s schema', (name, schema) => {
  it('is a valid JSON Schema', () => {
    expect(new Ajv2020().validateSchema(schema)).toBe(true);
  });

  // After changing a schema, `npm test -- -u` writes the shipped file again.
  it('ships for editors just as the loader uses it', async () => {
    await expect(`${JSON.stringify(schema, undefined, 2)}\n`).toMatchFileSnapshot(
      `../../../problems/${name}.schema.json`,
    );
  });
});
