import { describe, expect, it } from 'vitest';
import { nodeTools } from '../../../../src/node/job-tools.js';
import { loadProblem } from '../../../../src/core/problem/load.js';
import { layOut } from '../../../../src/class/intake/scan/lay-out.js';
import { layoutText } from '../../../../src/class/intake/scan/layout.js';
import { stackText } from '../../../../src/class/intake/scan/stack.js';
import { problemsOf, questionsOf } from '../../../../src/paper/sheets/issued.js';
import { LOG, parseLog } from '../../../../src/class/decisions/log.js';
import { assigning, ignoring } from '../../../../src/class/issues/remedies.js';
import { overviewOf } from '../../../../src/workflow/desk/overview.js';
import { memoryFolder } from '../../../../src/workflow/folder/memory-folder.js';
import { checkReadings } from '../../../../src/workflow/scan/check-reading.js';
import { readScans, scriptsIn } from '../../../../src/workflow/scan/scans.js';
import { memoryClass } from '../../../support/memory-class.js';

const tools = nodeTools();
const reading = (text, flaw?) => ({
  kind: 'number',
  boxes: text.split('').map((each) => ({ [each]: 0 })),
  flaw,
});

/** A class whose pages are given as readings, with no pictures. 1a is 0.667, for 1 mark. */
async function scannedClass() {
  const here = memoryClass();
  const { record } = await here.issue(['a', 'b']);
  const folder = memoryFolder(here.files);
  const layout = layOut(record, [questionsOf(record.sheets[0], problemsOf(record))], 'a4');
  here.write('answer-sheets/layout.json', layoutText(layout));
  const scripts = async () => scriptsIn(await readScans(folder, parseLog(here.read(LOG), LOG)));
  return {
    ...here,
    record,
    layout,
    scripts,
    page: (at, readings, more = {}) => ({
      id: `p${at}`,
      place: `${at}.png`,
      status: 'read',
      sheet: record.sheets[at].id,
      page: 1,
      isGrey: true,
      readings,
      ...more,
    }),
    hold: (...pages) => here.write('scanned/pages.json', stackText(pages)),
    doubts: async () => (await overviewOf(folder, tools)).issues.filter((issue) => !('label' in issue)),
    settle: here.decide,
    check: async (at, checked) => {
      const { sheet, answers } = (await scripts())[at];
      await checkReadings(folder, tools, [{ sheet, answer: answers[0], checked }]);
    },
  };
}

describe('what is said of a scan', () => {
  it('keeps it with the student who sat it, when a reading is corrected', async () => {
    const { page, hold, doubts, settle, check, grade, record } = await scannedClass();
    hold(page(0, { '1a': reading('0.867') }, { hasNotes: true }));
    await settle(assigning((await doubts())[0], { student: 'b', sheet: record.sheets[0].id }));
    await check(0, '0.667');
    expect((await grade()).totals).toEqual({ b: 1 });
  });

  it("cannot put an unidentified page in the place of a student's script", async () => {
    const { page, hold, doubts, settle, grade, record } = await scannedClass();
    hold(page(0, { '1a': reading('0.667') }), { id: 'p9', place: '9.png', status: 'unidentified' });
    await settle(assigning((await doubts())[0], { student: 'a', sheet: record.sheets[0].id }));
    expect(await grade()).toMatchObject({ totals: { a: 1 }, codes: ['stray-page'] });
  });

  it('does not hide the next unidentified page', async () => {
    const { hold, doubts, settle } = await scannedClass();
    hold({ id: 'p8', place: '8.png', status: 'unidentified' });
    await settle(ignoring((await doubts())[0]));
    expect(await doubts()).toEqual([]);
    hold({ id: 'p9', place: '9.png', status: 'unidentified' });
    expect(await doubts()).toMatchObject([{ place: '9.png' }]);
  });

  it('while its page is missing does not settle what is read once it is found', async () => {
    const { page, hold, check, scripts } = await scannedClass();
    const doubt = async () => (await scripts())[0].answers[0].doubt?.why;
    hold(page(0, { '1b': { kind: 'written', boxes: [{ x: 0 }] } }));
    await check(0, 'ok');
    expect(await doubt()).toBeUndefined();
    hold(page(0, { '1a': reading('', 'corrected') }));
    expect(await doubt()).toBe('there is writing under Correction');
    await check(0, 'ok');
    expect(await doubt()).toBeUndefined();
  });

  it('in a row added to checks.csv outlasts a check of another sheet', async () => {
    const { page, hold, check, grade, read, write, record } = await scannedClass();
    hold(...[0, 1].map((at) => page(at, { '1a': reading('0.9', 'corrected') })));
    await grade();
    write('scanned/checks.csv', `${read('scanned/checks.csv')}${record.sheets[0].id},1a,,,,0.667\n`);
    await check(1, 'ok');
    expect((await grade()).totals).toEqual({ a: 1, b: 0 });
  });
});

it('finds the doubts that a corrected key raises, as grade does', async () => {
  const { page, hold, grade, scripts } = await scannedClass();
  // It is 0.3, or perhaps 0.8, which is the recall.
  hold(page(0, { '1a': { kind: 'number', boxes: [{ 0: 0 }, { '.': 0 }, { 3: 0, 8: 1 }] } }));
  expect((await scripts())[0].answers[0].doubt).toBeUndefined();
  const rekey = (id, { problems: [{ source }] }) =>
    loadProblem(id, { path: 'rates.yaml', text: source.replace('precision(m)', 'recall(m)') });
  await grade({}, { rekey });
  expect((await scripts())[0].answers[0].doubt.why).toContain('it may be 0.8');
});

it('doubts an answer that has too few boxes, since it was to be written on the questions', async () => {
  const { page, hold, write, layout, scripts } = await scannedClass();
  const [first, ...rest] = layout.answers;
  write(
    'answer-sheets/layout.json',
    layoutText({ ...layout, answers: [{ ...first, decimals: [] }, ...rest] }),
  );
  hold(page(0, { '1a': reading(''), '1b': { kind: 'written', boxes: [{ x: 0 }] } }));
  expect((await scripts())[0].answers[0].doubt.why).toContain('too few boxes');
});

it.each([
  ['0.867', 'the writing is faint'],
  ['0.667', undefined],
])('beside faint writing, the doubt about a clear reading of %s is %s', async (text, why) => {
  const { page, hold, scripts } = await scannedClass();
  const faint = { kind: 'written', boxes: [{ '': 0 }], flaw: 'faint' };
  hold(page(0, { '1a': reading(text), '1b': faint }));
  expect((await scripts())[0].answers[0].doubt?.why).toBe(why);
});
