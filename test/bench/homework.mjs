// The size of the homework page and its time to open, in Chromium: npm run bench -- homework [STUDENTS [SLOWDOWN]]
// SLOWDOWN slows the processor by that factor, as on a phone. CHROMIUM names another browser.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';

const [students = 300, slowdown = 1] = process.argv.slice(2).map(Number);
const VISITS = 5;

const folder = mkdtempSync(join(tmpdir(), 'markscheme-bench-'));
const [roster, page] = [join(folder, 'class.csv'), join(folder, 'week', 'homework.html')];
const rows = Array.from({ length: students }, (_, index) => `s${index},s${index}@example.org`);
writeFileSync(roster, ['student,email', ...rows].join('\n'));
const command = [
  'generate',
  'first-worksheet',
  '--roster',
  roster,
  '--homework',
  '--out',
  join(folder, 'week'),
];
execFileSync(process.execPath, ['dist/cli/main.js', ...command], { stdio: 'ignore' });

/** Runs in the page: types into a box, perhaps presses a button, and gives the time until all is laid out. */
async function timeTyping({ selector, text, button }) {
  const start = performance.now();
  Object.assign(document.querySelector(selector), { value: text }).dispatchEvent(new Event('input'));
  await new Promise((resolve) => setTimeout(resolve));
  if (button) document.querySelector(button).click();
  if (!document.querySelector('.question')) throw new Error('the sheet did not open');
  document.body.getBoundingClientRect();
  return performance.now() - start;
}

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? '/usr/bin/chromium' });
const samples = new Map();
for (let visit = 0; visit < VISITS; visit++) {
  const tab = await browser.newPage({ viewport: { width: 360, height: 740 } });
  const session = await tab.context().newCDPSession(tab);
  await session.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const busy = async () =>
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'ThreadTime').value *
    1000;
  const time = async (task, work) => {
    const before = await busy();
    const elapsed = await work();
    samples.set(task, [...(samples.get(task) ?? []), { elapsed, processor: (await busy()) - before }]);
  };
  await time('Open the page', async () => {
    await tab.goto(pathToFileURL(page).href);
    return tab.evaluate('new Promise(requestAnimationFrame).then(() => performance.now())');
  });
  const who = { selector: '#who', text: `s${visit % students}@example.org`, button: '.door button' };
  await time('Open a sheet', () => tab.evaluate(timeTyping, who));
  await time('A keystroke', () => tab.evaluate(timeTyping, { selector: '.field input', text: '2/3' }));
  await tab.close();
}
await browser.close();

const median = (values) => Math.round(values.toSorted((a, b) => a - b)[values.length >> 1]);
console.log(
  `first-worksheet for ${students} students: ${Math.round(statSync(page).size / 1000)} kB; times in ms`,
);
console.table(
  Object.fromEntries(
    [...samples].map(([task, all]) => {
      const [elapsed, processor] = [all.map((each) => each.elapsed), all.map((each) => each.processor)];
      return [
        task,
        {
          median: median(elapsed),
          slowest: Math.round(Math.max(...elapsed)),
          'median CPU': median(processor),
        },
      ];
    }),
  ),
);
rmSync(folder, { recursive: true });
