import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { handInPastedIn } from '../../src/class/intake/responses/hand-in-line.js';
import { scormPackage } from '../../src/paper/render/scorm.js';
import { MIXED, RATES } from '../support/class.js';
import { workspace } from '../support/cli.js';
import { homeworkRecord, pageOf } from '../support/homework.js';
import { essayOf, responsesIn, serverFor } from '../support/scorm.js';
import { answer, button, inChromium, shows } from './browser.js';
import { FILTER } from './examples.js';
import { launch } from './lms.js';

const box = (page, label) => page.locator(`[data-question="${label[0]}"] [name="${label.slice(1)}"]`);

async function handIn(page) {
  await page.getByRole('button', { name: 'Hand in', exact: true }).click();
  await button(page, 'Hand in anyway').click();
}

/** Precision, from the matrix on the screen, whose first row is TP and FN, and whose second begins with FP. */
async function precisionOn(page) {
  const [tp, , fp] = (await page.locator('.stem').first().innerText()).match(/\d+/g).map(Number);
  return `${tp}/${tp + fp}`;
}

inChromium('a SCORM activity', () => {
  it('takes three students out, in and back, within the standard’s limits', async () => {
    const here = workspace({
      'rates.yaml': RATES,
      'mixed.yaml': MIXED,
      'class.csv':
        'student,name,email\ns01,Student 1,a@example.org\ns02,Student 2,b@example.org\ns03,Student 3,c@example.org\n',
    });
    here.run('generate', 'rates.yaml', 'mixed.yaml', '--roster', 'class.csv', '--homework', '--out', 'week');
    const zip = readFileSync(here.path('week/homework-scorm.zip'));
    const servers = ['S01', 'b@example.org', 'unknown-login'].map(serverFor);

    // Known by their id; goes on in another browser, leaving the first in the middle of typing.
    let visit = await launch(zip, servers[0]);
    const right = await precisionOn(visit.page);
    await box(visit.page, '1a').fill(right);
    await visit.leave();
    visit = await launch(zip, servers[0]);
    expect(await box(visit.page, '1a').inputValue()).toBe(right);
    await handIn(visit.page);
    await shows(visit.page, 'The course site has your attempt 1');
    await visit.leave();

    // Known by their email; hands in again on a later visit, with less and worse.
    visit = await launch(zip, servers[1]);
    await box(visit.page, '1a').fill(await precisionOn(visit.page));
    await box(visit.page, '2c').fill(essayOf(1500));
    await handIn(visit.page);
    await visit.leave();
    const longer = responsesIn(servers[1]).length;
    visit = await launch(zip, servers[1]);
    await shows(visit.page, 'You have handed in attempt 1');
    await box(visit.page, '2c').fill('');
    await box(visit.page, '1a').fill('0.001');
    await shows(visit.page, /You have changed 1a.*2c since you handed in/);
    await handIn(visit.page);
    await visit.leave();
    expect(responsesIn(servers[1]).filter(Boolean).length).toBeLessThan(longer);

    // Not known, so asked once.
    visit = await launch(zip, servers[2]);
    await visit.page.getByLabel('Your student id or email').fill('s03');
    await button(visit.page, 'Open my sheet').click();
    await visit.leave();
    visit = await launch(zip, servers[2]);
    await box(visit.page, '1a').fill(await precisionOn(visit.page));
    await handIn(visit.page);
    await visit.leave();

    const lines = servers.map((server) => responsesIn(server).join(''));
    for (const line of lines) expect(line).toMatch(/^MARKSCHEME-HAND-IN-2-[A-Z2-7]+-\d+-END-OF-HAND-IN$/);
    expect(lines.map(handInPastedIn)).toMatchObject([
      { student: 's01', attempt: 1, answers: { '1a': right } },
      { student: 's02', attempt: 2, answers: { '1a': '0.001' } },
      { student: 's03', attempt: 1 },
    ]);
    expect(new Set(lines.map((line) => handInPastedIn(line).returnKey)).size).toBe(3);
    for (const { data, refused } of servers)
      expect([refused, data['cmi.core.lesson_status'], data['cmi.core.exit']]).toEqual([
        undefined,
        'incomplete',
        'suspend',
      ]);

    const header = 'Name\tEmail address\tAttempt\tStarted on\tLast accessed on\tScore';
    const headings = Array.from({ length: longer }, (_, index) => `Response ${index}`);
    const rows = servers.map((server, at) => [
      `Student ${at + 1}\t${'abc'[at]}@example.org\t1\t1 November 2026\t9 November 2026\t0`,
      ...responsesIn(server),
    ]);
    here.write('report.txt', [[header, ...headings], ...rows].map((row) => row.join('\t')).join('\n'));
    here.run('grade', 'week', 'report.txt', '--accept', 'blank-answer');
    const returned = readFileSync(here.path('week/results/returned-scorm.zip'));
    const seen = [];
    for (const server of servers) {
      const saved = server.data['cmi.suspend_data'];
      visit = await launch(returned, server, { tab: visit.tab });
      const total = await visit.page.locator('.chief dd').innerText();
      seen.push([
        total.split(' ')[0],
        ...(await visit.page.locator('body').innerText()).match(/Student \d/g),
      ]);
      expect((await visit.leave()).data['cmi.suspend_data']).toBe(saved);
    }
    // Precision is worth 1 mark.
    expect(seen).toEqual([
      ['1', 'Student 1'],
      ['0', 'Student 2'],
      ['1', 'Student 3'],
    ]);
    // The LMS's word for who they are is no key.
    visit = await launch(returned, serverFor('s01'), { tab: visit.tab });
    await shows(visit.page, 'Your feedback opens only with your own work');
  }, 180_000);

  it('offers the file as soon as the work is too long or the LMS fails, and never claims a hand-in', async () => {
    const server = serverFor('0429');
    const { tab, page, sync } = await launch(scormPackage('T', pageOf(homeworkRecord())), server);
    const written = page.locator('[data-question="2"] [data-part="c"]');
    await box(page, '2c').fill(essayOf(6000));
    await shows(written, 'longer than the course site will keep');
    const [download] = await Promise.all([
      tab.waitForEvent('download'),
      button(written, 'Save a file').click(),
    ]);
    expect(JSON.parse(readFileSync(await download.path(), 'utf8')).answers).toEqual({ '2c': essayOf(6000) });

    await tab.evaluate('server.isDown = true');
    await box(page, '2c').fill(essayOf(5999));
    await shows(written, 'did not take them');
    await handIn(page);
    await shows(page, 'The course site did not take your answers');
    await tab.evaluate('server.isDown = false');
    await handIn(page);
    await shows(page, 'The course site has your attempt 2');
    await sync();
    expect(handInPastedIn(responsesIn(server).join('')).answers).toEqual({ '2c': essayOf(5999) });
    expect(server.refused).toBeUndefined();
  });

  it('reports each student’s own best score for practice', async () => {
    const here = workspace({ 'filter.yaml': FILTER, 'other.yaml': FILTER });
    const site = (out) => here.run('site', 'filter.yaml', 'other.yaml', '--scorm', '--out', out);
    expect(site('p.html').stderr).toContain('is not a zip');
    site('p.zip');
    expect(site('p.zip')).toMatchObject({ status: 0, stderr: expect.stringContaining('for practice only') });
    const zip = readFileSync(here.path('p.zip'));
    const [one, other] = [serverFor('one'), serverFor('other')];
    other.data['cmi.core.score.raw'] = '70';
    let tab;
    for (const server of [one, other]) {
      const visit = await launch(zip, server, { tab });
      tab = visit.tab;
      await shows(visit.page, 'Your score is 0 of 100, for practice only');
      await tab.frames()[1].evaluate('location.hash = "#/problem/filter"');
      await answer(visit.page, 'a', '2/3');
      // All that was tried of one problem is right, and the other is untried.
      await shows(visit.page, 'Your score is 50 of 100');
      await visit.leave();
    }
    expect([one, other].map(({ data }) => data['cmi.core.score.raw'])).toEqual(['50', '70']);
  }, 180_000);
});
