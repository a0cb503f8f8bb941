import { unzipSync } from 'fflate';
import { expect, it } from 'vitest';
import { workspace } from '../../support/cli.js';
import { accessibilityFaults, addressOf, button, field, inChromium, newTab, shows } from '../browser.js';
import { drop, goTo, heading, link, makeSheets, saveClass, saved, studioTab } from './studio.js';

const FIXED = `title: Fixed counts
variables:
  m: confusion(tp=80, fp=40, fn=20, tn=860)
stem: "{{matrix m}}"
parts:
  - prompt: Calculate $F_1$.
    answer: `;
const DOT = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
  'base64',
);

const editor = (tab) => tab.getByRole('textbox', { name: 'The problem, in YAML' });
const checks = (tab) => tab.getByRole('region', { name: 'Checks' });

async function retype(tab, text) {
  await editor(tab).press('ControlOrMeta+a');
  await tab.keyboard.insertText(text);
}

async function newProblem(options) {
  const tab = await studioTab(options);
  await goTo(tab, 'Write a problem');
  await button(tab, 'New problem').click();
  return tab;
}

inChromium('writing a problem', () => {
  it('underlines a fault, completes a formula, and marks what is tried', async () => {
    const tab = await newProblem({ colorScheme: 'dark' });
    await shows(checks(tab), 'at least 200 distinct variants');
    await retype(tab, `${FIXED}recal(m)`);
    await shows(checks(tab), 'Line 7 Unknown function "recal"; did you mean "recall"?');
    expect(await tab.locator('.cm-lintRange-error').allInnerTexts()).toEqual(['recal']);
    await shows(tab, 'This is the last version that worked');
    expect(await accessibilityFaults(tab)).toEqual([]);

    await retype(tab, FIXED);
    await tab.keyboard.type('f1');
    await tab.getByRole('option', { name: /^f1\(/ }).click();
    await tab.keyboard.type('m)');
    await shows(checks(tab), 'Ready to use');
    // F1 is 160/220. The plain mean of 2/3 and 4/5 is 0.733.
    await field(tab, 'a').fill('0.727');
    await shows(tab.locator('.feedback'), 'Correct');
    await field(tab, 'a').fill('0.733');
    await shows(tab.locator('.feedback'), /mean/);
    await button(tab, 'Solution').click();
    await shows(tab.locator('.solution'), '0.727');
    expect(await accessibilityFaults(tab)).toEqual([]);
  });

  it('reports what only validate finds, and keeps such a problem out of a paper', async () => {
    const tab = await newProblem();
    await retype(tab, `${FIXED}f1(m)\nexamples:\n  - expect: { a: 0.5 }\n`);
    await shows(checks(tab), 'Line 9');
    await button(tab, 'Use it in a paper').click();
    await shows(tab.getByRole('alert'), 'my-problem.yaml:9:');
  });

  it('changes nothing else when several lines come at once, as in dictation', async () => {
    const tab = await newProblem();
    const text = async () => (await saved(tab, button(tab, 'Save as a file'))).bytes.toString();
    const before = await text();
    await editor(tab).press('ControlOrMeta+End');
    await tab.keyboard.insertText('\n# One\n# Two');
    expect(await text()).toBe(`${before}\n# One\n# Two`);
  });

  it('indents with Enter and Tab', async () => {
    const tab = await newProblem();
    await retype(tab, 'parts:');
    for (const line of ['- prompt: Why?', 'marks: 2']) {
      await tab.keyboard.press('Enter');
      await tab.keyboard.insertText(line);
    }
    await tab.keyboard.press('Tab');
    const { bytes } = await saved(tab, button(tab, 'Save as a file'));
    expect(bytes.toString()).toBe('parts:\n  - prompt: Why?\n      marks: 2');
  });

  it('previews a problem whose valid draws are rare', async () => {
    const tab = await newProblem();
    await retype(
      tab,
      'title: Rare\nvariables:\n  n: random(1, 200)\nrequire: [n == 7]\nparts:\n  - prompt: Halve {{n}}.\n    answer: n / 2\n',
    );
    await shows(tab.locator('.preview'), 'Halve 7.');
  });

  it('keeps each keystroke through a reload and in a second tab, and undoes a deletion', async () => {
    const tab = await newProblem();
    const other = await tab.context().newPage();
    await other.goto(tab.url());
    await heading(other, 'my-problem.yaml');
    await retype(tab, `${FIXED}mcc(m)`);
    await shows(editor(other), 'mcc(m)');
    await tab.reload();
    await shows(editor(tab), 'mcc(m)');
    await goTo(tab, 'Write a problem');
    const asked = tab.waitForEvent('dialog');
    await button(tab, 'Delete my-problem').click();
    expect((await asked).message()).toContain('this is the only copy');
    await shows(tab, 'None yet');
    await button(tab, 'Undo').click();
    await link(tab, 'Fixed counts').waitFor();
    expect(await accessibilityFaults(tab)).toEqual([]);
  });

  it('adapts a bundled problem under a new id, saves it with its picture, and sets it', async () => {
    const tab = await studioTab();
    await goTo(tab, 'Write a problem');
    await tab.getByLabel('You get a copy').selectOption('message-filter');
    await button(tab, 'Adapt it').click();
    await heading(tab, 'my-message-filter.yaml');
    await shows(editor(tab), 'Reading a confusion matrix');
    await button(tab, 'Rename').click();
    await tab.getByLabel('Id', { exact: true }).fill('Card-Fraud');
    await shows(tab, 'there is already a problem or paper "Card-Fraud"');
    await tab.getByLabel('Id', { exact: true }).fill('ours');
    await button(tab, 'Use this id').click();
    await heading(tab, 'ours.yaml');

    const text = `${FIXED}f1(m)\n    hint: "![A dot](figures/dot.png)"\n`;
    await retype(tab, text);
    await shows(checks(tab), 'cannot be shown');
    await button(tab, 'Pictures').click();
    await drop(tab, 'Add pictures', { 'dot.png': DOT });
    await shows(checks(tab), 'Ready to use');
    const file = await saved(tab, button(tab, 'Save as a file'));
    const { 'ours.yaml': yaml, 'figures/dot.png': picture } = unzipSync(file.bytes);
    expect([file.name, Buffer.from(yaml).toString(), Buffer.from(picture)]).toEqual(['ours.zip', text, DOT]);

    await button(tab, 'Use it in a paper').click();
    await link(tab, 'Next: the students').click();
    await tab.getByRole('radio', { name: 'Anyone' }).check();
    await tab.getByLabel('How many sheets').fill('1');
    await link(tab, 'Make the files').click();
    await makeSheets(tab);
    await heading(tab, 'Hand out the sheets');
    const disk = workspace();
    await saveClass(tab, disk.path('week'));
    expect(JSON.parse(disk.read('week/record.json')).problems).toMatchObject([
      { id: 'ours', source: text, path: 'paper/ours.yaml' },
    ]);
    expect(disk.run('validate', 'week/paper').stderr).toContain('Checked 2 files: 0 errors');
  });

  it('holds a department’s own bank, without its paths, and refuses a faulty one', async () => {
    const disk = workspace({
      'private-place/fixed.yaml': `# </script><!--\n${FIXED}f1(m)\n`,
      'bad/wrong.yaml': `${FIXED}f2(m)\n`,
    });
    expect(disk.run('studio', '--bank', 'bad', '--out', 'bad.html')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('wrong.yaml:7:'),
    });
    expect(disk.run('studio', '--bank', 'private-place', '--out', 'ours.html').status).toBe(0);
    const page = disk.read('ours.html');
    expect(page.includes('private-place')).toBe(false);
    expect(Buffer.byteLength(page)).toBeLessThan(25e6);
    const tab = await newTab();
    await tab.goto(addressOf(disk.path('ours.html'), '#/set'));
    await button(tab, 'Add Fixed counts').waitFor();
  });
});
