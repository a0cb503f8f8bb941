import { readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { followPage } from './follow-page.js';

it('a student can follow their guide', () => {
  const { here, text, printed } = followPage('guide-student.md');
  const [, , steps, everyMetric] = printed;

  const page = here.read('practice.html');
  const buttons = [...text.matchAll(/\*\*(.+?)\*\*/g)].map(([, label]) => label);
  expect(buttons).toContain('Work it in steps');
  expect(buttons.filter((label) => !page.includes(label))).toEqual([]);

  expect(steps).toMatch(/TP = 151 and FP = 79[^]*Find precision/);
  // 2 × 80 / (2 × 80 + 40 + 20)
  expect(everyMetric).toMatch(/F1.*0\.727/);

  const [solution] = readdirSync(here.path('revision/solutions'));
  expect(here.read(`revision/sheets/${solution}`)).toContain('Question code');
});
