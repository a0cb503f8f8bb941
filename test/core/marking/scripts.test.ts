import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { checkAnswers, questionNamed } from '../../../src/core/marking/check.js';
import { bank } from '../../support/bank.js';

// Scripts written as students really go wrong. Their marks are model-labelled: what a fair examiner would give.
const scriptsIn = (name) =>
  JSON.parse(readFileSync(new URL(`../../fixtures/${name}`, import.meta.url), 'utf8'));

function marked({ code, answers }, scoreOf) {
  const marks = checkAnswers(questionNamed(bank, code), Object.entries(answers));
  return Object.fromEntries(marks.map((mark) => [mark.label, scoreOf(mark).valueOf()]));
}

describe('a script that tries one rule', () => {
  it.each(scriptsIn('scripts.json'))('$code: $why', (script) => {
    expect(marked(script, (mark) => mark.marks)).toMatchObject(script.marks);
  });
});

// These were labelled, with each answer's share of its marks, before they were marked. Where the marker gives
// another share, `disagreement` has that and the reason.
describe('a whole script with a misconception', () => {
  it.each(scriptsIn('misconceptions.json'))('$code: $why', (script) => {
    const shares = marked(script, (mark) => mark.marks.div(mark.outOf));
    expect(shares).toMatchObject({ ...script.shares, ...script.disagreement?.shares });
  });
});
