import { expect, it } from 'vitest';
import { workspace } from '../../support/cli.js';
import { accessibilityFaults, shows } from '../browser.js';
import { inStudio, openSample, saveClass, studioTab } from './studio.js';

inStudio('the studio', () => {
  it('offers a sample class, which outlasts a reload and which the command line can mark', async () => {
    const tab = await studioTab();
    expect(await accessibilityFaults(tab)).toEqual([]);
    await openSample(tab);
    await tab.reload();
    await shows(tab, '12 sheets');
    expect(await accessibilityFaults(tab)).toEqual([]);

    const disk = workspace();
    await saveClass(tab, disk.path('sample'));
    const marks = disk.read('sample/results/marks.csv');
    expect(disk.run('grade', 'sample').status).toBe(0);
    expect(disk.read('sample/results/marks.csv')).toBe(marks);
  });
});
