import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { checkAnswers, questionNamed } from '../../src/marking/check.js';
import { openBank } from '../../src/node/bank.js';

// Scripts written as students really go wrong. Their marks are model-labelled: what a fair examiner would give.
const bank = openBank();
const scriptsIn = (name) => JSON.parse(readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8'));

describe.each(['scripts.json'])('the scripts of %s', (name) => {
  it.each(scriptsIn(name))('$code: $why', ({ code, answers, marks }) => {
    const given = checkAnswers(questionNamed(bank, code), Object.entries(answers));
    expect(Object.fromEntries(given.map((mark) => [mark.label, mark.marks.valueOf()]))).toMatchObject(marks);
  });
});
