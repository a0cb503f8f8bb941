import { expect, it } from 'vitest';
import { scormPackage } from '../../src/paper/render/scorm.js';
import { homeworkRecord, pageOf } from '../support/homework.js';
import { essayOf, responsesIn, serverFor } from '../support/scorm.js';
import { button, inChromium, logInAgain, newTab, shows } from './browser.js';
import { launch } from './lms.js';

const PAGE = pageOf(homeworkRecord());
const box = (page, label) => page.locator(`[data-question="${label[0]}"] [name="${label.slice(1)}"]`);

async function handIn(page) {
  await button(page, /^Hand in$/).click();
  await button(page, 'Hand in anyway').click();
}

/** No request to open IndexedDB is heard to succeed until `answer()`. */
const HANGING = `Object.defineProperty(IDBOpenDBRequest.prototype, 'onsuccess', {
  set(listener) { window.answer = listener; },
});`;

inChromium('saved homework', () => {
  it('starts while IndexedDB hangs, and takes in the work there when it answers', async () => {
    const tab = await newTab();
    // The test itself answers for this address: nothing leaves the browser.
    const address = 'http://course.test/homework.html';
    await tab.route(address, (route) => route.fulfill({ contentType: 'text/html', body: PAGE }));
    async function type(label, text) {
      await tab.goto(address);
      await tab.getByLabel('Your student id or email').fill('0429');
      await tab.keyboard.press('Enter');
      await box(tab, label).fill(text);
    }
    await type('1a', '2/3');
    await logInAgain(tab);
    await tab.addInitScript(HANGING);
    await type('1b', '0.8');
    await shows(tab, '1 of 8 answered');
    await tab.evaluate('answer()');
    await shows(tab, '2 of 8 answered');
    expect(await box(tab, '1a').inputValue()).toBe('2/3');
  });

  // Moodle's API says "true" when the browser is offline, and records a hand-in after the closing date.
  it('claims nothing, and hands nothing in, while the LMS no longer serves the page', async () => {
    const server = serverFor('0429');
    const { tab, page, sync } = await launch(scormPackage('T', PAGE), server);
    await box(page, '1a').waitFor();
    await tab.route('**/index.html', (route) => route.fulfill({ status: 204 }));
    await box(page, '1a').fill('2/3');
    await shows(page, 'did not take them');
    await handIn(page);
    await shows(page, 'The course site did not take your answers');
    expect(responsesIn(await sync())).toEqual([]);
    await tab.unroute('**/index.html');
    await handIn(page);
    await shows(page, 'The course site has your attempt 1');
    expect(await page.locator('.notice').count()).toBe(0);
  });

  it('reminds of handing in again, after work that was too long for the LMS', async () => {
    const [zip, server] = [scormPackage('T', PAGE), serverFor('0429')];
    const { tab, page, leave } = await launch(zip, server);
    await box(page, '2c').fill(essayOf(6000));
    await handIn(page);
    await leave();
    await launch(zip, server, { tab });
    await box(page, '1a').fill('2/3');
    expect(await page.locator('.hand-in .notice').innerText()).toMatch(/attempt 1.*press Hand in again/);
  });
});
