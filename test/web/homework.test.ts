import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { handInPastedIn } from '../../src/class/intake/responses/hand-in-line.js';
import { markClass } from '../../src/class/mark-class.js';
import { scriptResults } from '../../src/class/results/script-result.js';
import { submissionsInYaml } from '../../src/class/intake/responses/from-yaml.js';
import { A, outlineFor } from '../support/class.js';
import { homeworkRecord, pageOf } from '../support/homework.js';
import {
  accessibilityFaults,
  addressOf,
  blocking,
  button,
  newTab,
  inChromium,
  logInAgain,
  shows,
} from './browser.js';

const RECORD = homeworkRecord();
const folder = mkdtempSync(join(tmpdir(), 'markscheme-homework-'));
afterAll(() => rmSync(folder, { recursive: true }));

function written(name, text) {
  writeFileSync(join(folder, name), text);
  return addressOf(join(folder, name));
}
const PAGE = written('homework.html', pageOf(RECORD));

const box = (tab, label) => tab.locator(`[data-question="${label[0]}"] [name="${label.slice(1)}"]`);

async function open(tab, who) {
  await tab.getByLabel('Your student id or email').fill(who);
  await tab.keyboard.press('Enter');
}

async function seated(who, { address = PAGE, script = '', ...options } = {}) {
  const tab = await newTab(options);
  if (script) await tab.addInitScript(script);
  await tab.goto(address);
  await open(tab, who);
  return tab;
}

async function downloadOf(tab, act) {
  const [download] = await Promise.all([tab.waitForEvent('download'), act()]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), 'utf8') };
}

async function handInWithGaps(tab) {
  await button(tab, 'Hand in').click();
  return downloadOf(tab, () => button(tab, 'Save the file anyway').click());
}

async function choose(tab, text) {
  const [chooser] = await Promise.all([
    tab.waitForEvent('filechooser'),
    button(tab, 'Open a handed-in file').click(),
  ]);
  await chooser.setFiles({ name: 'mine.json', mimeType: 'application/json', buffer: Buffer.from(text) });
}

inChromium('the homework page', () => {
  it('opens a student’s own sheet by id or email, and nothing for a mistyped one', async () => {
    const tab = await seated('429');
    expect(await tab.getByRole('alert').first().innerText()).toMatch(/no sheet for "429".*zeros.*instructor/);
    expect(await tab.locator('.question').count()).toBe(0);
    await open(tab, ' B@Example.EDU ');
    expect(await tab.locator('.whose').innerText()).toContain('0430');
    expect(await tab.locator('.stem').first().innerText()).toMatch(/60\s+20/);
  });

  it('goes from the id to a marked file by keyboard alone', async () => {
    const tab = await newTab();
    await tab.goto(PAGE);
    await tab.locator('#who').waitFor();
    const { keyboard } = tab;
    async function tabTo(selector) {
      for (let presses = 0; presses < 10; presses++) {
        await keyboard.press('Tab');
        if (await tab.evaluate((each) => document.activeElement.matches(each), selector)) return;
      }
      expect.fail(`Tab does not reach ${selector}`);
    }
    await keyboard.press('Tab');
    await keyboard.type('0429\n');
    for (const typed of ['2/3', '0,75', '15', '5', '10', '70']) {
      await tabTo('input');
      await keyboard.type(typed);
    }
    await tabTo('[type=radio]');
    await keyboard.press('ArrowDown');
    await tabTo('textarea');
    await keyboard.type('<b>Since</b>\n// 1 < 2');
    await tabTo('.hand-in button');
    const { name, text } = await downloadOf(tab, () => keyboard.press('Enter'));

    expect(name).toBe(`T-${A}-attempt-1.json`);
    const grading = markClass(RECORD, submissionsInYaml(name, text, outlineFor(RECORD), []), []);
    const [{ student, answers }] = scriptResults(grading.entries[0]);
    expect(student).toBe('0429');
    expect(answers.map(({ verdict }) => verdict).join(' ')).toBe(
      'correct incorrect correct correct correct correct correct unmarked',
    );
    expect(answers.at(-1).given).toBe('<b>Since</b>\n// 1 < 2');
    expect(handInPastedIn(await tab.locator('#line').inputValue())).toEqual(JSON.parse(text));
  });

  it('looks the same for a right answer as for a wrong one', async () => {
    const tab = await seated('0429');
    async function lookOf(typed) {
      await box(tab, '1a').fill(typed);
      await box(tab, '1a').press('Enter');
      await shows(tab, `Read as ${typed}`);
      return (await tab.locator('main').innerHTML()).replaceAll(typed, 'TYPED');
    }
    expect(await lookOf('0.667')).toBe(await lookOf('0.123'));
  });

  it('names what is blank or unreadable, leads to it, and notices a change after handing in', async () => {
    const tab = await seated('0429');
    await box(tab, '1a').fill('0.6 or 0.7');
    await box(tab, '2a.2').fill('5');
    await button(tab, 'Hand in').click();
    expect(await tab.locator('.gap').innerText()).toMatch(/1a\s+That is more than one answer/);
    expect((await tab.locator('.gaps').innerText()).match(/\d\S+/g).join(' ')).toBe(
      '1b 2a.1 2a.3 2a.4 2b 2c',
    );
    await button(tab, 'Go to 2a.3').click();
    await tab.keyboard.type('10');
    const { text } = await handInWithGaps(tab);
    expect(JSON.parse(text).answers).toEqual({ '1a': '0.6 or 0.7', '2a.2': '5', '2a.3': '10' });

    await box(tab, '1b').fill('0.8');
    await tab.reload();
    await shows(tab, 'You have changed 1b since');
    expect(await tab.locator('#line').count()).toBe(0);
    expect((await handInWithGaps(tab)).name).toBe(`T-${A}-attempt-2.json`);
  });

  it('keeps each student’s work through a reload and a late joiner, and from the next user', async () => {
    const early = pageOf({ ...RECORD, sheets: RECORD.sheets.slice(0, 2) });
    const tab = await seated('0429', { address: written('changing.html', early) });
    await box(tab, '2c').pressSequentially('Private');
    await tab.reload();
    expect(await box(tab, '2c').inputValue()).toBe('Private');

    await tab.goto('about:blank');
    await tab.goto(written('changing.html', pageOf(RECORD)));
    expect(await tab.evaluate('JSON.stringify(localStorage)')).not.toMatch(/Private|"0429/);
    await open(tab, 's31');
    expect(await box(tab, '2c').inputValue()).toBe('');
    await button(tab, 'Close my sheet').click();
    await open(tab, 'a@example.edu');
    expect(await box(tab, '2c').inputValue()).toBe('Private');
  });

  it('saves a file on closing, and leaves no answers in any tab', async () => {
    const tab = await seated('0429');
    await box(tab, '2c').fill('Private');
    const other = await tab.context().newPage();
    await other.goto(PAGE);
    await open(other, '0429');
    await box(other, '1a').fill('2/3');
    await expect.poll(() => box(tab, '1a').inputValue()).toBe('2/3');

    const { text } = await downloadOf(tab, () => button(tab, 'Close my sheet').click());
    expect(JSON.parse(text).answers).toEqual({ '1a': '2/3', '2c': 'Private' });
    await other.locator('#who').waitFor();
    expect(await other.evaluate('sessionStorage.length')).toBe(0);
    await logInAgain(other);
    await other.reload();
    await open(other, 'a@example.edu');
    await shows(other, '0 of 8 answered');
  });

  it.each([
    ['localStorage is cleared', ''],
    ['there is no IndexedDB', blocking('indexedDB')],
  ])('opens what an earlier release saved, and keeps it where %s', async (_, script) => {
    const stored = (name) =>
      readFileSync(new URL(`../fixtures/format-1/homework/${name}`, import.meta.url), 'utf8');
    const tab = await newTab();
    await tab.addInitScript(script);
    await tab.goto(written('earlier.html', pageOf(JSON.parse(stored('record.json')))));
    await tab.evaluate(`void Object.assign(localStorage, ${stored('storage.json')})`);
    await tab.reload();
    await open(tab, '0429');
    await box(tab, '1b').fill('0.8');
    if (!script) await logInAgain(tab);
    await tab.reload();
    const typed = await Promise.all(['1a', '1b', '2c'].map((label) => box(tab, label).inputValue()));
    expect(typed).toEqual(['2/3', '0.8', 'Recall is higher.']);
  });

  it('restores a handed-in file on another device, but not another’s or another paper’s', async () => {
    const first = await seated('0429');
    await box(first, '1a').fill('2/3');
    await box(first, '2b').last().check();
    const { text } = await handInWithGaps(first);

    const second = await seated('0430');
    await choose(second, text);
    await shows(second, 'it is another student’s');
    await button(second, 'Close my sheet').click();
    await choose(second, JSON.stringify({ ...JSON.parse(text), paper: 'Week 2', paperId: '0' }));
    await shows(second, 'it is for "Week 2", not "T"');
    await choose(second, '%PDF-1.7');
    await shows(second, 'not a file that this page saved');
    await choose(second, text);
    await shows(second, 'Now type your student id');
    expect(await second.locator('.question').count()).toBe(0);
    await open(second, '0430');
    await shows(second, 'is another student’s');
    await choose(second, text);
    await shows(second, 'Now type your student id');
    await open(second, '0429');
    expect(await box(second, '1a').inputValue()).toBe('2/3');
    expect(await box(second, '2b').last().isChecked()).toBe(true);
    await box(second, '1b').fill('0.8');
    const later = JSON.parse((await handInWithGaps(second)).text);
    expect(later).toMatchObject({ attempt: 2, returnKey: JSON.parse(text).returnKey });
  });

  it.each([
    ['blocked', blocking('localStorage', 'sessionStorage', 'indexedDB'), 'not letting the page save'],
    [
      'full',
      `${blocking('indexedDB')} for (let size = 1 << 22, n = 0; size > 0; ) try { localStorage.setItem(n++, 'x'.repeat(size)); } catch { size >>= 1; }`,
      'storage is full',
    ],
  ])('says so where storage is %s, and still hands in', async (_, script, notice) => {
    const tab = await seated('0429', { script });
    await box(tab, '1a').fill('0.667');
    await shows(tab.locator('.part:focus-within'), notice);
    expect(JSON.parse((await handInWithGaps(tab)).text).answers).toEqual({ '1a': '0.667' });
  });

  it('works over plain http, with no crypto.subtle and no navigator.clipboard', async () => {
    const tab = await newTab();
    // The test itself answers for this address: nothing leaves the browser.
    const address = 'http://course.test/homework.html';
    await tab.route(address, (route) => route.fulfill({ contentType: 'text/html', body: pageOf(RECORD) }));
    await tab.goto(address);
    expect(await tab.evaluate('[crypto.subtle, navigator.clipboard]')).toEqual([undefined, undefined]);
    await open(tab, '0429');
    const { text } = await handInWithGaps(tab);
    await button(tab, 'Copy the line').click();
    await box(tab, '2c').press('ControlOrMeta+V');
    expect(handInPastedIn(await box(tab, '2c').inputValue())).toEqual(JSON.parse(text));
  });

  it('prints the answers, the whole of a long one, and no buttons', async () => {
    const tab = await seated('0429');
    const essay = Array.from({ length: 12 }, (_, line) => `Line ${line}`).join('\n');
    await box(tab, '2c').fill(essay);
    await tab.emulateMedia({ media: 'print' });
    expect(await tab.locator('.on-paper:visible').innerText()).toBe(essay);
    expect(await tab.locator('input:visible').count()).toBe(8);
    expect(await tab.locator('button:visible').count()).toBe(0);
  });

  it.each([
    ['light', 1100],
    ['dark', 360],
  ])(
    'has nothing for axe-core to find, and no sideways scroll, in %s at %i px',
    async (colorScheme, width) => {
      const tab = await seated('nobody', { colorScheme, viewport: { width, height: 740 } });
      async function inspect() {
        expect(await accessibilityFaults(tab)).toEqual([]);
        expect(await tab.evaluate('document.documentElement.scrollWidth')).toBeLessThanOrEqual(width);
      }
      await inspect();
      await open(tab, '0429');
      await box(tab, '1a').fill('what?');
      await button(tab, 'Hand in').click();
      await inspect();
      await handInWithGaps(tab);
      await inspect();
    },
  );
});
