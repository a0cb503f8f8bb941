import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { loadTerm } from '../../../src/class/term/term.js';
import { loadDefinition } from '../../../src/core/problem/load.js';
import { typingDraft } from '../../../src/web/studio/collect/typing-draft.js';
import { WRITTEN } from '../../../src/web/studio/return/results.js';
import { draftOf, paperText } from '../../../src/web/studio/set/draft.js';
import { LAST_ISSUE } from '../../../src/web/studio/set/more-sheets.js';
import { orderOf } from '../../../src/web/studio/set/order.js';
import { TERM_DRAFT, termText } from '../../../src/web/studio/term/draft.js';

const stored = JSON.parse(
  readFileSync(new URL('../../fixtures/format-1/saved-studio-drafts.json', import.meta.url), 'utf8'),
);
const saved = {
  get: (name, format) => [stored[`markscheme-studio:1:${name}`]].find((value) => format.fits(value)),
};

describe('what the studio saved in format 1', () => {
  it('opens as a term', () => {
    const names = new Map(Object.entries({ '0a': 'week1', '0b': 'week2', '0c': 'exam', '0d': 'resit' }));
    const { components } = loadTerm({
      path: 'term.yaml',
      text: termText(saved.get('term', TERM_DRAFT), names),
    });
    expect(
      components.map(({ weight, classes, dropLowest, resit, resitCap }) => [
        Number(weight),
        classes.map(({ text }) => text),
        dropLowest,
        resit?.text,
        Number(resitCap),
      ]),
    ).toEqual([
      [30, ['week1', 'week2'], 1, undefined, 100],
      [70, ['exam'], 0, 'resit', 40],
    ]);
  });

  it('opens as a paper with a cut, a pick by topic and a choice, in two versions', () => {
    expect(loadDefinition('paper', { path: 'paper', text: paperText(draftOf({ saved }), 0) })).toMatchObject({
      minutes: 45,
      answerAny: 1,
      questions: [{ cut: { parts: ['b', 'c'] } }, { pick: 2, topics: ['screening'] }],
    });
    expect(orderOf({ saved })).toMatchObject({ purpose: 'assessed', versions: '2' });
  });

  it('opens as a class’s half-mended row, its printing and its last results', () => {
    expect(typingDraft({ saved }, { savedName: (name) => `class/ID/${name}` })).toMatchObject({
      from: '0430',
      mends: { place: 'form.csv, row 3' },
    });
    expect(saved.get('class/ID/issued', LAST_ISSUE).printing).toMatchObject({
      paper: 'letter',
      largePrint: true,
    });
    expect(saved.get('class/ID/results', WRITTEN).warnings).toHaveLength(1);
  });
});
