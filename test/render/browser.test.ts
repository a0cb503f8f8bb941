import { expect, it } from 'vitest';
import { generate, loadBank, render } from '../../src/index.js';
import { accessibilityFaults, inChromium, newTab } from '../web/browser.js';

async function solutionsTab(width) {
  const { record, sheets } = generate(loadBank(), ['moving-the-threshold', 'graded-relevance'], {
    count: 1,
    seed: '1',
  });
  const { files } = await render(record, { format: 'html' });
  const tab = await newTab({ viewport: { width, height: 700 } });
  await tab.setContent(String(files[`solutions/${sheets[0].id}.html`]));
  return tab;
}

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
