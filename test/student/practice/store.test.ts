import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { habitsOf, standingInProblem } from '../../../src/student/practice/progress.js';
import { example } from '../../support/problems.js';
import { CREDITS, databaseOf, practiceOf, shelfOf, typing } from '../../web/examples.js';

// Browsers hold entries like these. Never edit the fixture: a new format gets a new one.
const SAVED = JSON.parse(
  readFileSync(new URL('../../fixtures/format-1/saved-practice.json', import.meta.url), 'utf8'),
);
const [filter, fraud] = [example('message-filter'), example('card-fraud')];
const paper = { id: 'quiz', title: 'Quiz', credits: CREDITS, questions: [{ pick: 1, from: ['card-fraud'] }] };
const [FILTER_KEY] = Object.keys(SAVED);
const SITTING_KEY = 'markscheme:sitting:quiz/1790000020000';
const CODE = FILTER_KEY.replace('markscheme:question:', '');

describe('saved practice', () => {
  it('opens from format 1', () => {
    const shelf = shelfOf(SAVED);
    const practice = practiceOf([filter, fraud], shelf, [paper]);
    expect(practice.saved.trouble).toBeUndefined();
    expect(practice.resume(filter)).toBe(CODE);
    expect(practice.attempt(CODE)).toMatchObject({ typed: { c: '3/' }, hints: ['a'], solutions: ['b'] });
    expect(standingInProblem(practice.history, filter).share).toBe(1 / 3);
    expect(habitsOf(practice.history)).toMatchObject([{ mistake: 'swapped-precision-recall', times: 1 }]);
    const sitting = practice.sittingOf(paper);
    expect(sitting).toMatchObject({
      deadline: sitting.started + 20 * 60_000,
      questions: [{ score: { marks: 1, outOf: 9 }, attempt: { typed: { e: 'B' }, ticks: ['f.2'] } }],
    });
    expect(Object.fromEntries(shelf.items)).toEqual({
      [FILTER_KEY]: SAVED[FILTER_KEY],
      [SITTING_KEY]: expect.any(String),
    });
  });

  it('leaves alone whatever it cannot read, and carries on in memory', () => {
    const good = JSON.parse(SAVED[FILTER_KEY]);
    const unreadable = fc.oneof(
      fc.string(),
      fc.json(),
      fc.constant(JSON.stringify({ ...good, format: 2 })),
      fc.nat(SAVED[FILTER_KEY].length - 1).map((length) => SAVED[FILTER_KEY].slice(0, length)),
      fc
        .tuple(fc.constantFrom(...Object.keys(good)), fc.constantFrom(null, 'x', [1], { a: 1 }))
        .map(([name, value]) => JSON.stringify({ ...good, [name]: value })),
    );
    const holds = (text) => {
      const shelf = shelfOf({ [FILTER_KEY]: text });
      const practice = practiceOf([filter], shelf);
      practice.change(CODE, typing({ a: '1' }));
      practice.change(CODE, typing({ b: '2' }));
      expect(practice.saved.troubleWith(CODE)).toBe('unreadable');
      expect([practice.saved.trouble, practice.attempt(CODE).typed]).toEqual([
        'unreadable',
        { a: '1', b: '2' },
      ]);
      practice.erase();
      expect(shelf.getItem(FILTER_KEY)).toBe(text);
    };
    fc.assert(fc.property(unreadable, holds), { seed: 5 });
  });

  it('keeps what was saved while storage is full, and catches up when there is room', () => {
    const shelf = shelfOf(SAVED);
    const { setItem } = shelf;
    const practice = practiceOf([filter], shelf);
    shelf.setItem = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
    practice.change(CODE, typing({ c: '3/4' }));
    expect([practice.saved.trouble, shelf.getItem(FILTER_KEY)]).toEqual(['full', SAVED[FILTER_KEY]]);
    expect([CODE, 'another/code'].map((code) => practice.saved.troubleWith(code))).toEqual([
      'full',
      undefined,
    ]);
    shelf.setItem = setItem;
    practice.change('another/code', typing({ a: '1' }));
    expect(practice.saved.trouble).toBeUndefined();
    expect(practiceOf([filter], shelf).attempt(CODE).typed).toMatchObject({ c: '3/4' });
  });

  it('loses neither tab’s work when two are open', () => {
    const shelf = shelfOf();
    const [one, two] = [practiceOf([filter], shelf), practiceOf([filter], shelf)];
    one.change(CODE, typing({ a: '1' }));
    two.change(CODE, typing({ b: '2' }));
    expect(practiceOf([filter], shelf).attempt(CODE).typed).toEqual({ a: '1', b: '2' });
  });

  it('loses nothing to a visit that cannot open the database after the storage is cleared', () => {
    const [database, shelf] = [databaseOf(SAVED), shelfOf()];
    const first = { a: { marks: 9, outOf: 9 } };
    practiceOf([filter], shelf).change(CODE, (attempt) => ({ ...typing({ d: '1' })(attempt), first }));
    const earlier = JSON.parse(SAVED[FILTER_KEY]);
    expect(practiceOf([filter], shelf, [], { database }).attempt(CODE)).toMatchObject({
      typed: { ...earlier.typed, d: '1' },
      first: earlier.first,
      solutions: ['b'],
    });
  });

  it('erases only this page’s work', () => {
    const shelf = shelfOf({ ...SAVED, other: 'kept' });
    practiceOf([filter], shelf).erase();
    expect([...shelf.items.keys()]).toEqual(['other', SITTING_KEY]);
  });
});
