import { readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { followPage } from './follow-page.js';

it('an author can follow their guide', () => {
  const { here } = followPage('guide-author.md');
  const sheetsIn = (folder) =>
    readdirSync(here.path(`${folder}/solutions`)).map((name) => here.read(`${folder}/sheets/${name}`));
  const STEM = /spots (\d+) and misses (\d+), and it raises (\d+)/;

  const trial = sheetsIn('trial');
  expect(trial).toHaveLength(3);
  expect(here.read('trial/sheets/practice.html')).toContain('A night watch');

  const [tp, fn, fp] = STEM.exec(trial[0]).slice(1).map(Number);
  const [precision, recall] = [tp / (tp + fp), tp / (tp + fn)];
  const [code] = /night-watch\/\w{4}-\w{4}/.exec(trial[0]);
  const typed = [`a=${tp}/${tp + fp}`, `b=${tp}/${tp + fn}`, `c=${((precision + recall) / 2).toFixed(3)}`];
  expect(here.run('check', code, ...typed, '--bank', '.').stdout).toMatch(/plain mean[^]*Total: 2\/4/);

  const quiz = sheetsIn('quiz');
  expect(new Set(quiz.map((sheet) => STEM.exec(sheet)[0])).size).toBe(30);
  expect(quiz[0]).toMatch(/Week 3 quiz[^]*A night watch[^]*Reading a confusion matrix/);
});
