import { zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { classScoring } from '../../support/term.js';
import { accessibilityFaults, button, inChromium, shows } from '../browser.js';
import { drop, goTo, heading, link, saved, studioTab } from './studio.js';

inChromium('the term in the studio', () => {
  it('is totalled from the classes that are ticked', async () => {
    const tab = await studioTab();
    const classes = { week1: { ann: 8, ben: 5 }, exam: { ann: 7, ben: 'held' } };
    for (const [name, scores] of Object.entries(classes)) {
      const { files } = await classScoring(scores);
      await drop(tab, 'Open a class zip', { [`${name}.zip`]: zipSync(Object.fromEntries(files)) });
      await heading(tab, 'Hand out the sheets');
      await goTo(tab, 'Classes');
    }
    await link(tab, 'Total the term').click();
    await button(tab, 'Work out the totals').click();
    await shows(tab.getByRole('alert'), /^"weight" is missing/);
    await tab.getByLabel('Title').fill('ML 1');
    await button(tab, 'Add a component').click();
    for (const [number, name, weight, ticked] of [
      [1, 'Homework', '30', 'week1'],
      [2, 'Exam', '70%', 'exam'],
    ]) {
      const card = tab.getByRole('region', { name: `Component ${number}` });
      await card.getByLabel('Name').fill(name);
      await card.getByLabel('Weight').fill(weight);
      await card.getByRole('checkbox', { name: ticked }).check();
    }
    await tab.reload();
    await button(tab, 'Work out the totals').click();
    await shows(tab, 'held in exam');
    // As after a dialog for saving a file.
    await tab.evaluate(() => dispatchEvent(new Event('focus')));
    // 0.3 × 80 + 0.7 × 70.
    expect(String((await saved(tab, button(tab, 'Save moodle.csv'))).bytes)).toBe('ID number,ML 1\nann,73\n');
    expect(await accessibilityFaults(tab)).toEqual([]);
    await tab.getByLabel('Title').fill('ML 2');
    await button(tab, 'Save moodle.csv').waitFor({ state: 'detached' });
  });
});
