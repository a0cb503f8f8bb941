import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { questionNamed } from '../../../src/core/marking/check.js';
import { openLatest } from '../../../src/core/problem/revisions.js';
import { keyOf } from '../../../src/core/question/key.js';
import { answersOf } from '../../../src/core/question/question.js';
import { openBank } from '../../../src/node/bank.js';
import { todaysProblem } from '../../../src/node/todays-problems.js';
import { exportProblems, problemsNamed } from '../../../src/paper/export/export-problems.js';
import { catalogueOf } from '../../../src/paper/sheets/catalogue.js';
import { issueSheets } from '../../../src/paper/sheets/issue.js';
import { planAgain } from '../../../src/paper/sheets/plan-again.js';
import { planOf } from '../../../src/paper/sheets/plan.js';
import { contentsOfBank, contentsOfPlan, offeredIn } from '../../../src/student/practice/contents.js';
import { problemLinked, questionFor } from '../../../src/student/practice/questions.js';
import { Library } from '../../../src/web/studio/bank/library.js';
import { textBank } from '../../../src/web/studio/bank/text-bank.js';
import { draftOf } from '../../../src/web/studio/set/draft.js';
import { bank } from '../../support/bank.js';
import golden from '../../fixtures/format-1/codes.json';

const [first, second] = ['two-models', 'two-models-2'].map((id) => bank.open(id));
const idsOf = (problems) => problems.map(({ id }) => id);
const listed = (from) => idsOf(catalogueOf(from).entries).filter((id) => /^two-models|-\d+$/.test(id));
const codes = Object.entries(golden).filter(([code]) => code.startsWith('two-models'));
const keysOf = (question) => answersOf(question).map(keyOf).join('|');
const recordOf = (problem) =>
  issueSheets(planOf(bank, [problem.file.path], 's'), { seed: 's', exam: false, recipients: 1 }).record;

function withOwn(id) {
  const folder = mkdtempSync(join(tmpdir(), 'revisions-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, `${id}.yaml`), second.file.text.replace(/^title: .*/m, 'title: Mine'));
  return openBank([folder]);
}

describe('a plain id', () => {
  it('is the only one listed or exported', () => {
    expect(listed(bank)).toEqual(['two-models']);
    const options = { to: 'moodle', count: 1, seed: 's' };
    const xml = new TextDecoder().decode(exportProblems(problemsNamed(bank, ['two-models']), options).bytes);
    expect(xml).toContain('two-models 001');
    expect(xml).not.toMatch(/two-models-2(?!\/)/);
  });

  it.each(['two-models', 'Two-Models', 'two-models-2'])('sets the latest revision: %s', (name) => {
    expect(idsOf(planOf(bank, [name], 's').problems)).toEqual(['two-models-2']);
  });

  it('follows a third revision, while the second keeps its name', () => {
    const texts = {
      'two-models': first.file.text,
      'two-models-2': `replaced-by: two-models-3\n${second.file.text}`,
      'two-models-3': second.file.text,
    };
    const later = textBank(
      Object.fromEntries(
        Object.entries(texts).map(([id, text]) => [id, { path: `problems/${id}.yaml`, text }]),
      ),
    );
    expect(listed(later)).toEqual(['two-models']);
    expect(openLatest(later, 'two-models').id).toBe('two-models-3');
    expect(openLatest(later, 'two-models-2').id).toBe('two-models-2');
  });

  it('is offered once on a practice page, and its link opens the latest', () => {
    for (const page of [
      contentsOfBank(bank, ['two-models']),
      contentsOfPlan(planOf(bank, ['two-models'], 's')),
    ]) {
      expect(idsOf(offeredIn(page))).toEqual(['two-models-2']);
      expect(problemLinked(page, 'two-models').id).toBe('two-models-2');
    }
  });

  it('is what the studio shows for a saved draft that names the latest revision', () => {
    const sources = [first, second].map(({ id, file }) => [id, { ...file, path: `problems/${id}.yaml` }]);
    const stored = { paper: { title: 'T', questions: ['two-models-2', { pick: 1, from: ['quiz-2'] }] } };
    const saved = { get: (name) => stored[name], namesAfter: () => [] };
    const library = new Library(
      { bank: Object.fromEntries(sources), catalogue: [{ id: 'two-models' }] },
      saved,
    );
    expect(draftOf({ saved, library }).questions).toEqual(['two-models', { pick: 1, from: ['quiz-2'] }]);
    expect(library.sourceFor('two-models').text).toBe(second.file.text);
  });
});

describe('a revision that was issued', () => {
  it.each(codes)('opens from its code %s', (code, keys) => {
    expect(keysOf(questionNamed(bank, code))).toBe(keys);
    expect(keysOf(questionFor(contentsOfBank(bank, ['two-models']), code))).toBe(keys);
  });

  it.each([first, second])('is what a late student and --rekey get: $id', (problem) => {
    const record = recordOf(problem);
    expect(idsOf(planAgain(record, bank, ['two-models']).problems)).toEqual([problem.id]);
    expect(todaysProblem(problem.id, record, '.', []).file.text).toBe(problem.file.text);
  });
});

describe('a user’s own problem', () => {
  it.each(['quiz-2', 'card-fraud-2'])('keeps the number in its id: %s', (id) => {
    const own = withOwn(id);
    expect(listed(own)).toEqual([id, 'two-models']);
    expect(openLatest(own, 'card-fraud').id).toBe('card-fraud');
  });

  it.each(['two-models', 'two-models-2'])('stands in for the bundled one, and is listed once: %s', (id) => {
    const own = withOwn(id);
    expect(openLatest(own, 'two-models').title).toBe('Mine');
    expect(listed(own)).toEqual([id]);
    expect(idsOf(offeredIn(contentsOfBank(own, []))).filter((each) => each.startsWith('two-models'))).toEqual(
      [id],
    );
  });
});
