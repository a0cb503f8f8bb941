import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { parseContents } from '../../src/student/practice/contents.js';
import { unitsOf } from '../../src/student/practice/course.js';
import { codeOf } from '../../src/core/question/code.js';
import { Dealer } from '../../src/core/variants/dealer.js';
import { wholeBankPage, workspace } from '../support/cli.js';
import { addressOf, inChromium, newTab } from './browser.js';
import { cutOff, WIDE } from './cut-off.js';

/** Right, cut short, wrong and unreadable answers in turn, to meet a spread of verdicts. */
function attemptAt(key, index) {
  if (/^[A-Z]|^none/.test(key)) return index % 2 === 0 ? key : 'A';
  return [
    key,
    key.replace(/(\.\d+)\d/, '$1'),
    key,
    key.replace(/[1-8]/, (digit) => +digit + 1),
    key,
    key,
    'n/a',
  ][index % 7];
}

/** Runs in the page: answers one question through its controls, and reads off what is shown. */
async function sit({ code, answers }) {
  const drawn = () => new Promise((resolve) => setTimeout(resolve));
  const press = (name) =>
    [...document.querySelectorAll('button')].find((each) => each.textContent === name).click();
  const arrived = new Promise((resolve) => addEventListener('hashchange', resolve, { once: true }));
  location.hash = code;
  await arrived;
  for (const [label, typed] of answers) {
    for (const input of document.getElementsByName(label)) {
      if (input.type === 'text') Object.assign(input, { value: typed }).dispatchEvent(new Event('input'));
      else if (typed.split(', ').includes(input.value)) input.click();
      await Promise.resolve();
    }
  }
  press('Check all');
  await drawn();
  const verdicts = answers.map(
    ([label]) => document.getElementsByName(label)[0].closest('[data-verdict]')?.dataset.verdict,
  );
  const marks = parseFloat(document.querySelector('.tally strong').textContent);
  press('Show every solution');
  await drawn();
  const unsolved = document.querySelectorAll('.part:not(:has(.solution))').length;
  return { verdicts, marks, unsolved };
}

inChromium('every bundled problem', () => {
  it('fits a phone of 360 px with every solution open, as does each unit’s reminder', async () => {
    const page = wholeBankPage('site');
    const contents = parseContents(/id="contents">(.*?)<\/script>/s.exec(readFileSync(page, 'utf8'))[1]);
    const codes = contents.problems.map((problem) => codeOf(new Dealer(problem).deal('phone')));
    const units = unitsOf(contents.problems).map(({ id }) => `/unit/${id}`);
    const tab = await newTab({ viewport: { width: 360, height: 700 } });
    await tab.goto(addressOf(page));
    await tab.locator('main').waitFor();
    expect(await tab.evaluate(cutOff, [...WIDE, ...codes, ...units])).toEqual([]);
  });

  it('is marked as the command line marks it', async () => {
    const { run, read, write, path } = workspace();
    const ids = JSON.parse(run('list', '--json').stdout).flatMap(({ id, kind }) =>
      kind === 'problem' ? id : [],
    );
    run('generate', ...ids, '--out', 'all', '--seed', 'page');
    const file = readdirSync(path('all/sheets')).find((name) => name !== 'practice.html');
    const codes = [...read(`all/sheets/${file}`).matchAll(/Question code: <code>(.*?)</g)].map(
      ([, code]) => code,
    );
    const grade = (answers) => {
      write('answers.json', JSON.stringify({ sheet: file.replace('.html', ''), answers }));
      const [result] = JSON.parse(run('grade', 'all', 'answers.json', '--json').stdout).results;
      return result.answers.filter(({ expected }) => expected !== '');
    };
    const keys = grade({ '1a': '-' });
    const marked = grade(
      Object.fromEntries(keys.map(({ label, expected }, index) => [label, attemptAt(expected, index)])),
    );
    expect(codes).toHaveLength(ids.length);
    expect(marked.map(({ verdict }) => verdict)).toEqual(
      expect.arrayContaining(['correct', 'imprecise', 'incorrect', 'unreadable']),
    );

    const tab = await newTab({ viewport: { width: 360, height: 700 } });
    await tab.goto(addressOf(wholeBankPage('site')));
    await tab.locator('main').waitFor();
    for (const [index, code] of codes.entries()) {
      const own = marked.filter(({ label }) => parseInt(label) === index + 1);
      const answers = own.map(({ label, given }) => [label.replace(/^\d+/, ''), given]);
      expect(await tab.evaluate(sit, { code, answers }), code).toEqual({
        verdicts: own.map(({ verdict }) => verdict),
        marks: expect.closeTo(
          own.reduce((sum, { marks }) => sum + marks, 0),
          1,
        ),
        unsolved: 0,
      });
    }
  });
});
