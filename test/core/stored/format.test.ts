import { expect, it } from 'vitest';
import { StoredFormat } from '../../../src/core/stored/format.js';
import { AMOUNT, listOf, object, optional, TEXT } from '../../../src/core/stored/schema.js';

const NOTE = new StoredFormat(object({ text: TEXT, marks: optional(listOf(AMOUNT)) }), 2);

it('writes the newest version, and reads every one up to it', () => {
  expect(NOTE.text({ text: 'a' })).toBe('{"format":2,"text":"a"}');
  expect(NOTE.read('{"format":1,"text":"a","marks":[0]}')).toEqual({
    version: 1,
    value: { text: 'a', marks: [0] },
  });
});

it('tells a later release by its version alone', () => {
  expect(NOTE.read('{"format":3}')).toEqual({ fault: 'later-release' });
  expect(() => NOTE.readFile('{"format":3}', 'note.json')).toThrow(/^note.json: .*later release/);
});

it.each([
  '',
  'null',
  '[]',
  '{"format":2,"te',
  '{"text":"a"}',
  '{"format":2}',
  '{"format":2,"text":"a","marks":[-1]}',
  '{"format":2,"text":"a","marks":[1e999]}',
])('finds %j damaged', (text) => {
  expect(NOTE.read(text)).toEqual({ fault: 'damaged' });
});
