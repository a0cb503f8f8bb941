// Timing things in a tab of Chromium, at a phone's width. CHROMIUM names another browser.
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';

/** Runs in the page: from the start of navigation to the frame after the page has started. */
async function timeStart() {
  // A page first waits for its saved work.
  do {
    await new Promise(requestAnimationFrame);
    if (performance.now() > 60_000) throw new Error('the page did not start');
  } while (!document.querySelector('h1'));
  return performance.now();
}

function spread(values) {
  const sorted = values.toSorted((a, b) => a - b).map(Math.round);
  return [sorted[sorted.length >> 1], sorted.at(-1)];
}

/** `slowdown` slows the processor by that factor, as on a phone. */
export async function tabTimer(file, slowdown) {
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? '/usr/bin/chromium' });
  const samples = new Map();

  /** Opens the page in a new profile. `time` runs a function there, which gives the milliseconds that it took. */
  async function visit(opening = 'Open the page', fragment = '') {
    const tab = await browser.newPage({ viewport: { width: 360, height: 740 } });
    const session = await tab.context().newCDPSession(tab);
    await session.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
    await session.send('Performance.enable', { timeDomain: 'threadTicks' });
    async function busy() {
      const { metrics } = await session.send('Performance.getMetrics');
      return metrics.find(({ name }) => name === 'ThreadTime').value * 1000;
    }
    async function sample(task, work) {
      const before = await busy();
      const elapsed = await work();
      samples.set(task, [...(samples.get(task) ?? []), { elapsed, processor: (await busy()) - before }]);
    }
    await sample(opening, async () => {
      await tab.goto(pathToFileURL(file).href + fragment);
      return tab.evaluate(timeStart);
    });
    return { tab, time: (task, inPage, argument) => sample(task, () => tab.evaluate(inPage, argument)) };
  }

  async function report() {
    await browser.close();
    const rows = [...samples].map(([task, all]) => {
      const [median, slowest] = spread(all.map(({ elapsed }) => elapsed));
      const [medianCpu, mostCpu] = spread(all.map(({ processor }) => processor));
      return [task, { runs: all.length, median, slowest, 'median CPU': medianCpu, 'most CPU': mostCpu }];
    });
    console.table(Object.fromEntries(rows));
  }

  return { visit, report };
}
