import { readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { workspace } from '../support/cli.js';
import { firefoxTab, inFirefox } from '../support/firefox.js';
import { addressOf } from './browser.js';
import { cutOff, WIDE } from './cut-off.js';
import { CURVE, FILTER } from './examples.js';

/** A phone-sized Firefox, on the files of a new folder. */
async function student(files) {
  const disk = workspace(files);
  const { tab, downloaded } = await firefoxTab();
  await tab.setViewport({ width: 360, height: 700 });
  tab.on('dialog', (dialog) => dialog.accept());
  const find = (text, within = '') => tab.waitForSelector(`${within} ::-p-text(${text})`.trim());
  return {
    disk,
    tab,
    downloaded,
    find,
    press: async (text) => (await tab.waitForSelector(`button::-p-text(${text})`)).click(),
    type: async (selector, text) => (await tab.waitForSelector(selector)).type(text),
    open: (name) => tab.goto(addressOf(disk.path(name))),
    follow: (fragment) => tab.evaluate((each) => void (location.hash = each), fragment),
    textOf: (selector) => tab.$eval(selector, (each) => each.innerText),
    overflow: () => tab.$eval('html', (page) => page.scrollWidth - page.clientWidth),
    run: (...args) => {
      const { status, stderr } = disk.run(...args);
      expect(status, stderr).toBe(0);
    },
  };
}

inFirefox('the students’ pages in Firefox', () => {
  it('go from a sheet and its solutions to practice, a plot, a timed paper and progress', async () => {
    const { disk, tab, run, open, follow, find, press, type, textOf, overflow } = await student({
      'filter.yaml': FILTER,
      'curve.yaml': CURVE,
      'quiz.yaml': 'title: Quiz\nminutes: 10\nquestions: [filter]',
    });
    run('generate', 'filter.yaml', '--out', 'week');
    const [sheet] = readdirSync(disk.path('week/solutions'));
    await open(`week/solutions/${sheet}`);
    expect(await textOf('body')).toMatch(/0\.667[^]*0\.800[^]*0\.727/);
    const [top, bottom] = await tab.$$eval('mfrac > *', (all) =>
      all.map((each) => each.getBoundingClientRect().y),
    );
    expect([top < bottom, await overflow()]).toEqual([true, 0]);

    await open(`week/sheets/${sheet}`);
    expect([await textOf('tbody'), await overflow()]).toEqual([
      expect.stringMatching(/80\s+20[^]*40\s+860/),
      0,
    ]);
    await Promise.all([tab.waitForNavigation(), tab.click('a code')]);
    await type('[name=a]', '4/5\n');
    await find('That is the recall');
    await tab.reload();
    await find('That is the recall');
    await press('Show every solution');
    await find('Worked solution');

    run('site', 'quiz.yaml', 'curve.yaml', ...WIDE.map((code) => code.split('/')[0]), '--out', 'p.html');
    await open('p.html');
    await find('A reminder of the definitions');
    await follow('/problem/curve');
    await type('[name=b]', '(0, 0)');
    await tab.click('.plot circle');
    await tab.waitForFunction(() => document.querySelector('[name=b]').value === '');
    await follow('/paper/quiz');
    await press('Start the paper');
    await type('[name=a]', '2/3');
    await press('Hand in');
    await find('1 of 4 marks', '.result');
    await follow('/progress');
    await find('25%');
    expect(await tab.evaluate(cutOff, WIDE)).toEqual([]);
  });

  it('go from homework to a hand-in, its feedback page and the report', async () => {
    const { disk, tab, downloaded, run, open, find, press, type, textOf, overflow } = await student({
      'filter.yaml': FILTER,
      'roster.csv': 'id\ns01\n',
    });
    run('generate', 'filter.yaml', '--roster', 'roster.csv', '--homework', '--out', 'week');
    await open('week/homework.html');
    await type('#who', 's01\n');
    await type('[name=a]', '4/5');
    await type('[name=b]', '80%');
    await find('Read as 0.8');
    await press('Hand in');
    await press('Save the file anyway');
    await tab.waitForSelector('#line');
    const [name] = /\S+\.json/.exec(await textOf('.hand-in'));
    disk.write(name, await downloaded(name));
    // The student is asked whether the file has come, so it must come while they are being asked.
    await type('[name=c]', '0.5');
    const later = name.replace('attempt-1', 'attempt-2');
    tab.removeAllListeners('dialog');
    tab.once('dialog', (dialog) => downloaded(later).then(() => dialog.accept()));
    await press('Close my sheet');
    await tab.waitForSelector('#who');
    expect(JSON.parse(await downloaded(later)).answers['1c']).toBe('0.5');

    run('grade', 'week', name);
    await open('week/results/feedback/s01.html');
    expect(await textOf('.chief')).toMatch(/\b1 (\/|of) 4/);
    expect([await textOf('body'), await overflow()]).toEqual([
      expect.stringContaining('That is the recall'),
      0,
    ]);
    await open('week/results/report.html');
    expect([await textOf('body'), await overflow()]).toEqual([expect.stringContaining('Part by part'), 0]);
  });
});
