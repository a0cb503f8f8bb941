import { expect, it } from 'vitest';
import { generate, loadBank, render } from '../../../src/index.js';
import { accessibilityFaults, inChromium, newTab } from '../../web/browser.js';

async function solutionsTab(width) {
  // The first revision has words after a sign in its working.
  const problems = ['problems/retired/moving-the-threshold.yaml', 'graded-relevance'];
  const { record, sheets } = generate(loadBank(), problems, { count: 1, seed: '1' });
  const { files } = await render(record, { format: 'html' });
  const tab = await newTab({ viewport: { width, height: 700 } });
  await tab.setContent(String(files[`solutions/${sheets[0].id}.html`]));
  return tab;
}

inChromium('large print on A4', () => {
  it('cuts nothing off in any bundled problem, and leaves all of it legible', async () => {
    const bank = loadBank();
    const ids = bank.entries.filter(({ kind }) => kind === 'problem').map(({ id }) => id);
    const { record, sheets } = generate(bank, ids, { seed: 'qa3' });
    const { files } = await render(record, { largePrint: true });
    // 170 mm, between the margins.
    const tab = await newTab({ viewport: { width: 642, height: 900 } });
    await tab.emulateMedia({ media: 'print' });
    for (const folder of ['sheets', 'solutions']) {
      await tab.setContent(String(files[`${folder}/${sheets[0].id}.html`]));
      const faults = await tab
        .locator('.table, table, pre, .working, .display, .figure')
        .evaluateAll((blocks) =>
          blocks.flatMap((block) => {
            const isCut =
              block.scrollWidth > block.clientWidth + 1 || block.getBoundingClientRect().right > 643;
            const points = 0.75 * parseFloat(getComputedStyle(block).fontSize);
            const where = `${block.closest('.question').querySelector('h2').textContent}: ${block.className || block.tagName}`;
            return isCut ? `${where} is cut` : points < 8 ? `${where} is in ${points} pt` : [];
          }),
        );
      expect(faults).toEqual([]);
    }
  });
});

inChromium('solutions in HTML', () => {
  it('have no fault of accessibility on a phone', { timeout: 60_000 }, async () => {
    expect(await accessibilityFaults(await solutionsTab(320))).toEqual([]);
  });

  it('leave one space between a sign and the words after it', { timeout: 60_000 }, async () => {
    const tab = await solutionsTab(900);
    const ems = await tab.locator('.working mo + mtext').evaluateAll((texts) =>
      texts
        .filter((words) => /[=+]/.test(words.previousElementSibling.textContent))
        .map((words) => {
          const gap =
            words.getBoundingClientRect().left - words.previousElementSibling.getBoundingClientRect().right;
          return gap / parseFloat(getComputedStyle(words).fontSize);
        }),
    );
    // MathML's operator dictionary gives + 4/18 em, and = 5/18.
    expect(ems.length).toBeGreaterThan(0);
    expect(Math.min(...ems)).toBeGreaterThan(0.2);
    expect(Math.max(...ems)).toBeLessThan(0.3);
  });
});
