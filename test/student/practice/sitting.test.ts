import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { check, reveal } from '../../../src/student/practice/attempt.js';
import { Practice } from '../../../src/student/practice/practice.js';
import { questionFor } from '../../../src/student/practice/questions.js';
import { resultOf } from '../../../src/student/practice/sitting.js';
import { example, problemOf } from '../../support/problems.js';
import {
  CREDITS,
  databaseOf,
  FILTER,
  paperOf,
  practiceOf,
  shelfOf,
  typing,
  visitTo,
} from '../../web/examples.js';

// Its parts are worth 1, 1 and 2, and its numbers are fixed.
const [filter, second] = ['filter', 'second'].map((id) => problemOf(FILTER, id));
const edited = problemOf(FILTER.replace('80', '81'), 'second');
const quiz = paperOf('quiz', filter);
const both = paperOf('quiz', filter, second);
const MINUTE = 60_000;

function begun(problems = [filter], paper = quiz, shelf = shelfOf(), options?) {
  const practice = practiceOf(problems, shelf, [paper], options);
  practice.start(paper, 10);
  const sitting = () => practice.sittingOf(paper);
  const type = (typed, index = 0) => practice.changeIn(sitting(), index, typing(typed));
  return { practice, shelf, sitting, type, handIn: () => practice.handIn(sitting()) };
}

const typedIn = (sitting) => sitting.questions.map(({ attempt }) => attempt.typed);
const taskOf = (practice, code) => ({ question: questionFor(practice.contents, code), credits: CREDITS });

function practise(practice, problem, typed, code = practice.deal(problem)) {
  const task = taskOf(practice, code);
  practice.change(code, typing(typed));
  practice.change(code, (attempt) => check(task, attempt, task.question.parts));
  return code;
}

describe('a problem with fixed numbers', () => {
  it('opens clean once it is finished, but not part of the way through a second try', () => {
    const practice = practiceOf([filter], shelfOf(), []);
    const reopened = () => practice.attempt(practice.resume(filter)).typed;
    const code = practise(practice, filter, { a: '0.5', b: '0.8', c: '0.615' });
    expect(reopened()).toEqual({});
    practice.change(code, typing({ a: '2/3' }));
    expect(reopened()).toEqual({ a: '2/3' });
    practise(practice, filter, { a: '2/3', b: '0.8', c: '0.727' }, code);
    expect(reopened()).toEqual({});
  });
});

describe('a timed paper', () => {
  it('counts its blanks as lost', () => {
    const { practice, type, handIn } = begun([filter, second], both);
    type({ a: '2/3' });
    expect(practice.history).toEqual([]);
    handIn();
    expect(practice.history.map(({ score }) => score)).toEqual([
      { marks: 1, outOf: 4 },
      { marks: 0, outOf: 4 },
    ]);
    expect(practice.skills.map(({ skill, share }) => [skill.id, share])).toEqual([
      ['recall', 0],
      ['f1', 0],
      ['precision', 1 / 2],
    ]);
    expect(practice.finished.size).toBe(0);
  });

  it('is fixed once it is handed in, even from a tab that has not heard', () => {
    const { practice, shelf, sitting, type, handIn } = begun();
    type({ a: '0.1' });
    const otherTab = practiceOf([filter], shelf, [quiz]);
    handIn();
    otherTab.changeIn(otherTab.sittingOf(quiz), 0, typing({ a: '2/3' }));
    const task = practice.taskIn(sitting(), sitting().questions[0].code);
    practice.changeIn(sitting(), 0, (attempt) => reveal(task, attempt, task.question.parts));
    expect(typedIn(sitting())).toEqual([{ a: '0.1' }]);
    expect(sitting().questions[0]).toMatchObject({
      attempt: { solutions: ['a', 'b', 'c'] },
      score: { marks: 0, outOf: 4 },
    });
  });

  it('is not changed, nor is progress, by another try at its question', () => {
    const { practice, sitting, type, handIn } = begun();
    type({ a: '0.1' });
    handIn();
    const code = practise(practice, filter, { a: '2/3' });
    expect([code, practice.attempt(code).typed]).toEqual([sitting().questions[0].code, { a: '2/3' }]);
    expect(typedIn(sitting())).toEqual([{ a: '0.1' }]);
    expect(practice.history.map(({ score }) => score)).toEqual([{ marks: 0, outOf: 4 }]);
  });

  it('keeps its answers apart from practice on the same numbers, before it and during it', () => {
    const shelf = shelfOf();
    const code = practise(practiceOf([filter], shelf), filter, { b: '0.8' });
    const { practice, sitting, type } = begun([filter], quiz, shelf);
    type({ a: '2/3' });
    expect(practice.attempt(code).typed).toEqual({ b: '0.8' });
    practise(practice, filter, { a: '0.1' });
    expect(typedIn(sitting())).toEqual([{ a: '2/3' }]);
  });

  it('leaves unfinished practice on its numbers to be carried on', () => {
    const { practice } = begun();
    practise(practice, filter, { a: '2/3' });
    expect(practice.attempt(practice.resume(filter)).typed).toEqual({ a: '2/3' });
  });

  it('takes no answer after its time, and is handed in when a page next loads', () => {
    let time = 0;
    const { shelf, type } = begun([filter], quiz, shelfOf(), { now: () => time });
    const loaded = () => practiceOf([filter], shelf, [quiz], { now: () => time });
    time = 10 * MINUTE - 1;
    type({ a: '2/3' });
    expect(loaded().history).toEqual([]);
    time += 1;
    type({ b: '0.8' });
    time = 500 * MINUTE;
    expect(loaded().history).toMatchObject([{ at: 10 * MINUTE, score: { marks: 1, outOf: 4 } }]);
  });
});

describe('a page that is published again', () => {
  it('keeps a sitting whose problem has changed, and marks what it still can', () => {
    const { shelf, type } = begun([filter, second], both);
    type({ a: '2/3' });
    type({ b: '0.8' }, 1);
    const again = practiceOf([filter, edited], shelf, [both]);
    again.handIn(again.sittingOf(both));
    expect(typedIn(again.sittingOf(both))).toEqual([{ a: '2/3' }, { b: '0.8' }]);
    expect(resultOf(again.sittingOf(both))).toEqual({ marks: 1, outOf: 4 });
    expect(resultOf(practiceOf([filter, second], shelf, [both]).sittingOf(both))).toEqual({
      marks: 2,
      outOf: 8,
    });
  });

  it('keeps the marks of a paper that was handed in, even if the paper has gone', () => {
    const { shelf, type, handIn } = begun([filter, second], both);
    type({ b: '0.8' }, 1);
    handIn();
    expect(practiceOf([edited], shelf).sittings.map(resultOf)).toEqual([{ marks: 1, outOf: 8 }]);
  });
});

describe('two pages that share storage', () => {
  it.each([
    ['another paper', paperOf('test', filter)],
    ['the same paper', quiz],
  ])('erase only their own work, when one has %s', (_, paper) => {
    const theirs = begun([filter, second], quiz, shelfOf(), { page: '/theirs.html' });
    theirs.type({ a: '2/3' });
    practise(theirs.practice, second, { a: '2/3' });
    const before = new Map(theirs.shelf.items);
    const ours = begun([filter, second], paper, theirs.shelf);
    practise(ours.practice, filter, { a: '0.1' });
    ours.handIn();
    ours.practice.erase();
    expect(theirs.shelf.items).toEqual(before);

    expect(ours.practice.history).toHaveLength(1);
    ours.practice.eraseShared();
    expect(ours.practice.history).toEqual([]);
  });

  it('do not take each other’s papers for their own because of an id', () => {
    const { shelf } = begun([filter], quiz, shelfOf(), { page: '/week1.html' });
    expect(practiceOf([second], shelf, [paperOf('quiz', second)]).sittings).toEqual([]);
  });
});

describe('recency', () => {
  it('is when a question was answered, however it is read later', () => {
    const practice = practiceOf([filter, second]);
    const old = practise(practice, filter, { a: '0.1' });
    const recent = practise(practice, second, { a: '2/3' });
    const order = () => practice.history.map(({ code }) => code);
    const task = taskOf(practice, old);
    practice.change(old, (attempt) => reveal(task, attempt, [task.question.parts[1]]));
    practise(practice, filter, { a: '2/3' }, old);
    practice.wipe(old);
    expect(order()).toEqual([old, recent]);
    practise(practice, filter, { c: '8/11' }, old);
    expect(order()).toEqual([recent, old]);
  });
});

// Browsers hold entries like these. Never edit a fixture: a new format gets a new one.
const fixture = (name) =>
  JSON.parse(readFileSync(new URL(`../../fixtures/format-1/${name}.json`, import.meta.url), 'utf8'));
const messages = example('message-filter');
const test = paperOf('test', second, messages);
const pageOn = (shelf, time) =>
  practiceOf([filter, second, messages], shelf, [quiz, test], { now: () => time });

describe('papers saved by the first release’s page', () => {
  // The quiz was handed in with only (a) answered, and (b) was typed afterwards. The test is under way.
  const SAVED = fixture('saved-practice-papers');
  const [DURING, AFTER] = [1_790_103_700_000, 1_790_200_000_000];
  const MIGRATED = [
    'markscheme:question:message-filter/FA73-ER7C',
    'markscheme:sitting:quiz/1790100002942',
    'markscheme:sitting:test/1790103606088',
  ];

  it('open whole, with the marks that they were handed in with', () => {
    const shelf = shelfOf(SAVED);
    const practice = pageOn(shelf, DURING);
    expect(practice.history.map(({ problem, score }) => [problem.id, score])).toEqual([
      ['filter', { marks: 1, outOf: 4 }],
      ['message-filter', { marks: 0, outOf: 1 }],
    ]);
    expect(typedIn(practice.sittingOf(test))).toEqual([{ a: '0.667', b: '2/3' }, {}]);
    expect([...shelf.items.keys()]).toEqual(MIGRATED);
  });

  it.each([0, 1])('lose nothing if storage is full after %i writes, and open once there is room', (room) => {
    const [shelf, roomy] = [shelfOf(SAVED), shelfOf(SAVED)];
    const { setItem } = shelf;
    let writes = 0;
    shelf.setItem = (key, text) => {
      if (writes++ >= room) throw new DOMException('full', 'QuotaExceededError');
      setItem(key, text);
    };
    expect(pageOn(shelf, DURING).saved.trouble).toBe('full');
    expect(Object.fromEntries(shelf.items)).toMatchObject(SAVED);
    shelf.setItem = setItem;
    expect(pageOn(shelf, DURING).sittings).toEqual(pageOn(roomy, DURING).sittings);
  });

  it('are carried on and handed in, apart from practice on the same question', () => {
    const shelf = shelfOf(SAVED);
    const practice = pageOn(shelf, DURING);
    const code = practise(practice, second, { c: '0.1' });
    practice.changeIn(practice.sittingOf(test), 0, typing({ c: '8/11' }));
    const later = pageOn(shelf, AFTER);
    expect(later.sittingOf(test).questions[0].score).toEqual({ marks: 3, outOf: 4 });
    expect(later.attempt(code).typed).toEqual({ c: '0.1' });
    expect([...shelf.items.keys()]).toEqual([...MIGRATED, `markscheme:question:${code}`]);
  });

  it('are not taken for unfinished practice', () => {
    const practice = pageOn(shelfOf(SAVED), DURING);
    expect(practice.attempt(practice.resume(second)).typed).toEqual({});
  });

  it('keep their age when they are read', () => {
    const practice = pageOn(shelfOf(SAVED), DURING);
    const before = practice.history.map(({ at }) => at);
    for (const { code } of practice.history)
      practice.change(code, (attempt) => ({ ...attempt, hints: ['a'] }));
    expect(practice.history.map(({ at }) => at)).toEqual(before);
  });

  it('are erased by a page that has their paper, and by no other', () => {
    const shelf = shelfOf(SAVED);
    practiceOf([filter, second], shelf).erase();
    expect([...shelf.items.keys()]).toEqual(MIGRATED);
    pageOn(shelf, AFTER).erase();
    expect(shelf.items.size).toBe(0);
  });

  it('stay when a problem has changed', () => {
    const practice = practiceOf([edited, messages], shelfOf(SAVED), [test], { now: () => DURING });
    expect(typedIn(practice.sittingOf(test))[0]).toEqual({ a: '0.667', b: '2/3' });
  });
});

it('opens sittings in format 2 unchanged, and a copy as practice', () => {
  const saved = fixture('saved-practice-2');
  const shelf = shelfOf(saved);
  const practice = pageOn(shelf, 1_790_300_100_000);
  expect(practice.saved.trouble).toBeUndefined();
  expect(practice.sittings.map(typedIn)).toEqual([[{ a: '2/3', b: '0.1' }], [{ c: '8/' }]]);
  expect(practice.history.map(({ score }) => score)).toEqual([
    { marks: 1, outOf: 4 },
    { marks: 1, outOf: 1 },
  ]);
  const renamed = Object.entries(saved).map(([key, text]) => [key.replace(':copy:', ':question:'), text]);
  expect([...shelf.items]).toEqual(renamed);
});

describe('work of an earlier release, in a browser that has a database', () => {
  const NOW = 1_790_400_000_000;
  const full = () => {
    throw new DOMException('full', 'QuotaExceededError');
  };
  function browserOf(saved, isFull) {
    const storage = { ...shelfOf(saved), ...(isFull && { setItem: full }) };
    Object.defineProperty(storage, 'length', { get: () => storage.items.size });
    const database = databaseOf();
    async function visit() {
      const onChange = () => practice.reload();
      const { contents, surroundings } = pageOn(shelfOf(), NOW);
      const shelf = visitTo(storage, database, onChange);
      const practice = new Practice(contents, { ...surroundings, storage: shelf });
      await new Promise((resolve) => setTimeout(resolve));
      return practice;
    }
    return { storage, visit };
  }
  const workOf = ({ saved }) => [saved.attempts, saved.sittings];
  const cases = ['saved-practice', 'saved-practice-papers', 'saved-practice-2'].flatMap((name) => [
    [name, 'has room'],
    [name, 'is full'],
  ]);

  it.each(cases)('%s outlasts a clearing, and stays erased, if the storage %s', async (name, state) => {
    const expected = workOf(pageOn(shelfOf(fixture(name)), NOW));
    const [kept, erased] = [0, 1].map(() => browserOf(fixture(name), state === 'is full'));
    expect(workOf(await kept.visit())).toEqual(expected);
    kept.storage.items.clear();
    expect(workOf(await kept.visit())).toEqual(expected);

    const { saved } = await erased.visit();
    saved.erase([...saved.attempts.keys()], [...saved.sittings.keys()]);
    expect(workOf(await erased.visit())).toEqual([new Map(), new Map()]);
  });

  it('is not put back over what was typed since, if the storage is full', async () => {
    const saved = fixture('saved-practice-2');
    const code = Object.keys(saved)
      .find((key) => key.includes(':copy:'))
      .split(':copy:')[1];
    const { visit } = browserOf(saved, true);
    (await visit()).change(code, typing({ a: 'later' }));
    await new Promise((resolve) => setTimeout(resolve));
    expect((await visit()).attempt(code).typed.a).toBe('later');
  });
});

describe('a paper on which any one question is answered', () => {
  const either = { ...both, answerAny: 1 };
  const scoresIn = ({ history }) => history.map(({ problem, score }) => [problem.id, score]);

  it('does not count the other in progress, even if it is practised afterwards', () => {
    const { practice, sitting, type, handIn } = begun([filter, second], either);
    type({ a: '2/3', b: '0.8', c: '8/11' }, 1);
    handIn();
    expect(resultOf(sitting())).toEqual({ marks: 4, outOf: 4 });
    expect(practice.skills.map(({ share }) => share)).toEqual([1, 1, 1]);
    practise(practice, filter, { a: '2/3' }, sitting().questions[0].code);
    expect(scoresIn(practice)).toEqual([['second', { marks: 4, outOf: 4 }]]);
  });

  it('loses its marks if none is begun', () => {
    const { sitting, handIn } = begun([filter, second], either);
    handIn();
    expect(resultOf(sitting())).toEqual({ marks: 0, outOf: 4 });
  });
});
