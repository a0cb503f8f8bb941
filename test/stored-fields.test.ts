import { cpSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { parseLog, standing } from '../src/class/decisions/log.js';
import { parseStack } from '../src/class/intake/scan/stack.js';
import { inBrowser, keyInBrowser } from '../src/student/homework/in-browser.js';
import { Shelf } from '../src/student/storage/shelf.js';
import { workspace } from './support/cli.js';
import { problemOf } from './support/problems.js';
import { FILTER, paperOf, practiceOf, shelfOf } from './web/examples.js';

// What users have stored, with the fields that only some files have. Never edit these fixtures.
const fixture = (path) => new URL(`fixtures/${path}`, import.meta.url);
const stored = (path) => readFileSync(fixture(path), 'utf8');

it('a log opens with every kind of decision', () => {
  const log = parseLog(stored('format-1/decisions.jsonl'), 'decisions.jsonl');
  const kinds = new Set(log.map(({ kind }) => kind));
  expect(kinds.size).toBe(14);
  // Step 4 was undone, and step 16 took back step 6.
  expect(standing(log, ...kinds).map(({ step }) => step)).toEqual([
    1, 2, 3, 5, 7, 8, 9, 10, 11, 12, 13, 14, 15,
  ]);
  expect(standing(log, 'mark')).toMatchObject([
    { student: 's01', label: '2f', value: { marks: '2', saw: 'Yes.' } },
    { by: 'second marker', value: { marks: 'full' } },
  ]);
});

it('a class with versions of a cut problem is marked from its record and log', () => {
  const here = workspace();
  cpSync(fixture('format-3/versions'), here.path('class'), { recursive: true });
  const { results } = JSON.parse(here.run('grade', 'class', '--json').stdout);
  // R7Q9 has all three right, for 2, 2 and 4 marks. S9V4 has only its precision, 24/61.
  expect(Object.fromEntries(results.map(({ sheet, marks }) => [sheet, marks]))).toMatchObject({
    R7Q9: 8,
    S9V4: 2,
  });
});

it("a cut question's printed code opens it", () => {
  // TP 68, FP 37 and FN 2.
  const { stdout } = workspace().run(
    'check',
    'message-filter.bcd4/B4F8-XFEH',
    'a=68/105',
    'b=68/70',
    'c=136/175',
  );
  expect(stdout).toMatch(/correct, 4\/4[^]*Total: 8\/8/);
});

it('scanned pages open with their greyness, code and assignment', () => {
  expect(parseStack(stored('format-1/assigned-pages.json'), 'pages.json')).toMatchObject([
    { status: 'read', sheet: 'Z7C7', code: 'K7QV', isGrey: true, isAssigned: true },
    { status: 'duplicate', code: 'Z7C7' },
  ]);
});

it('saved practice opens with its help, steps and choice of questions', () => {
  const filter = problemOf(FILTER, 'filter');
  const paper = paperOf('quiz', filter);
  const practice = practiceOf([filter], shelfOf(JSON.parse(stored('format-1/saved-practice-steps.json'))), [
    paper,
  ]);
  expect(practice.saved.trouble).toBeUndefined();
  expect(practice.attempt('filter/E5P1-G6NP')).toMatchObject({
    stepped: ['b'],
    first: { a: { help: 'hint' } },
  });
  expect(practice.sittingOf(paper)).toMatchObject({ answerAny: 1, credits: { method: '0.25' } });
});

it('homework opens from a browser with its hand-in, and its key by the email that was typed', () => {
  const storage = shelfOf(JSON.parse(stored('format-1/homework/storage-with-key.json')));
  const [shelf, paperId] = [new Shelf(() => storage), '6f2b333d4feeff5b'];
  expect(inBrowser(shelf, paperId, { student: '0429', id: 'K7QV' }).read()).toMatchObject({
    answers: { '1a': '0.872', '1b': '0.755' },
    attempt: 2,
    handedIn: { '1a': '0.872' },
  });
  expect(keyInBrowser(shelf, paperId, 'a@example.edu')).toBe('9c1f0e6b7a2d48f3b5e01c7d6a94f280');
});
