import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { markQuestion } from '../../src/core/marking/mark-question.js';
import { codeOf } from '../../src/core/question/code.js';
import { keyOf } from '../../src/core/question/key.js';
import { Dealer } from '../../src/core/variants/dealer.js';
import { parseContents } from '../../src/student/practice/contents.js';
import { lessonsIn } from '../../src/student/practice/lessons.js';
import { wholeBankPage, workspace } from '../support/cli.js';
import {
  accessibilityFaults,
  addressOf,
  answer,
  button,
  field,
  inChromium,
  newTab,
  shows,
} from './browser.js';

const PHONE = { viewport: { width: 360, height: 700 } };

/** Runs in the page: types each step of each part, and names whatever is refused, cut off or not reached. */
async function work(questions) {
  const faults = [];
  const drawn = async () => {
    for (let turn = 0; turn < 4; turn++) await Promise.resolve();
  };
  const press = (scope, name) => {
    [...scope.querySelectorAll('button')].find((each) => each.textContent.startsWith(name)).click();
    return drawn();
  };
  const measure = (where, selector) => {
    for (const box of document.querySelectorAll(`html, ${selector}, ${selector} :is(div, p)`))
      if (box.scrollWidth > box.clientWidth + 1)
        faults.push(
          `${where}: ${box.localName}.${box.className} is ${box.scrollWidth} px in ${box.clientWidth}`,
        );
  };
  for (const { code, parts } of questions) {
    const arrived = new Promise((resolve) => addEventListener('hashchange', resolve, { once: true }));
    location.hash = code;
    await arrived;
    for (const { label, steps, keys } of parts) {
      const [card, where] = [document.querySelector(`[data-part="${label}"]`), `${code} (${label})`];
      await press(card, 'Work it in steps');
      for (const boxes of steps) {
        measure(where, '.asking');
        for (const [name, value] of boxes) {
          const input = [...card.querySelectorAll('.asking input')].find((each) => each.name === name);
          if (!input) return [...faults, `${where} does not ask for ${name}`];
          Object.assign(input, { value }).dispatchEvent(new Event('input'));
        }
        await drawn();
        await press(card, 'Check step');
      }
      measure(where, '.steps');
      const reached = [...card.querySelectorAll('input[data-verdict="correct"]')].map(({ value }) => value);
      if (reached.join() !== keys.join()) faults.push(`${where} reached ${reached.join()}`);
      await press(card, 'Work it in steps');
    }
  }
  return faults;
}

inChromium('the tutor, on a phone of 360 px', () => {
  it('takes every numeric part of every problem through its steps to the key', async () => {
    const page = wholeBankPage('site');
    const { problems } = parseContents(/id="contents">(.*?)<\/script>/s.exec(readFileSync(page, 'utf8'))[1]);
    const questions = problems
      .filter(({ replacedBy }) => !replacedBy)
      .map((problem) => {
        const question = new Dealer(problem).deal('steps');
        // The last part first, so that nothing is passed over for being in an earlier one.
        const typed = {};
        const parts = question.parts.toReversed().flatMap((part) => {
          const lessons = lessonsIn(
            question,
            part,
            markQuestion(question, (label) => typed[label]),
          );
          const keys = lessons.map((lesson) => (typed[lesson.answer.label] = keyOf(lesson.answer)));
          const steps = lessons.flatMap((lesson) =>
            lesson.steps.map(({ boxes }) => boxes.map((box) => [box.answer.label, keyOf(box.answer)])),
          );
          return lessons.length > 0 ? [{ label: part.definition.label, steps, keys }] : [];
        });
        return { code: codeOf(question), parts };
      });
    expect(questions.flatMap(({ parts }) => parts).length).toBeGreaterThan(200);
    const tab = await newTab(PHONE);
    await tab.goto(addressOf(page));
    expect(await tab.evaluate(work, questions)).toEqual([]);
  }, 600_000);

  it('sets a student’s own question, and finds the step where their answer went wrong', async () => {
    const { run, path } = workspace();
    run('site', 'message-filter', '--out', 'p.html');
    const tab = await newTab(PHONE);
    await tab.goto(addressOf(path('p.html')));
    await tab.getByRole('link', { name: 'Type your own question' }).click();
    await field(tab, 'matrix').fill('<b>80</b> 40\n20 860');
    await button(tab, 'Set the question').click();
    await shows(tab, '"<b>80</b>" in the matrix is not a number');
    await field(tab, 'matrix').fill('80 40\n20 860');
    await tab.getByLabel('The rows are').selectOption('predicted');
    await tab.getByLabel('Metric').selectOption('f1');
    expect(await accessibilityFaults(tab)).toEqual([]);
    await button(tab, 'Set the question').click();
    await shows(tab, 'Calculate the F1 score');
    expect(tab.url()).toMatch(/#\/own\?matrix=80,40;20,860&rows=predicted&positive=1&metric=f1$/);

    // With 55 for FP: 160 / (160 + 55 + 20).
    expect(await answer(tab, 'a', '0.681')).toContain('Incorrect');
    await tab.locator('.offer button').click();
    const type = async (name, text) => {
      await field(tab, name).fill(text);
      await field(tab, name).press('Enter');
    };
    for (const [name, text] of [
      ['TP', '80'],
      ['FP', '55'],
      ['FN', '20'],
    ])
      await type(name, text);
    await shows(tab.locator('.remarks'), 'FP: Incorrect');
    expect(await accessibilityFaults(tab)).toEqual([]);
    await type('FP', '40');
    await type('precision', '0.8');
    await shows(tab, 'That is the recall');
    await type('precision', '2/3');
    await button(tab, 'Show this step').click();
    await type('F1', '0.727');
    await shows(tab, /0.681, parted from the working at step 1: .* FP as 55 rather than 40/);
    expect(await field(tab, 'a').getAttribute('data-verdict')).toBe('correct');
  });
});
