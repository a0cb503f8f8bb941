import { zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { workspace } from '../../support/cli.js';
import { firefoxTab, inFirefox } from '../../support/firefox.js';
import { addressOf } from '../browser.js';
import { filesBelow, rosterOf, studioFile, unpack } from './studio.js';

inFirefox('the studio in Firefox', () => {
  it('carries on the command line’s class by a zip, through a reload, and makes the same PDFs', async () => {
    const disk = workspace({ 'first.csv': rosterOf(1), 'later.csv': rosterOf(2) });
    const generate = (roster) =>
      disk.run(
        'generate',
        'message-filter',
        '--roster',
        roster,
        '--exam',
        '--format',
        'pdf',
        '--out',
        'week',
      );
    generate('first.csv');
    disk.write('week.zip', zipSync(filesBelow(disk.path('week'))));

    const { tab, downloaded } = await firefoxTab();
    const find = (text) => tab.waitForSelector(`::-p-text(${text})`);
    const press = async (text) => (await find(text)).click();
    const upload = async (name) => (await tab.waitForSelector('[type=file]')).uploadFile(disk.path(name));
    await tab.goto(addressOf(studioFile()));
    await find('Open a class zip');
    expect(await tab.$('::-p-text(Open a class folder)')).toBeNull();
    await upload('week.zip');
    await press('Add late students');
    await upload('later.csv');
    await find('2 students');
    await press('Write the sheets');
    await find('1 change not saved to disk');
    await tab.reload();
    await find('1 change not saved to disk');
    await press('Save as a zip');
    await find('No changes to save');
    unpack(await downloaded('week.zip'), disk.path('back'));

    generate('later.csv');
    expect(disk.read('back/record.json')).toBe(disk.read('week/record.json'));
    expect(disk.read('back/sheets/s02.pdf') === disk.read('week/sheets/s02.pdf')).toBe(true);
  }, 400_000);
});
